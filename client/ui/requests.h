// What the player may ask for through the menus.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/game/game_requests.h"
#include "shared/brains/skill.h"
#include "shared/settings/game_setup.h"

namespace breakwater {

/// How to take part in a live game.
struct Seating {
    std::string password;
    int players = 1;  ///< How many play at this machine.
    bool spectate = false;
};

/// The rules for winning, as the server's config keys and values. A rule that is left out stays as it is.
using MatchRules = std::map<std::string, std::string>;

namespace request {

struct Host {
    std::string map = "harbour";
    std::string mode = "sandbox";
    RuleChoices rules;
    MatchRules match_rules;
    bool waits_for_people = true;  ///< A match has a ready check before it, and a vote after it.
    int bots = 0;                  ///< Bots that stay however many people join.
    int bots_fill = 0;             ///< More bots fill the match up to this many players, and give way to people.
    Skill bot_skill = Skill::normal;
    std::string name;  ///< Empty to name the server after the host.
    int max_players = 64;
    std::string bind = "127.0.0.1";
    std::optional<int> port;  ///< If unset, the first free one that the LAN browser looks at.
    std::optional<int> web_port;
    std::string record;  ///< A replay's path or folder, or empty.
    Seating seating;
};

struct JoinServer {
    std::string address;
    Seating seating;
    std::string server_key;  ///< The fingerprint that the server must have, or empty for any.
    /// If a server's key has changed, true refuses it until the player has been asked, and false only warns.
    bool asks_about_new_key = true;
};

struct Watch {
    std::string replay_path;
};

struct Leave {};
struct Rejoin {};
struct TrustNewKey {};
struct Quit {};

/// From a host or an admin: what to type at the server's console.
struct Order {
    std::vector<std::string> lines;
};

}  // namespace request

using UiRequest = std::variant<request::Host, request::JoinServer, request::Watch, request::Leave, request::Rejoin,
                               request::TrustNewKey, request::Quit, request::Order, GameRequest>;

}  // namespace breakwater
