// What the menus are told.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/game/game_model.h"
#include "shared/query/lan_search.h"

namespace breakwater {

/// A player, or with no_entity for an id, a spectator.
struct Occupant {
    EntityId id = no_entity;
    std::string name;

    bool operator==(const Occupant&) const = default;

    /// "#ID" for a player, and for a spectator the name in quotes, with quotes doubled.
    [[nodiscard]] std::string console_name() const;
};

/// The game's model, and what only this shell knows.
struct UiModel : GameModel {
    bool has_new_server_key = false;  ///< The game ended because the server's key changed.
    std::string own_key;              ///< The fingerprint of the player's key.
    std::string key_warning;          ///< Why the player's key lasts only for this run, or empty.
    std::span<const FoundServer> servers;

    /// The people in the game, playing or watching, who are not at this machine.
    [[nodiscard]] std::vector<Occupant> guests() const;

    [[nodiscard]] bool ends_others_game() const { return host != nullptr && !guests().empty(); }
};

}  // namespace breakwater
