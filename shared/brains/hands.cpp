#include "shared/brains/hands.h"

#include "shared/sim/fight/input_buffer.h"

namespace breakwater {
namespace {

constexpr int ticks_per_direction = 3;
constexpr int back_direction = 4;
constexpr int down_direction = 2;

}  // namespace

void Hands::enter(const Move& move) {
    hold(back_direction, move.charge);
    for (const int direction : move.motion) {
        hold(direction, ticks_per_direction);
    }
    const bool crouches = (move.from & (posture_standing | posture_crouching)) == posture_crouching;
    const int last = move.motion.empty() ? neutral_direction : move.motion.back();
    const int direction = crouches && !is_downward(last) ? down_direction : last;
    const auto first_button = static_cast<Buttons>(move.buttons & -move.buttons);
    hold(direction, 1, move.chord ? move.buttons : first_button);
    hold(crouches ? direction : neutral_direction, move.startup);
}

void Hands::hold(int direction, int ticks, Buttons buttons) {
    queue_.insert(queue_.end(), ticks, {direction, buttons});
}

void Hands::guard(bool is_low, int ticks) {
    hold(is_low ? down_direction : neutral_direction, ticks, bit(Button::block));
}

void Hands::play(Controls& controls) {
    // A light touch gives the direction without running past the opponent.
    constexpr float level_tilt = 0.35F;
    constexpr float upright_tilt = 0.6F;
    if (queue_.empty()) {
        return;
    }
    const Grip grip = queue_.front();
    queue_.pop_front();
    const int column = (grip.direction - 1) % 3 - 1;
    const int row = (grip.direction - 1) / 3 - 1;
    controls.forward = static_cast<float>(column) * level_tilt;
    controls.right = 0;
    controls.up = static_cast<float>(row) * upright_tilt;
    controls.held = grip.buttons;
}

int ticks_to_enter(const Move& move) {
    return move.charge + static_cast<int>(move.motion.size()) * ticks_per_direction;
}

}  // namespace breakwater
