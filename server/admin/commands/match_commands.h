// The console's commands for the rules and the course of a match.
#pragma once

#include "server/admin/commands/ban_commands.h"

namespace breakwater {

Lines rule_command(const CommandTarget& target, Arguments& arguments);
Lines start_command(const CommandTarget& target, Arguments& arguments);
Lines team_command(const CommandTarget& target, Arguments& arguments);

}  // namespace breakwater
