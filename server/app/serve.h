#pragma once

#include <string>

#include "server/admin/config/config.h"

namespace breakwater {

/// Loads all that the server would, and returns the resolved config as TOML. Throws InputError.
std::string check_config(const Config& config);

/// Runs the server until a signal, a command or its duration stops it.
void serve(const Config& config);

}  // namespace breakwater
