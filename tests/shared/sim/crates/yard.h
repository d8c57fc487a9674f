#pragma once

#include <functional>

#include "shared/settings/game_setup.h"
#include "shared/sim/crates/crates.h"
#include "shared/sim/water/water.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {

/// A game whose state a test may change between ticks, with one set of controls for all of its players.
struct Yard {
    explicit Yard(const MapText& map, const std::vector<std::string>& overrides = {})
        : level(load_level(map.text(), "yard.map")),
          rules(load_rules({.overrides = overrides})),
          state(initial_state(level, rules, 1, 0)),
          water(level, rules.tuning) {}

    void add_crate(Vec3 feet, Vec3 size = {1, 1, 1}, Vec3 velocity = {}) {
        const auto id = static_cast<EntityId>(first_map_crate_id + state.crates.size());
        state.crates.push_back({.position = feet, .velocity = velocity, .size = size, .id = id});
    }

    void add_player(Vec3 feet) {
        const auto id = static_cast<EntityId>(state.players.size());
        tick({{CommandKind::join, id}, {CommandKind::place, id, feet}});
    }

    void tick(const std::vector<Command>& commands = {}) {
        input = next_input(input, controls);
        others.rebuild(rules.tuning, state);
        step({level, rules, water, others}, state, std::vector(state.players.size() + 1, input), commands, output);
        water.advance(rules.tuning, state.tick, output.splashes);
        events.insert(events.end(), output.events.begin(), output.events.end());
    }

    void run(float seconds, const std::function<void()>& after_tick = [] {}) {
        for (int left = rules.tuning.ticks(seconds); left > 0; --left) {
            tick();
            after_tick();
        }
    }

    [[nodiscard]] std::ptrdiff_t count(EventKind kind) const {
        return std::ranges::count(events, kind, &Event::kind);
    }
    [[nodiscard]] bool all_asleep() const { return std::ranges::all_of(state.crates, &CrateState::asleep); }
    CrateState& crate(int index = 0) { return state.crates.at(index); }
    PlayerState& player() { return state.players.at(0); }

    Level level;
    Rules rules;
    State state;
    Water water;
    Others others;
    Controls controls;
    Input input;
    StepOutput output;
    std::vector<Event> events;
};

/// A quay west of x = 0 with its top at z = 1, and a walled pool 24 m square with its surface at 0.
inline MapText quay_and_pool() {
    MapText map;
    map.box({-20, -12, -6}, {0, 12, 1}).box({0, -12, -7}, {24, 12, -6}).water({0, -12, -6}, {24, 12, 0});
    map.box({24, -12, -6}, {25, 12, 3}).box({0, -13, -6}, {24, -12, 3}).box({0, 12, -6}, {24, 13, 3});
    return map.spawn({-10, 8, 1});
}

}  // namespace breakwater::testing
