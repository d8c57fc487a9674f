// The commands that have files of their own. commands.cpp gives each its name and usage.
#pragma once

#include "server/admin/commands/arguments.h"
#include "server/admin/commands/commands.h"

namespace breakwater {

using Lines = std::vector<std::string>;

/// The connected clients, and those who lost their connection but whose seats are still held.
std::vector<PlayerReport> clients_of(LiveGame& game);

/// Throws InputError, with a suggestion, if no player is named next.
PlayerReport take_player(const CommandTarget& target, Arguments& arguments);

/// Removes the bot that is named next, so that none takes its place. Nothing if the line names no bot.
std::optional<Lines> remove_named_bot(const CommandTarget& target, Arguments& arguments);

Lines kick_command(const CommandTarget& target, Arguments& arguments);
Lines ban_command(const CommandTarget& target, Arguments& arguments);
Lines ban_key_command(const CommandTarget& target, Arguments& arguments);
Lines unban_command(const CommandTarget& target, Arguments& arguments);
Lines bans_command(const CommandTarget& target, Arguments& arguments);
Lines bots_command(const CommandTarget& target, Arguments& arguments);
Lines rule_command(const CommandTarget& target, Arguments& arguments);
Lines start_command(const CommandTarget& target, Arguments& arguments);
Lines team_command(const CommandTarget& target, Arguments& arguments);

}  // namespace breakwater
