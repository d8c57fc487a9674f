#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "shared/script/script.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"

namespace breakwater::testing {

constexpr int ticks_a_second = 60;

/// One player on a bundled map, who starts at its first spawn.
class Outing {
public:
    explicit Outing(const std::string& map, const RuleChoices& rules = {}, Tick first_tick = 0)
        : map_(load_game_map(map)), simulation_(map_->level, load_rules(rules), 0, first_tick) {
        order({.kind = CommandKind::join});
        put(level().spawns.front().feet, level().spawns.front().yaw);
    }

    /// It takes effect in the next tick.
    void order(const Command& command) { commands_.push_back(command); }

    void put(Vec3 feet, Angle yaw = 0) {
        order({.kind = CommandKind::place, .vector = feet, .yaw = yaw});
        tick({});
    }

    void tick(const Controls& controls) {
        input_ = next_input(input_, controls);
        simulation_.advance({&input_, 1}, commands_);
        commands_.clear();
        events_.insert(events_.end(), simulation_.output().events.begin(), simulation_.output().events.end());
    }

    /// Plays an input script, and stops as soon as `is_done` holds. Returns whether it did.
    template <typename Test>
    bool play_until(std::string_view script, Test is_done) {
        for (ScriptController hands(parse_script(script, "script")); !hands.finished();) {
            tick(hands.next({.self = &player()}));
            if (is_done()) {
                return true;
            }
        }
        return false;
    }

    void play(std::string_view script) {
        play_until(script, [] { return false; });
    }

    [[nodiscard]] const Level& level() const { return map_->level; }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const PlayerState& player() const { return simulation_.state().players.front(); }

    /// These two are of the whole outing so far.
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] auto count(EventKind kind) const { return std::ranges::count(events_, kind, &Event::kind); }

private:
    std::shared_ptr<const GameMap> map_;
    Simulation simulation_;
    Input input_;
    std::vector<Command> commands_;
    std::vector<Event> events_;
};

}  // namespace breakwater::testing
