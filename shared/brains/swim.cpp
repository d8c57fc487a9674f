// Finds water, and stays in it: diving, floating, and leaping out to splash down again.
#include "shared/brains/brain.h"
#include "shared/brains/legs.h"

namespace breakwater {
namespace {

class SwimBrain final : public Brain {
public:
    explicit SwimBrain(Random random) : legs_(Random(random.next())), random_(random) {}

    Controls next(const Situation& situation) override {
        --stroke_ticks_;
        if (stroke_ticks_ <= 0) {
            stroke_ticks_ = 30 + random_.below(60);
            stroke_ = static_cast<float>(random_.below(3) - 1);
        }
        if (can_see(situation) && !is_afloat(*situation.self)) {
            return seek_water(situation);
        }
        Controls controls = can_see(situation) ? legs_.paddle(situation) : legs_.roam(situation, 1);
        controls.up = stroke_;
        return controls;
    }

private:
    /// Swimming, or in a leap from the water.
    bool is_afloat(const PlayerState& self) {
        afloat_ = self.medium == Medium::water || (afloat_ && self.medium == Medium::air);
        return afloat_;
    }

    /// It samples the map's water as it goes, and heads for the nearest so far, until that takes too long.
    Controls seek_water(const Situation& situation) {
        constexpr int ticks_per_goal = 360;
        constexpr float pace = 0.7F;
        const Vec3 feet = situation.self->position;
        ++seeking_ticks_;
        if (seeking_ticks_ % ticks_per_goal == 0) {
            goal_.reset();
        }
        const std::optional<Vec3> spot = Terrain(situation).somewhere_wet(random_);
        const bool is_choosing = seeking_ticks_ < ticks_per_goal;
        if (spot && (!goal_ || (is_choosing && length(*spot - feet) < length(*goal_ - feet)))) {
            goal_ = spot;
        }
        return goal_ ? legs_.go_to(situation, *goal_, pace, {.drop = 8, .water = true})
                     : legs_.roam(situation, pace);
    }

    Legs legs_;
    Random random_;
    std::optional<Vec3> goal_;
    int seeking_ticks_ = 0;
    bool afloat_ = false;
    float stroke_ = 0;  ///< The `up` axis.
    int stroke_ticks_ = 0;
};

}  // namespace

std::unique_ptr<Brain> make_swim_brain(Random random) {
    return std::make_unique<SwimBrain>(random);
}

}  // namespace breakwater
