// A bot chooses its inputs ahead of the game, so it needs to know how things will stand by then.
#pragma once

#include <deque>

#include "shared/sim/simulation.h"

namespace breakwater {

/// How many ticks ahead of the game a bot chooses its inputs. Clients are sent them at once, so they predict a bot
/// without a guess on links up to about this slow. It is also the least time in which a bot reacts.
Tick bot_lead_ticks(const Tuning& tuning);

/// Lists every body where a bot expects it when the input that it chooses now is used. It is worked out from what
/// anyone can see, and from nobody's queued inputs.
void foresee_bodies(const Simulation& simulation, std::vector<Entity>& bodies);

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
