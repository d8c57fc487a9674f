#include "shared/sim/stepper.h"

#include "shared/sim/water/water.h"

namespace breakwater {

void Stepper::advance(const Level& level, const Rules& rules, State& state, Water& water,
                      std::span<const Input> inputs, std::span<const Command> commands, const Hearsay& hearsay) {
    others_.rebuild(rules.tuning, state, hearsay.bodies);
    const Surroundings surroundings{level, rules, water, others_};
    step(surroundings, state, inputs, commands, output_);
    hits_.resolve(surroundings, state, inputs, output_, hearsay.sighting);
    water.advance(rules.tuning, state.tick, hearsay.splashes.value_or(output_.splashes));
}

}  // namespace breakwater
