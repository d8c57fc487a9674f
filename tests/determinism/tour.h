#pragma once

#include <deque>
#include <vector>

#include "shared/math/random.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"

namespace breakwater::testing {

/// A match in which pairs of players are put at each of a map's devices, rails, crates and waters in turn, and
/// there run, jump and fight at random. Its inputs come from whole numbers, so they are the same on every machine.
class Tour {
public:
    static constexpr int player_count = 8;

    /// `map` is a bundled map's name.
    Tour(const std::string& map, const Tuning& tuning, Tick first_tick = 0);
    Tour(const Tour&) = delete;
    Tour& operator=(const Tour&) = delete;

    void step();

    [[nodiscard]] const GameMap& map() const { return map_; }
    [[nodiscard]] Simulation& simulation() { return simulation_; }

    /// What went into the last step.
    [[nodiscard]] std::span<const Input> inputs() const { return inputs_; }
    [[nodiscard]] std::span<const Command> commands() const { return commands_; }

private:
    void command_pair(EntityId first, Random& random);
    void plan(std::deque<Controls>& controls, Random& random) const;

    GameMap map_;
    Simulation simulation_;
    std::vector<Vec3> sights_;
    std::size_t sights_seen_ = 0;
    Tick ticks_ = 0;
    std::vector<std::deque<Controls>> plans_{player_count};
    std::vector<Input> inputs_{player_count};
    std::vector<Command> commands_;
};

}  // namespace breakwater::testing
