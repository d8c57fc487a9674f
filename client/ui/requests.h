// What the player may ask for through the interface.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/game/game_requests.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/ids.h"

namespace breakwater {

/// How to take part in a live game.
struct Seating {
    std::string password;
    int players = 1;  ///< At this machine.
    bool spectate = false;
};

/// The bundled map that is made for the 2D game.
constexpr const char* side_on_map = "pier";

namespace request {

struct Host {
    std::string map = "harbour";
    std::string mode = "sandbox";
    RuleChoices rules;
    int bots = 0;
    std::string bind = "127.0.0.1";
    std::optional<int> port;  ///< If unset, the first free one that the LAN browser looks at.
    std::string record;       ///< A replay's path or folder, or empty.
    Seating seating;
};

struct Join {
    std::string address;
    Seating seating;
    std::string server_key;  ///< The only fingerprint that will do, or empty.
    /// Whether a server whose key has changed is refused until the player has been asked. Otherwise they are
    /// warned.
    bool asks_about_new_key = true;
};

struct Watch {
    std::string replay_path;
};

struct Leave {};
struct Rejoin {};
struct TrustNewKey {};
struct Quit {};

struct ChangeMatch {
    std::string map;  ///< Empty for the same one, which may have come from a path that the server has no name for.
    std::string mode;
    std::optional<bool> plane;  ///< If it is to change.
};

struct Kick {
    EntityId player = no_entity;
};

struct AddBot {};
struct RemoveBots {};

}  // namespace request

/// What a host, or an admin, may tell the server.
using HostOrder = std::variant<request::ChangeMatch, request::Kick, request::AddBot, request::RemoveBots>;

using UiRequest = std::variant<request::Host, request::Join, request::Watch, request::Leave, request::Rejoin,
                               request::TrustNewKey, request::Quit, HostOrder, GameRequest>;

}  // namespace breakwater
