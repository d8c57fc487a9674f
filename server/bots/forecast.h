#pragma once

#include <deque>

#include "shared/sim/simulation.h"

namespace breakwater {

/// Where a bot will be once the inputs that it has queued have run. It steps the bot alone, as a client predicts
/// its player, and starts again only when the game has taken another course.
class Forecast {
public:
    /// Forgets the inputs that the game has used. `others` are the bodies that the bot may bump into.
    void catch_up(const Simulation& simulation, const PlayerState& actual, std::span<const Entity> others);

    /// Steps the input of the tick after state()'s.
    void add(const Simulation& simulation, const Input& input);

    /// The predicted state, whose only player is the bot. Call catch_up() first.
    [[nodiscard]] const State& state() const { return state_; }

private:
    struct Foreseen {
        Tick tick = 0;
        Input input;
        PlayerState player;  ///< After that tick.
    };

    void step_through(const Simulation& simulation, Foreseen& foreseen);

    State state_;
    std::deque<Foreseen> foreseen_;
    Tick fresh_until_ = 0;
    std::vector<Entity> near_;
    std::vector<Input> inputs_;  ///< By player id, as step() takes them.
    Others obstacles_;
    StepOutput output_;
};

}  // namespace breakwater
