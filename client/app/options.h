#pragma once

#include <optional>
#include <string>

#include "client/app/launch.h"

namespace breakwater {

/// The command line's values, before they are checked.
struct ClientCommandLine {
    std::optional<std::string> connect;
    bool host = false;
    std::optional<std::string> map;
    std::optional<int> bots;
    std::string bot_skill = "normal";
    request::Host match;
    std::optional<std::string> replay;
    std::optional<std::string> script;
    bool spectate = false;
    int players = 1;
    std::string name;
    std::string view = "first";
    std::string net;
    std::optional<std::string> input_delay;
    std::optional<std::string> server_key;
    std::string screenshot;
    std::string settings;
};

/// Checks all that can be checked before a window opens. Throws InputError.
Launch plan_launch(const ClientCommandLine& typed);

}  // namespace breakwater
