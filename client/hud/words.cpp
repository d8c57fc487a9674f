#include "client/hud/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace breakwater::hud {
namespace {

char capital_of(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

std::string clock_text(Seconds seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string gap_text(std::int64_t milliseconds) {
    const std::int64_t size = std::abs(milliseconds);
    return fmt::format("{}{}.{:03}", milliseconds < 0 ? '-' : '+', size / 1000, size % 1000);
}

std::string figure_text(const FigureColumn& column, std::int32_t value) {
    if (column.unit == FigureColumn::Unit::count) {
        return std::to_string(value);
    }
    return value > 0 ? race_time_text(value) : "-";
}

std::string plain_name(std::string_view identifier) {
    std::string name(identifier);
    std::ranges::replace(name, '_', ' ');
    if (!name.empty()) {
        name.front() = capital_of(name.front());
    }
    return name;
}

std::string in_capitals(std::string_view text) {
    std::string capitals(text);
    std::ranges::transform(capitals, capitals.begin(), capital_of);
    return capitals;
}

}  // namespace breakwater::hud
