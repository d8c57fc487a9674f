#include "client/prediction/input_delay.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {

InputDelay parse_input_delay(std::string_view typed, std::string_view label) {
    const std::string word = lower_case(trimmed(typed));
    for (int ticks = 0; ticks <= max_input_delay; ++ticks) {
        if (word == input_delay_name(ticks)) {
            return ticks;
        }
    }
    if (word != input_delay_name(std::nullopt)) {
        throw InputError(fmt::format("{} must be auto, or a whole number of ticks from 0 to {}, and not {}", label,
                                     max_input_delay, in_quotes(typed)));
    }
    return std::nullopt;
}

InputDelay read_input_delay(const TomlValue& value) {
    if (value.kind() != TomlValue::Kind::text) {
        return static_cast<int>(value.whole_number(0, max_input_delay));
    }
    try {
        return parse_input_delay(value.text(), value.path());
    } catch (const InputError& error) {
        value.fail(error.what());
    }
}

std::string input_delay_name(InputDelay delay) {
    return delay ? std::to_string(*delay) : "auto";
}

int input_delay_for_link(Seconds round_trip, int tick_rate, int current) {
    // One frame hides all that is unknown on a LAN. Past four, the delay feels worse than the rewinds that it
    // saves.
    constexpr Seconds shortest = 1.0 / 60;
    constexpr Seconds longest = 4.0 / 60;
    constexpr double share_of_round_trip = 0.4;
    constexpr double clear_change_ticks = 0.7;
    const double wanted = std::min(shortest + share_of_round_trip * round_trip, longest) * tick_rate;
    return std::abs(wanted - current) < clear_change_ticks ? current : static_cast<int>(std::lround(wanted));
}

}  // namespace breakwater
