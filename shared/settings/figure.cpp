#include "shared/settings/figure.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "shared/text/input_error.h"

namespace breakwater {

double Figure::value() const {
    return std::visit([](const auto* figure) { return static_cast<double>(*figure); }, place);
}

std::string Figure::text() const {
    return std::visit([](const auto* figure) { return fmt::format("{}", *figure); }, place);
}

std::string Figure::allowed() const {
    if (is_flag()) {
        return "true or false";
    }
    const bool is_whole = std::holds_alternative<int*>(place);
    return fmt::format("a {}number from {} to {}", is_whole ? "whole " : "", setting.lowest, setting.highest);
}

void Figure::set(double value) const {
    // A float setting's limit may round to just outside the range, so accept the rounded limit too.
    const bool in_range = value >= std::min<double>(setting.lowest, static_cast<float>(setting.lowest)) &&
                          value <= std::max<double>(setting.highest, static_cast<float>(setting.highest));
    if (!in_range || (!std::holds_alternative<float*>(place) && value != std::floor(value))) {
        throw InputError(fmt::format("{} must be {}, not {}", setting.key, allowed(), value));
    }
    std::visit([value]<class Type>(Type* figure) { *figure = static_cast<Type>(value); }, place);
}

std::vector<Figure> figures_of(Tuning& tuning) {
    // Size the vector first: g++ 14 falsely warns of an overflow in one that grows through so many calls.
    std::size_t count = 0;
    tuning.for_each_setting([&](auto& /*figure*/, const Setting& /*setting*/) { ++count; });
    std::vector<Figure> figures(count);
    auto next = figures.begin();
    tuning.for_each_setting([&](auto& figure, const Setting& setting) { *next++ = {setting, &figure}; });
    return figures;
}

}  // namespace breakwater
