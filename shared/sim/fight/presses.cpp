#include "shared/sim/fight/presses.h"

#include <bit>
#include <functional>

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

MoveSet moves_where(const MoveList& list, const auto& holds) {
    MoveSet moves = 0;
    for (std::size_t i = 0; i < list.moves.size(); ++i) {
        moves |= std::invoke(holds, list.moves[i]) ? MoveSet{1} << i : 0;
    }
    return moves;
}

/// The specials that win over the move with this number.
MoveSet specials_before(const MoveList& list, int number) {
    if (list.find(number)->needs_block()) {
        return 0;
    }
    const MoveSet earlier = (MoveSet{1} << (number - 1)) - 1;
    return moves_where(list, &Move::needs_block) | (moves_where(list, &Move::is_special) & earlier);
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
    const Buttons block = player.fighter.holds_block ? bit(Button::block) : Buttons{0};
    pressed &= attack_buttons;

    const LateInputs late = feed_late_directions(buffer, rules.tuning, input.late_directions);
    feed(buffer, rules.tuning, numpad_direction(rules.tuning, player, input), pressed);

    if (press.buttons != 0) {
        ++press.age;
        if (press.age > std::max(tuning.early_ticks, tuning.chord_ticks)) {
            press = {};
        }
    }
    if (pressed == 0) {
        // The block key may come last in a chord.
        press.buttons |= press.buttons != 0 && press.age <= tuning.chord_ticks ? block : Buttons{0};
        return;
    }
    // Ticks of late input are not counted, so that the network's delay does not break a chord.
    const bool joins_chord = press.age - late.ticks <= tuning.chord_ticks && (press.buttons & pressed) == 0;
    if (!joins_chord) {
        press = {};
    }
    press.buttons |= pressed | block;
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
    const auto fits = [&](const Move& move) {
        return (move.from & posture) != 0 && has_buttons(move, press.buttons);
    };
    const MoveSet entered = candidates & moves_where(rules.moves, fits);
    if (entered == 0) {
        return 0;
    }
    press.started_move = true;
    spend_motion(player.fighter.buffer);
    const MoveSet with_block = entered & moves_where(rules.moves, &Move::needs_block);
    return std::countr_zero(with_block != 0 ? with_block : entered) + 1;
}

}  // namespace breakwater
