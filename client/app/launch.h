#pragma once

#include <optional>
#include <string>

#include "client/game/preferences.h"
#include "client/hud/hud_model.h"
#include "client/ui/requests.h"
#include "shared/script/script.h"

namespace breakwater {

/// How the program was asked to start.
struct Launch {
    std::optional<UiRequest> first;  ///< What to host, join or watch. With none, the menu opens.
    std::string name;                ///< Overrides the saved name, for this run.
    std::string settings_path;
    std::string screenshot_path;
    std::optional<Script> script;
    Switches switches;
    /// The delay in `switches` overrides the saved one, until the menu changes it.
    bool has_own_input_delay = false;
};

/// `chosen` if there is one, or else the name in the settings, or else the login.
std::string player_name(const std::string& chosen, const Preferences& preferences);

/// Opens the window, and runs until the player quits. Throws std::runtime_error if `first` never gets as far as
/// playing, or if a script's game ends early.
void run_window(Launch launch);

}  // namespace breakwater
