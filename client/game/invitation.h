#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/prediction/client.h"

namespace breakwater {

/// All that the game needs to join a server.
struct Invitation {
    /// One for each player at this machine, already connecting. The game lets go of them when it leaves or ends.
    std::vector<std::shared_ptr<Transport>> links;
    std::optional<Identity> identity;  ///< The first player's. A second has a relative of it.
    std::string name;
    std::string password;
    std::string server_label = "the server";  ///< How messages name it.
    std::string server_key;                   ///< The only fingerprint that will do, or empty.
    bool spectate = false;
    MapStore* maps = nullptr;  ///< Null to download every map.
    bool reconnects = true;
    Controller* stand_in = nullptr;  ///< If set, it plays in place of the first player.
};

/// What a server proved of itself, even if that ended the game.
struct ServerProof {
    std::string key;                  ///< A fingerprint.
    bool is_password_unused = false;  ///< The player gave a password, and the server did not show that it knows it.
};

}  // namespace breakwater
