#pragma once

#include <deque>
#include <functional>

#include "shared/math/random.h"
#include "shared/sim/simulation.h"
#include "shared/world/level.h"

namespace breakwater {

/// Is shown each tick of a tour, counted from 1, with a hash of every tick so far.
using TourWatcher = std::function<void(const Simulation&, int tick, std::uint64_t hash)>;

/// Puts pairs of players at each of a level's devices, rails, crates and waters in turn, and has them run, jump and
/// fight there at random. Its inputs come from whole numbers, so they are the same on every machine.
class TourGuide {
public:
    static constexpr int player_count = 8;

    /// The simulation must outlive it.
    explicit TourGuide(Simulation& simulation);

    void step();

    /// Steps `ticks` times, with two flags of the settings turned over halfway. Returns a hash of every tick.
    std::uint64_t play(int ticks, const TourWatcher& watcher);

    /// What went into the last step.
    [[nodiscard]] std::span<const Input> inputs() const { return inputs_; }
    [[nodiscard]] std::span<const Command> commands() const { return commands_; }

private:
    void command_pair(EntityId first, Random& random);
    void choose_sides(EntityId first, Random& random);
    void command_ball(Random& random);
    void plan(std::deque<Controls>& controls, Random& random) const;

    Simulation* simulation_;
    std::vector<Vec3> sights_;
    std::size_t sights_seen_ = 0;
    Tick ticks_ = 0;
    std::vector<std::deque<Controls>> plans_{player_count};
    std::vector<Input> inputs_{player_count};
    std::vector<Command> commands_;
};

}  // namespace breakwater
