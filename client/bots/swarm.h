#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

#include "client/prediction/input_delay.h"

namespace breakwater {

struct SwarmOptions {
    std::string server = "127.0.0.1";
    std::string password;
    std::string name = "bot";  ///< Each gets a number after it.
    int count = 1;
    std::optional<Seconds> duration;  ///< From when all have joined. Nothing runs until a signal.
    std::string behaviour = "wander";
    std::string script;  ///< A path, which replaces the behaviour.
    std::uint64_t seed = 1;
    bool predicts = true;
    bool is_plain = false;
    bool uses_websocket = false;
    InputDelay input_delay;
    bool json = false;
    std::string identity_file;  ///< Empty for new keys.
    std::string server_key;     ///< A fingerprint, or empty for any.
    Seconds reconnect_for = 0;
};

/// Plays real clients, each on its own socket, and writes how they fared. Returns 1 if any was refused or dropped.
int run_swarm(const SwarmOptions& options, std::ostream& out);

}  // namespace breakwater
