#include "shared/sim/stepper.h"

#include "shared/sim/water/water.h"

namespace breakwater {

void Stepper::advance(const Level& level, const Rules& rules, State& state, Water& water,
                      std::span<const Input> inputs, std::span<const Command> commands, const Hearsay& hearsay) {
    advance_bodies(level, rules, state, water, inputs, commands, hearsay);
    water.advance(rules.tuning, state.tick, output_.splashes);
}

void Stepper::advance_bodies(const Level& level, const Rules& rules, State& state, const Water& water,
                             std::span<const Input> inputs, std::span<const Command> commands,
                             const Hearsay& hearsay) {
    others_.rebuild(rules.tuning, state, hearsay.bodies);
    const Surroundings surroundings{level, rules, water, others_};
    step(surroundings, state, inputs, commands, output_);
    hits_.resolve(surroundings, state, inputs, output_, hearsay.sighting);
}

}  // namespace breakwater
