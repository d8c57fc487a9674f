#pragma once

#include <span>

#include "shared/sim/fight/hits.h"
#include "shared/sim/step.h"

namespace breakwater {

/// What a client has heard of the part of the game that it does not simulate. The server needs none.
struct Hearsay {
    std::span<const Entity> bodies;  ///< Where each is reckoned to be as the tick begins.
    Sighting sighting;
};

/// Runs whole ticks, for the server and for each client alike. From one tick to the next it keeps only where the
/// players have been, which is filed by tick. So to rewind, hand it an earlier state and that state's water.
class Stepper {
public:
    /// A caller that rewinds needs a longer history, by as many ticks as it goes back.
    explicit Stepper(int history_ticks = BodyHistory::longest_rewind_ticks) : hits_(history_ticks) {}

    /// One tick: the bodies, then the water. `inputs` is indexed by player id.
    void advance(const Level& level, const Rules& rules, State& state, Water& water, std::span<const Input> inputs,
                 std::span<const Command> commands, const Hearsay& hearsay = {});

    /// step(), then the hits. It leaves the water to a caller that may know better splashes than this tick's own.
    void advance_bodies(const Level& level, const Rules& rules, State& state, const Water& water,
                        std::span<const Input> inputs, std::span<const Command> commands,
                        const Hearsay& hearsay = {});

    /// Call it before carrying on from any other state than the one that advance() last left.
    void resume_from(const State& state) { hits_.resume_from(state); }

    [[nodiscard]] const StepOutput& output() const { return output_; }

private:
    Others others_;
    HitJudge hits_;
    StepOutput output_;
};

}  // namespace breakwater
