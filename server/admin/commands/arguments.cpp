#include "server/admin/commands/arguments.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr int most_time_units = 65'535;

std::optional<std::int64_t> seconds_in(std::string_view word) {
    const std::string typed = lower_case(word);
    int count = 0;
    const auto [unit, failure] = std::from_chars(typed.data(), typed.data() + typed.size(), count);
    for (const auto& [suffix, seconds] : {std::pair{"m", 60}, std::pair{"h", 3600}, std::pair{"d", 86'400}}) {
        if (failure == std::errc() && count > 0 && count <= most_time_units && std::string_view(unit) == suffix) {
            return std::int64_t{count} * seconds;
        }
    }
    return std::nullopt;
}

}  // namespace

Arguments::Arguments(std::string_view line) : rest_(trimmed(line)) {}

void Arguments::skip(std::size_t count) {
    rest_ = trimmed(rest_.substr(std::min(count, rest_.size())));
}

std::string Arguments::word() {
    std::string quoted;
    for (std::size_t at = 1; is_at_quote() && at < rest_.size(); ++at) {
        if (rest_[at] == '"') {
            ++at;
            if (!rest_.substr(at).starts_with('"')) {
                skip(at);
                return quoted;
            }
        }
        quoted += rest_[at];
    }
    std::string taken(rest_.substr(0, rest_.find_first_of(" \t")));
    skip(taken.size());
    return taken;
}

std::string Arguments::rest() {
    return std::string(std::exchange(rest_, {}));
}

std::string Arguments::phrase() {
    const bool is_quoted = is_at_quote() && rest_.find('"', 1) == rest_.size() - 1;
    return is_quoted ? word() : rest();
}

std::optional<PlayerReport> Arguments::player(std::span<const PlayerReport> players) {
    Arguments after_word = *this;
    const std::string first_word = after_word.word();
    // An id comes first, so that nobody can hide behind a name that looks like another's id.
    for (const PlayerReport& each : players) {
        if (is_at_quote() ? each.name == first_word
                          : each.id != no_entity && first_word == "#" + std::to_string(each.id)) {
            *this = after_word;
            return each;
        }
    }
    const std::string line = lower_case(rest_) + " ";
    const PlayerReport* best = nullptr;
    const auto merit = [this](const PlayerReport& each) {
        return std::pair(each.name.size(), rest_.starts_with(each.name));
    };
    for (const PlayerReport& each : players) {
        if (line.starts_with(lower_case(each.name) + " ") && (best == nullptr || merit(each) > merit(*best))) {
            best = &each;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    skip(best->name.size());
    return *best;
}

std::optional<std::int64_t> Arguments::duration() {
    if (is_at_quote()) {
        return std::nullopt;
    }
    const std::string typed = Arguments(*this).word();
    if (const std::optional<std::int64_t> seconds = seconds_in(typed)) {
        skip(typed.size());
        return seconds;
    }
    // Refuse a mistyped duration. Otherwise it would be read as the reason, and the ban would be permanent.
    const std::size_t first_digit = typed.find_first_of("0123456789");
    if (first_digit != std::string::npos && first_digit == typed.find_first_not_of("+-.")) {
        throw InputError(in_quotes(typed) + " is not a length of time: give 1 to " +
                         std::to_string(most_time_units) + " of m, h or d, as in 30m, or put a reason in quotes");
    }
    return std::nullopt;
}

std::optional<std::int64_t> Arguments::closing_duration() {
    const std::size_t start = rest_.find_last_of(" \t") + 1;
    const std::optional<std::int64_t> seconds = seconds_in(rest_.substr(start));
    if (seconds) {
        rest_ = trimmed(rest_.substr(0, start));
    }
    return seconds;
}

}  // namespace breakwater
