// The commands that send players away, and keep them out.
#pragma once

#include "server/admin/commands/arguments.h"
#include "server/admin/commands/commands.h"

namespace breakwater {

using Lines = std::vector<std::string>;

/// The connected clients, and those who lost their connection but whose seats are still held.
std::vector<PlayerReport> clients_of(LiveGame& game);

/// Throws InputError, with a suggestion, if no player is named next.
PlayerReport take_player(const CommandTarget& target, Arguments& arguments);

Lines kick_command(const CommandTarget& target, Arguments& arguments);
Lines ban_command(const CommandTarget& target, Arguments& arguments);
Lines ban_key_command(const CommandTarget& target, Arguments& arguments);
Lines unban_command(const CommandTarget& target, Arguments& arguments);
Lines bans_command(const CommandTarget& target, Arguments& arguments);

}  // namespace breakwater
