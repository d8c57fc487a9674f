#pragma once

#include <map>

#include "server/admin/config/config.h"
#include "shared/sim/tuning.h"

namespace breakwater {

constexpr int config_version = 1;

/// Reads a config file's bytes. Throws InputError with the file, the line and the key.
Config parse_config(std::string_view bytes, const std::string& file);

struct CommandLine {
    std::string config_file;                     ///< Empty for none.
    std::map<std::string, std::string> options;  ///< What was typed, by the option's key.
    std::vector<std::string> settings;           ///< Each is KEY=VALUE.
};

/// The defaults, then the file, then the environment, then the flags. Throws InputError.
Config resolve_config(const CommandLine& command_line);

/// "live" or "at the next map".
std::string_view when_applied(const Setting& setting);

/// A config file that spells out every option and setting, with its range. Passwords are left out.
std::string describe_config(const Config& config, Tuning tuning);

}  // namespace breakwater
