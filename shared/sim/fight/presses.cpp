#include "shared/sim/fight/presses.h"

#include "shared/sim/fight/fighter.h"
#include "shared/sim/fight/input_buffer.h"

namespace breakwater {
namespace {

constexpr MoveSet every_move = ~MoveSet{0};

/// The inputs that came too late to move anyone.
struct LateInputs {
    int ticks = 0;
    std::optional<int> direction_at_press;
};

LateInputs feed_late_directions(InputBuffer& buffer, const Tuning& tuning, std::uint32_t directions) {
    constexpr unsigned direction_bits = 4;
    constexpr unsigned direction_mask = 15;
    LateInputs late;
    for (; (directions & direction_mask) != 0; directions >>= direction_bits) {
        if (const auto direction = static_cast<int>(directions & direction_mask); direction == late_press_mark) {
            late.direction_at_press = held_direction(buffer);
        } else {
            feed_late(buffer, tuning, direction);
            ++late.ticks;
        }
    }
    return late;
}

Postures posture_of(const PlayerState& player) {
    switch (player.medium) {
        case Medium::ground:
            return player.fighter.press.crouching ? posture_crouching : posture_standing;
        case Medium::air:
            return posture_air;
        case Medium::water:
            return posture_swimming;
        default:
            return 0;
    }
}

/// The specials that win over the move with this number.
MoveSet specials_before(const MoveList& list, int number) {
    MoveSet specials = 0;
    for (int i = 0; i + 1 < number; ++i) {
        specials |= list.moves[i].is_special() ? MoveSet{1} << i : 0;
    }
    return specials;
}

MoveSet moves_allowed(const MoveList& list, const PlayerState& player) {
    const Fighter& fighter = player.fighter;
    if (player.frozen || fighter.condition != Condition::free) {
        return 0;
    }
    const Move* running = list.find(fighter.move);
    if (running == nullptr) {
        return fighter.press.started_move ? 0 : every_move;
    }
    if (fighter.press.started_move) {
        return specials_before(list, fighter.move);
    }
    return fighter.move_tick >= running->startup ? running->cancels : 0;
}

bool has_buttons(const Move& move, Buttons pressed) {
    return move.chord ? (pressed & move.buttons) == move.buttons : (pressed & move.buttons) != 0;
}

}  // namespace

void read_input(const Rules& rules, PlayerState& player, const Input& input, Buttons pressed) {
    const InputTuning& tuning = rules.tuning.input;
    InputBuffer& buffer = player.fighter.buffer;
    Press& press = player.fighter.press;
    pressed &= attack_buttons;

    const LateInputs late = feed_late_directions(buffer, rules.tuning, input.late_directions);
    feed(buffer, rules.tuning, numpad_direction(rules.tuning, player, input), pressed);

    if (press.buttons != 0 && ++press.age > std::max(tuning.early_ticks, tuning.chord_ticks)) {
        press = {};
    }
    if (pressed == 0) {
        return;
    }
    // Presses that the network held up were made that much closer to the chord's first.
    const bool joins_chord = press.age - late.ticks <= tuning.chord_ticks && (press.buttons & pressed) == 0;
    if (!joins_chord) {
        press = {};
    }
    press.buttons |= pressed;
    press.crouching = late.direction_at_press ? is_downward(*late.direction_at_press) : input.crouch_held();
    press.motions |= match_motions(buffer, tuning, rules.moves);
}

int take_move(const Rules& rules, PlayerState& player) {
    Press& press = player.fighter.press;
    if (press.buttons == 0 || (!press.started_move && press.age > rules.tuning.input.early_ticks)) {
        return 0;
    }
    const MoveSet candidates = press.motions & moves_allowed(rules.moves, player);
    const Postures posture = posture_of(player);
    for (std::size_t i = 0; i < rules.moves.moves.size(); ++i) {
        const Move& move = rules.moves.moves[i];
        if ((candidates >> i & 1U) != 0 && (move.from & posture) != 0 && has_buttons(move, press.buttons)) {
            press.started_move = true;
            spend_motion(player.fighter.buffer);
            return static_cast<int>(i) + 1;
        }
    }
    return 0;
}

}  // namespace breakwater
