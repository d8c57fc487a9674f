#include "tests/server/bots/arena/beginner.h"

#include <deque>

#include "shared/brains/legs.h"
#include "shared/brains/tactics.h"

namespace breakwater::testing {
namespace {

class Beginner final : public Brain {
public:
    explicit Beginner(Random random) : legs_(Random(random.next())), random_(random) {}

    Controls next(const Situation& situation) override {
        constexpr std::size_t lateness_ticks = 20;
        constexpr float worst_aim = 0.36F;  // The tangent of 20 degrees.
        const Entity* opponent = choose_opponent(situation, no_entity);
        if (opponent == nullptr) {
            return {};
        }
        seen_.push_back(opponent->position);
        if (seen_.size() > lateness_ticks) {
            seen_.pop_front();
        }
        const Vec3 offset = horizontal(seen_.front() - situation.self->position);
        if (length(offset) > 3) {
            return legs_.go_to(situation, seen_.front(), 0.5F, {.drop = 8, .water = true});
        }
        const Vec3 wish = length(offset) > 1.5F ? normalized(offset) * 0.5F : Vec3{};
        Controls controls = legs_.sidle(situation, wish, offset + Vec3{-offset.y, offset.x, 0} * aim_error_);
        if (--ticks_until_press_ <= 0) {
            ticks_until_press_ = 20 + random_.below(20);
            aim_error_ = random_.between(-worst_aim, worst_aim);
            controls.held = bit(static_cast<Button>(random_.below(4)));
        }
        return controls;
    }

private:
    Legs legs_;
    Random random_;
    std::deque<Vec3> seen_;
    float aim_error_ = 0;
    int ticks_until_press_ = 0;
};

}  // namespace

std::unique_ptr<Brain> make_beginner(Random random) {
    return std::make_unique<Beginner>(random);
}

}  // namespace breakwater::testing
