// The console's command for the server's own bots.
#pragma once

#include "server/admin/commands/ban_commands.h"

namespace breakwater {

Lines bots_command(const CommandTarget& target, Arguments& arguments);

/// Removes the bot that is named next, so that none takes its place. Nothing if the line names no bot.
std::optional<Lines> remove_named_bot(const CommandTarget& target, Arguments& arguments);

}  // namespace breakwater
