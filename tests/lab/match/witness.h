#pragma once

#include <deque>

#include "client/prediction/client_stats.h"
#include "client/prediction/dispute.h"
#include "server/core/server.h"

namespace breakwater::lab {

/// Keeps the server's side of the last two seconds, and finds what caused a client's mismatch. It replays the tick
/// in which they first differed from the true state, each time with one thing as the client had it, and names the
/// first thing that changes the result.
class Witness {
public:
    void before_tick(const TickCauses& causes);

    [[nodiscard]] MismatchCause find_cause(const Dispute& dispute);

private:
    /// All that carries from one tick to the next.
    struct World {
        State state;
        Water water;
        Stepper stepper;
    };

    struct Step {
        Tuning tuning;
        std::vector<Input> inputs;
        std::vector<Command> commands;
    };

    /// Some ticks in a row.
    struct Stretch {
        /// The server's world before the first step, and after as many steps as have been replayed.
        std::deque<World> worlds;
        std::vector<Step> steps;

        [[nodiscard]] const State& start() const { return worlds.front().state; }
    };

    /// Replays a stretch until it holds the world after that many of its steps.
    const World& world_after(Stretch& stretch, std::size_t steps);
    [[nodiscard]] MismatchCause blame(const Dispute& dispute, const Dispute::PredictedTick& predicted,
                                      const World& before, const Step& step, State truth);

    std::shared_ptr<const GameMap> map_;
    std::uint8_t epoch_ = 0;
    Rules rules_;  ///< With the tuning of whichever tick was last stepped again.
    bool has_had_company_ = false;
    std::deque<Stretch> stretches_;
};

}  // namespace breakwater::lab
