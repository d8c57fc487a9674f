#include "shared/settings/setting_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>

#include "shared/settings/figure.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

Figure figure_named(Tuning& tuning, std::string_view typed) {
    const std::string key = lower_case(trimmed(typed));
    if (key.ends_with(".base") || key.ends_with(".version")) {
        throw InputError(in_quotes(key.substr(key.rfind('.') + 1)) +
                         " belongs above the first [table] of a preset");
    }
    std::vector<std::string> keys;
    std::string in_a_group;
    for (const Figure& figure : figures_of(tuning)) {
        if (key == figure.setting.key) {
            return figure;
        }
        if (keys.emplace_back(figure.setting.key).ends_with("." + key) && in_a_group.empty()) {
            in_a_group = keys.back();
        }
    }
    const std::string hint = suggestion(in_a_group.empty() ? key : in_a_group, keys);
    throw InputError(fmt::format("unknown setting {}{}", in_quotes(key),
                                 hint.empty() ? "; breakwater-server --check-config lists them all" : hint));
}

std::optional<double> parse_flag(std::string_view word) {
    if (word == "true" || word == "on" || word == "yes") {
        return 1;
    }
    if (word == "false" || word == "off" || word == "no") {
        return 0;
    }
    return parse_number(word);
}

/// Adds a setting, or those of a table and of the tables inside it. `lines` has the line of each key so far.
// NOLINTNEXTLINE(misc-no-recursion): max_toml_depth bounds it.
void add_overrides(const TomlValue& value, const std::string& key, std::map<std::string, int>& lines,
                   std::vector<std::string>& assignments) {
    if (value.kind() == TomlValue::Kind::table) {
        for (const TomlValue& inner : value.table()) {
            add_overrides(inner, key + "." + inner.key(), lines, assignments);
        }
        return;
    }
    if (const auto [first, is_new] = lines.emplace(key, value.line()); !is_new) {
        value.fail(fmt::format("{} is already set on line {}", in_quotes(key), first->second));
    }
    assignments.push_back(key + "=" + value.spelling());
    try {
        Tuning trial;
        apply_override(trial, assignments.back());
    } catch (const InputError& error) {
        value.fail(error.what());
    }
}

}  // namespace

std::vector<SettingValue> values_of(const Tuning& tuning) {
    Tuning copy = tuning;
    std::vector<SettingValue> values;
    for (const Figure& figure : figures_of(copy)) {
        values.push_back({figure.setting.key, figure.value()});
    }
    return values;
}

Tuning tuning_from(std::span<const SettingValue> values) {
    Tuning tuning;
    for (const SettingValue& value : values) {
        figure_named(tuning, value.key).set(value.value);
    }
    check_tuning(tuning);
    return tuning;
}

Setting apply_override(Tuning& tuning, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(in_quotes(assignment) + " must be KEY=VALUE, such as move.gravity=20");
    }
    const Figure figure = figure_named(tuning, assignment.substr(0, equals));
    const std::string word = lower_case(trimmed(assignment.substr(equals + 1)));
    const std::optional<double> value = figure.is_flag() ? parse_flag(word) : parse_number(word);
    if (!value) {
        throw InputError(
            fmt::format("{} must be {}, not {}", figure.setting.key, figure.allowed(), in_quotes(word)));
    }
    figure.set(*value);
    return figure.setting;
}

std::vector<std::string> overrides_in(const TomlValue& table, const std::vector<std::string>& except) {
    std::map<std::string, int> lines;
    std::vector<std::string> assignments;
    for (const TomlValue& value : table.table()) {
        if (std::ranges::find(except, value.key()) == except.end()) {
            add_overrides(value, value.key(), lines, assignments);
        }
    }
    return assignments;
}

void check_tuning(const Tuning& tuning) {
    const WaterTuning& water = tuning.water;
    if (water.spring >= water.damping) {
        throw InputError(
            fmt::format("the water would be unstable: water.spring ({}) must be under water.damping ({})",
                        water.spring, water.damping));
    }
    if (const float limit = (4 - 2 * water.damping + water.spring) / 8; water.spread >= limit) {
        throw InputError(
            fmt::format("the water would be unstable: water.spread ({}) must be under (4 - 2 x water.damping + "
                        "water.spring) / 8, which is {:g}",
                        water.spread, limit));
    }
    if (tuning.body.crouch_height > tuning.body.height) {
        throw InputError(fmt::format("body.crouch_height ({}) must be at most body.height ({})",
                                     tuning.body.crouch_height, tuning.body.height));
    }
}

}  // namespace breakwater
