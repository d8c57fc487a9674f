#include "shared/link/link_conditions.h"

#include <algorithm>
#include <array>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {

std::span<const LinkFigure> link_figures() {
    constexpr int longest_ms = 10'000;
    static constexpr auto figures = std::to_array<LinkFigure>({
        {"latency_ms", &LinkConditions::latency_ms, longest_ms},
        {"jitter_ms", &LinkConditions::jitter_ms, longest_ms},
        {"loss", &LinkConditions::loss, 1},
        {"up_ms", &LinkConditions::up_ms, longest_ms},
        {"down_ms", &LinkConditions::down_ms, longest_ms},
        {"burst_loss", &LinkConditions::burst_loss, 1},
        {"burst_ms", &LinkConditions::burst_ms, longest_ms},
        {"duplicate", &LinkConditions::duplicate, 1},
        {"reorder", &LinkConditions::reorder, 1},
        {"reorder_ms", &LinkConditions::reorder_ms, longest_ms},
        {"bandwidth_kbps", &LinkConditions::bandwidth_kbps, 10'000'000},
        {"queue_ms", &LinkConditions::queue_ms, longest_ms},
    });
    return figures;
}

LinkConditions link_profile(std::string_view name) {
    std::string plain = lower_case(trimmed(name));
    std::erase(plain, '-');
    if (plain == "lan") {
        return {.latency_ms = 1, .jitter_ms = 0.2};
    }
    if (plain == "wifi") {
        return {.latency_ms = 30, .jitter_ms = 12, .loss = 0.005, .burst_loss = 0.005, .burst_ms = 50};
    }
    if (plain == "mobile") {
        return {.latency_ms = 80,
                .jitter_ms = 30,
                .loss = 0.01,
                .up_ms = 20,
                .burst_loss = 0.01,
                .duplicate = 0.002,
                .reorder = 0.01,
                .bandwidth_kbps = 2000};
    }
    if (plain == "satellite") {
        return {.latency_ms = 600, .jitter_ms = 20, .loss = 0.01, .bandwidth_kbps = 2000};
    }
    throw InputError("unknown network profile " + in_quotes(name) + ": use lan, wifi, mobile or satellite");
}

void set_link_figure(LinkConditions& conditions, std::string_view key, double value) {
    std::vector<std::string> known;
    for (const LinkFigure& figure : link_figures()) {
        if (key != figure.key) {
            known.emplace_back(figure.key);
        } else if (value >= 0 && value <= figure.highest) {
            conditions.*figure.member = value;
            return;
        } else {
            throw InputError(std::string(key) + " must be from 0 to " +
                             std::to_string(static_cast<int>(figure.highest)) +
                             (figure.highest == 1 ? ", so 5% is 0.05" : ""));
        }
    }
    throw InputError("unknown network figure " + in_quotes(key) + ": use one of " + comma_separated(known));
}

LinkConditions parse_link_conditions(std::string_view text) {
    LinkConditions conditions;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const std::string_view part = text.substr(start, end - start);
        const std::size_t equals = part.find('=');
        if (equals == std::string_view::npos && start == 0) {
            conditions = link_profile(part);
        } else if (const auto value = parse_number(trimmed(part.substr(equals + 1)));
                   value && equals != std::string_view::npos) {
            set_link_figure(conditions, lower_case(trimmed(part.substr(0, equals))), *value);
        } else {
            throw InputError(in_quotes(part) + " is not KEY=NUMBER, as in latency_ms=150,jitter_ms=20,loss=0.05");
        }
        start = end + 1;
    }
    return conditions;
}

}  // namespace breakwater
