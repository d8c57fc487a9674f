#pragma once

#include <optional>
#include <string>

#include "client/ui/requests.h"
#include "client/ui/ui_model.h"
#include "shared/script/script.h"

namespace breakwater {

/// How the program was asked to start.
struct Launch {
    std::optional<UiRequest> first;  ///< What to host, join or watch. With none, the menu opens.
    std::string name;                ///< Overrides the settings, for this run.
    std::string settings_path;
    std::string screenshot_path;
    std::optional<Script> script;
    Switches switches;
    bool has_own_input_delay = false;  ///< The one in `switches` overrides the settings, until the menu changes it.
};

/// Opens the window, and runs until the player quits. Throws std::runtime_error if `first` never gets as far as
/// playing, or if a script's game ends early.
void run_window(Launch launch);

}  // namespace breakwater
