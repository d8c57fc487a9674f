// The input buffer, and the matching of motions against it. Directions are a numpad's, relative to facing:
//
//   7 8 9
//   4 5 6    6 is forward, 2 is down, and 5 is neutral, which is written N.
//   1 2 3
#pragma once

#include <string>
#include <vector>

#include "schemas/fighter_state.h"
#include "shared/sim/fight/moves.h"
#include "shared/sim/tuning.h"

namespace breakwater {

constexpr int neutral_direction = 5;

constexpr bool is_backward(int direction) {
    return direction % 3 == 1;
}

constexpr bool is_downward(int direction) {
    return direction <= 3;
}

/// The numpad direction of two axes, each from -1 to 1.
int direction_of(float forward, float up, float dead_zone);

/// The attack buttons among `buttons`, such as "xa".
std::string button_letters(Buttons buttons);

/// Takes a direction whose own tick has passed. It counts as a step of a motion, and takes no time.
void feed_late(InputBuffer& buffer, const Tuning& tuning, int direction);

/// Takes one tick's direction and new presses.
void feed(InputBuffer& buffer, const Tuning& tuning, int direction, Buttons pressed);

/// The direction of the last tick that was fed.
int held_direction(const InputBuffer& buffer);

/// The moves whose charge and motion have just been entered, whatever their buttons.
MoveSet match_motions(const InputBuffer& buffer, const InputTuning& tuning, const MoveList& moves);

/// Keeps what has been entered so far from starting another move. The buffer's text does not change.
void spend_motion(InputBuffer& buffer);

/// Whether the player seems to be part of the way through a motion.
bool is_mid_motion(const InputBuffer& buffer, const InputTuning& tuning);

/// A token of the buffer, for showing.
struct BufferedInput {
    int direction = neutral_direction;
    Buttons pressed = 0;
    int ticks = 0;  ///< How long it lasted.
};

/// The oldest first.
std::vector<BufferedInput> buffered_inputs(const InputBuffer& buffer);

/// Such as "[2][3][6a]". It leaves neutral out.
std::string buffer_text(const Fighter& fighter);

}  // namespace breakwater
