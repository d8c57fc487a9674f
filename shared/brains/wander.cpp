// Runs about on dry land, and jumps now and then.
#include "shared/brains/brain.h"
#include "shared/brains/legs.h"

namespace breakwater {
namespace {

class WanderBrain final : public Brain {
public:
    explicit WanderBrain(Random random) : legs_(Random(random.next())), random_(random) {}

    Controls next(const Situation& situation) override {
        constexpr float pace = 0.7F;
        constexpr double jumps_per_tick = 0.01;
        constexpr float jump_length = 12;
        Controls controls = legs_.roam(situation, pace);
        if (random_.chance(jumps_per_tick) &&
            (!can_see(situation) || Terrain(situation).way(normalized(horizontal(situation.self->velocity)),
                                                           jump_length, {}) == Way::open)) {
            controls.up = 1;
        }
        return controls;
    }

private:
    Legs legs_;
    Random random_;
};

}  // namespace

std::unique_ptr<Brain> make_wander_brain(Random random) {
    return std::make_unique<WanderBrain>(random);
}

}  // namespace breakwater
