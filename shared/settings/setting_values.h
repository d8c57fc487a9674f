#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/settings/toml_file.h"
#include "shared/sim/tuning.h"

namespace breakwater {

constexpr int preset_version = 1;

/// A setting by name, as the wire and replays hold it. A flag is 0 or 1.
struct SettingValue {
    std::string key;
    double value = 0;

    bool operator==(const SettingValue&) const = default;
};

std::vector<SettingValue> values_of(const Tuning& tuning);

/// The defaults, changed by `values`. Throws InputError for an unknown key, a value out of range, or figures that
/// do not go together.
Tuning tuning_from(std::span<const SettingValue> values);

/// Applies one KEY=VALUE, and returns that setting. Throws InputError for an unknown key or a bad value.
Setting apply_override(Tuning& tuning, std::string_view assignment);

/// A table of settings, with nested or dotted keys, as one KEY=VALUE each. Keys in `except` are left out. Throws
/// InputError, with the file and line, for an unknown key or a bad value.
std::vector<std::string> overrides_in(const TomlValue& table, const std::vector<std::string>& except = {});

/// Throws InputError, naming the settings, if figures do not go together.
void check_tuning(const Tuning& tuning);

}  // namespace breakwater
