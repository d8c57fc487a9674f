// What passes between the game and a shell's menus.
#pragma once

#include <string>
#include <variant>

#include "client/prediction/replay_contents.h"
#include "shared/math/time.h"
#include "shared/net/match_status.h"

namespace breakwater {
namespace request {

struct Say {
    std::string text;
    bool to_team = false;
};

/// For an admin: a line for the server's console. The reply comes as chat.
struct Manage {
    std::string line;
};

struct Seek {
    Seconds position = 0;
};

struct Jump {
    ReplayJump to = ReplayJump::next_mark;
};

struct SetPace {
    double speed = 1;
    bool paused = false;
};

struct FollowNext {
    int step = 1;
};

}  // namespace request

/// What a menu may ask of the game. A Wish is made for the first local player.
using GameRequest = std::variant<request::Say, Wish, request::Manage, request::Seek, request::Jump,
                                 request::SetPace, request::FollowNext>;

/// What a player's press asks of the shell.
enum class Prompt : std::uint8_t { open_menu, open_chat, open_team_chat, screenshot };

}  // namespace breakwater
