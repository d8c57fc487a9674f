// The training dummy. It keeps its place and faces the nearest player, and may block.
#include "shared/brains/brain.h"
#include "shared/brains/hands.h"
#include "shared/brains/legs.h"
#include "shared/brains/tactics.h"

namespace breakwater {
namespace {

class DummyBrain final : public Brain {
public:
    explicit DummyBrain(bool blocks) : blocks_(blocks) {}

    Controls next(const Situation& situation) override {
        const PlayerState& self = *situation.self;
        const Entity* pupil = choose_opponent(situation, no_entity);
        if (self.medium == Medium::ground) {
            wet_ticks_ = 0;
        } else if (self.medium == Medium::water) {
            ++wet_ticks_;
        }
        Controls controls =
            legs_.face(situation, pupil != nullptr ? pupil->position - self.position : heading(self.yaw));
        if (blocks_) {
            hands_.guard(pupil != nullptr && pupil->crouched && self.medium == Medium::ground, 1);
            hands_.play(controls);
        }
        return controls;
    }

    /// The dummy cannot swim back, so it asks for a respawn after a while in the water.
    [[nodiscard]] bool wants_restart() const override { return wet_ticks_ > longest_soak_ticks; }

private:
    static constexpr Tick longest_soak_ticks = 120;

    bool blocks_;
    Legs legs_{Random(0)};
    Hands hands_;
    Tick wet_ticks_ = 0;
};

}  // namespace

std::unique_ptr<Brain> make_dummy_brain(bool blocks) {
    return std::make_unique<DummyBrain>(blocks);
}

}  // namespace breakwater
