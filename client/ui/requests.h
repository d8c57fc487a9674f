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
    int players = 1;  ///< At this machine.
    bool spectate = false;
};

/// Rules of winning, by the server's keys and spelt as it takes them. One that is left out stays as it is.
using MatchRules = std::map<std::string, std::string>;

namespace request {

struct Host {
    std::string map = "harbour";
    std::string mode = "sandbox";
    RuleChoices rules;
    MatchRules match_rules;
    bool waits_for_people = true;  ///< A match has a ready check before it, and a vote after it.
    int bots = 0;                  ///< These play whoever else does.
    int bots_fill = 0;             ///< More bots fill the match up to this many players, and give way to people.
    Skill bot_skill = Skill::normal;
    std::string name;  ///< Empty to call it after the host.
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

/// It lasts for the evening and then lifts itself, as the menu has no list of bans.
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
