#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/prediction/client.h"

namespace breakwater {

/// All that the game needs to join a server.
struct Invitation {
    /// One link for each local player, already connecting. The game releases them when it leaves or ends.
    std::vector<std::shared_ptr<Transport>> links;
    std::optional<Identity> identity;  ///< The first player's key. A second player's is derived from it.
    std::string name;
    std::string password;
    std::string server_label = "the server";  ///< What messages call the server.
    std::string server_key;                   ///< The fingerprint that the server must have, or empty for any.
    bool spectate = false;
    MapStore* maps = nullptr;  ///< Null to download every map.
    bool reconnects = true;
    Controller* stand_in = nullptr;  ///< If set, this controls the first player instead of their input.
};

/// What a server proved about its identity. It is kept even if the join then failed.
struct ServerProof {
    std::string key;                  ///< A fingerprint.
    bool is_password_unused = false;  ///< The player gave a password, and the server did not show that it knows it.
};

}  // namespace breakwater
