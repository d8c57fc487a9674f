#pragma once

#include "shared/math/random.h"
#include "shared/sim/input.h"

namespace breakwater::testing {

/// Runs, turns, hops and crouches in seeded bursts, as a restless player does.
class RandomPlay {
public:
    explicit RandomPlay(std::uint64_t seed) : random_(seed) {}

    Input next() {
        if (--ticks_left_ <= 0) {
            choose_burst();
        }
        controls_.yaw += turn_;
        return input_ = next_input(input_, controls_);
    }

private:
    void choose_burst() {
        ticks_left_ = 5 + random_.below(55);
        turn_ = random_.chance(0.5) ? random_.between(-4, 4) : 0;
        controls_ = {.forward = random_.chance(0.8) ? 1 : random_.between(-1, 1),
                     .right = static_cast<float>(random_.below(3) - 1),
                     .up = random_.chance(0.5) ? 0 : random_.between(-0.8F, 1.8F),
                     .yaw = random_.chance(0.3) ? random_.below(8) * 45 : controls_.yaw,
                     .pitch = random_.between(-90, 90),
                     .held = random_.chance(0.2) ? bit(Button::use) : Buttons{0}};
    }

    Random random_;
    Controls controls_;
    Input input_;
    float turn_ = 0;
    int ticks_left_ = 0;
};

}  // namespace breakwater::testing
