#pragma once

#include <string>
#include <string_view>

#include "server/admin/bans/ban_list.h"
#include "server/admin/running/live_game.h"
#include "server/admin/running/match_director.h"
#include "server/admin/running/recording.h"

namespace breakwater {

/// What commands act on.
struct CommandTarget {
    LiveGame& game;
    MatchDirector& director;
    BanList& bans;
    Recording& recording;
    std::function<void()> quit;
    bool host_plays_on_loopback = false;  ///< If so, a player on loopback is banned by key alone.
};

/// Runs one line from the console or from RCON, and logs it under `who` if it may change anything. Returns
/// printable lines, which start with "error: " if it failed.
std::string run_command(const CommandTarget& target, std::string_view line, const std::string& who);

/// Runs a line from an admin's game, and tells them the reply. Admins may change the match, but name no file.
void run_admin_line(const CommandTarget& target, const ChatLine& line);

/// Drops every client who is banned.
void enforce_bans(LiveGame& game, const BanList& bans);

}  // namespace breakwater
