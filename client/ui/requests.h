// What the player may ask for through the menus.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>

#include "client/game/game_requests.h"
#include "shared/brains/skill.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/ids.h"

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

struct ChangeMatch {
    std::string map;  ///< Empty to keep the map, which may be from a path and have no name to ask for.
    std::string mode;
    std::optional<bool> plane;  ///< Whether to play in 2D. Unset leaves that to the server.
    MatchRules rules;
};

struct EndWarmUp {};

/// A player, or with no_entity for an id, a spectator.
struct Occupant {
    EntityId id = no_entity;
    std::string name;

    bool operator==(const Occupant&) const = default;
};

struct Kick {
    Occupant seat;
};

/// The ban expires by itself after the evening, as the menu has no page for lifting bans.
struct BanPlayer {
    static constexpr int hours = 12;

    Occupant seat;
};

struct AddBots {
    int count = 1;
};

struct FillWithBots {
    int players = 0;
};

struct RemoveBot {};

struct SetBotSkill {
    Skill skill = Skill::normal;
};

}  // namespace request

/// What a host, or an admin, may tell the server.
using HostOrder = std::variant<request::ChangeMatch, request::EndWarmUp, request::Kick, request::BanPlayer,
                               request::AddBots, request::FillWithBots, request::RemoveBot, request::SetBotSkill>;

using UiRequest = std::variant<request::Host, request::JoinServer, request::Watch, request::Leave, request::Rejoin,
                               request::TrustNewKey, request::Quit, HostOrder, GameRequest>;

}  // namespace breakwater
