// What the interface is told of the game.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "client/hud/hud_model.h"
#include "shared/query/lan_search.h"

namespace breakwater {

enum class Stage : std::uint8_t { menu, joining, playing, ended };

/// All that the HUD is told, and what only the menus need.
struct UiModel : HudModel {
    Stage stage = Stage::menu;
    std::string status;  ///< What joining waits for, or why the game ended.
    std::optional<float> progress;
    bool is_reconnecting = false;
    bool has_new_server_key = false;  ///< That is why the game ended, and the player may trust it.

    bool is_admin = false;    ///< Of a server that another hosts.
    std::string own_key;      ///< A fingerprint.
    std::string key_warning;  ///< Why that key is only for this run, or empty.
    std::span<const FoundServer> servers;
};

}  // namespace breakwater
