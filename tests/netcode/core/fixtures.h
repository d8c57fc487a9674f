#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "shared/brains/brains.h"
#include "shared/script/script.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/support/map_text.h"

namespace breakwater {

using lab::VirtualMatch;
using ::testing::HasSubstr;
using testing::MapText;

inline MatchSetup match_on(const MapText& map, const std::vector<std::string>& settings = {}) {
    return {parse_game_map("yard", map.text()), load_rules({.overrides = settings})};
}

/// For tests of what a client does with the players that it does not simulate.
inline const ServerOptions all_strangers{.neighbours = 0};

/// A walled yard with a ramp and a step, and a pool in the way of anyone who runs along +X.
inline MapText yard() {
    MapText map;
    map.box({-40, -40, -6}, {10, 40, 0}).box({10, -40, -6}, {40, 40, -5}).water({10, -40, -5}, {30, 40, -0.5F});
    map.ramp({24, -40, -5}, {34, 40, 0}, {1, 0, 0}).box({34, -40, -5}, {40, 40, 0});
    map.ramp({-30, -10, 0}, {-20, 10, 3}, {-1, 0, 0}).box({-10, 10, 0}, {0, 20, 0.5F});
    for (const float side : {-41.0F, 40.0F}) {
        map.box({side, -41, -6}, {side + 1, 41, 30}).box({-41, side, -6}, {41, side + 1, 30});
    }
    return map.spawn({0, 0, 0});
}

inline std::shared_ptr<Controller> scripted(std::string_view text, int repeats = 1) {
    std::string script;
    for (int i = 0; i < repeats; ++i) {
        script.append(text).append("\n");
    }
    return std::make_shared<ScriptController>(parse_script(script, "script"));
}

/// Runs, hops, crouches, swims and punches for ever, and turns on every tick so that no input can be guessed.
inline std::shared_ptr<Controller> restless() {
    return scripted(
        "20 crouch forward turn=-1\n70 forward turn=0.5\n60 jump left turn=2\n2 x turn=1\n"
        "90 forward jump turn=-0.7\n46 forward right turn=1.3",
        800);
}

inline LinkConditions link_of(double latency_ms, double jitter_ms = 0, double loss = 0) {
    LinkConditions link;
    link.latency_ms = latency_ms;
    link.jitter_ms = jitter_ms;
    link.loss = loss;
    return link;
}

/// Of the server's next ticks, how many the client had not predicted to the bit.
inline int inexact_ticks(VirtualMatch& match, int client, Seconds seconds) {
    int count = 0;
    match.run_for(seconds, [&] { count += match.is_exact(client) ? 0 : 1; });
    return count;
}

inline WorldView view_of(VirtualMatch& match, int client) {
    WorldView view;
    match.client(client).view(match.client_time(client), view);
    return view;
}

}  // namespace breakwater
