#pragma once

#include <optional>
#include <string>

#include "client/hud/hud_model.h"

namespace breakwater {

enum class Stage : std::uint8_t { menu, joining, playing, ended };

/// The HUD's model, plus what a shell's menus need. Valid for one frame.
struct GameModel : HudModel {
    Stage stage = Stage::menu;
    std::string status;  ///< What joining waits for, or why the game ended.
    std::optional<float> progress;
    bool is_reconnecting = false;
    bool is_admin = false;
    const RaceGhost* race_ghost = nullptr;
};

}  // namespace breakwater
