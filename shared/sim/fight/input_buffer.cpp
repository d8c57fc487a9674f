#include "shared/sim/fight/input_buffer.h"

#include <algorithm>

namespace breakwater {
namespace {

constexpr unsigned token_button_shift = 4;
constexpr unsigned token_direction_mask = 15;

std::uint8_t make_token(int direction, Buttons pressed) {
    const auto low = static_cast<unsigned>(direction == neutral_direction ? 0 : direction);
    return static_cast<std::uint8_t>(low | static_cast<unsigned>(pressed & attack_buttons) << token_button_shift);
}

int direction_in(std::uint8_t token) {
    const auto low = static_cast<int>(token & token_direction_mask);
    return low >= 1 && low <= 9 ? low : neutral_direction;
}

/// A state from the network may hold any count.
std::size_t token_count(const InputBuffer& buffer) {
    return std::min<std::size_t>(buffer.count, buffer.tokens.size());
}

void count_up(std::uint8_t& ticks) {
    ticks = static_cast<std::uint8_t>(std::min(ticks + 1, UINT8_MAX));
}

void drop_oldest(InputBuffer& buffer) {
    --buffer.count;
    if (buffer.unspent > buffer.count) {
        buffer.unspent = buffer.count;
        buffer.before_unspent = buffer.tokens.front();
    }
    for (auto* column : {&buffer.tokens, &buffer.durations}) {
        std::shift_left(column->begin(), column->end(), 1);
        column->back() = 0;
    }
}

void append_if_new(InputBuffer& buffer, const InputTuning& tuning, std::uint8_t token) {
    buffer.count = static_cast<std::uint8_t>(token_count(buffer));
    if (token == buffer.latest) {
        return;
    }
    while (buffer.count >= std::clamp(tuning.buffer_length, 1, static_cast<int>(buffer.tokens.size()))) {
        drop_oldest(buffer);
    }
    buffer.tokens[buffer.count] = token;
    buffer.durations[buffer.count] = 0;
    buffer.latest = token;
    ++buffer.count;
    ++buffer.unspent;
}

void drop_charge(InputBuffer& buffer) {
    buffer.charge = 0;
    buffer.charge_age = 0;
}

void count_charge(InputBuffer& buffer, const InputTuning& tuning, int direction) {
    if (is_backward(direction)) {
        if (buffer.charge_age > 0) {
            drop_charge(buffer);
        }
        count_up(buffer.charge);
    } else if (buffer.charge > 0) {
        count_up(buffer.charge_age);
        if (buffer.charge_age >= tuning.motion_ticks) {
            drop_charge(buffer);
        }
    }
}

/// Whether the unspent tokens hold `steps` in order, the first of them held less than `ticks` ago. It reads from
/// the newest back and takes each step as late as it can, which skips any extra directions.
bool holds_motion(const InputBuffer& buffer, const std::vector<int>& steps, int ticks) {
    auto step = steps.rbegin();
    int age = 0;
    const std::size_t count = token_count(buffer);
    for (std::size_t back = 1; back <= std::min<std::size_t>(buffer.unspent, count) && age < ticks; ++back) {
        step += direction_in(buffer.tokens[count - back]) == *step ? 1 : 0;
        if (step == steps.rend()) {
            return true;
        }
        age += buffer.durations[count - back];
    }
    return age < ticks && step + 1 == steps.rend() && direction_in(buffer.before_unspent) == *step;
}

bool is_entered(const InputBuffer& buffer, const InputTuning& tuning, const Move& move) {
    if (buffer.charge < move.charge) {
        return false;
    }
    return move.motion.empty() ||
           holds_motion(buffer, move.motion, move.charge > 0 ? buffer.charge_age : tuning.motion_ticks);
}

}  // namespace

int direction_of(float forward, float up, float dead_zone) {
    const float tilt_squared = forward * forward + up * up;
    if (tilt_squared == 0 || tilt_squared < dead_zone * dead_zone) {
        return neutral_direction;
    }
    constexpr float tan_36_degrees = 0.72654253F;
    constexpr float tan_72_degrees = 3.07768354F;
    const float run = std::abs(forward);
    const float rise = std::abs(up);
    const int column = forward > 0 ? 1 : -1;
    const int row = up > 0 ? 3 : -3;
    return neutral_direction + (rise < run * tan_72_degrees ? column : 0) + (rise < run * tan_36_degrees ? 0 : row);
}

std::string button_letters(Buttons buttons) {
    constexpr std::string_view letters = "xyab";
    std::string text;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if ((buttons & bit(static_cast<Button>(i))) != 0) {
            text += letters[i];
        }
    }
    return text;
}

void feed_late(InputBuffer& buffer, const Tuning& tuning, int direction) {
    append_if_new(buffer, tuning.input, make_token(direction, 0));
    count_charge(buffer, tuning.input, direction);
}

void feed(InputBuffer& buffer, const Tuning& tuning, int direction, Buttons pressed) {
    append_if_new(buffer, tuning.input, make_token(direction, pressed));
    count_charge(buffer, tuning.input, direction);
    if (buffer.count == 0) {
        return;
    }
    std::uint8_t& duration = buffer.durations[buffer.count - 1U];
    count_up(duration);
    if (duration > tuning.ticks(tuning.input.timeout)) {
        buffer = {.latest = buffer.latest,
                  .before_unspent = buffer.latest,
                  .charge = buffer.charge,
                  .charge_age = buffer.charge_age};
    }
}

int held_direction(const InputBuffer& buffer) {
    return direction_in(buffer.latest);
}

MoveSet match_motions(const InputBuffer& buffer, const InputTuning& tuning, const MoveList& moves) {
    MoveSet matched = 0;
    for (std::size_t i = 0; i < moves.moves.size(); ++i) {
        if (is_entered(buffer, tuning, moves.moves[i])) {
            matched |= MoveSet{1} << i;
        }
    }
    return matched;
}

void spend_motion(InputBuffer& buffer) {
    buffer.unspent = 0;
    buffer.before_unspent = buffer.latest;
    if (buffer.charge_age > 0) {
        drop_charge(buffer);
    }
}

bool is_mid_motion(const InputBuffer& buffer, const InputTuning& tuning) {
    const std::size_t count = token_count(buffer);
    const int direction = held_direction(buffer);
    if (count == 0 || buffer.unspent == 0 || direction > 6) {
        return false;
    }
    // Down is always part of a motion. A level direction is one only at first, as later it is a walk or a rest.
    return is_downward(direction) || buffer.durations[count - 1] < tuning.motion_ticks / 3;
}

std::vector<BufferedInput> buffered_inputs(const InputBuffer& buffer) {
    std::vector<BufferedInput> inputs;
    for (std::size_t i = 0; i < token_count(buffer); ++i) {
        const std::uint8_t token = buffer.tokens[i];
        inputs.push_back(
            {direction_in(token), static_cast<Buttons>(token >> token_button_shift), buffer.durations[i]});
    }
    return inputs;
}

std::string buffer_text(const Fighter& fighter) {
    std::string text;
    for (const auto& [direction, pressed, ticks] : buffered_inputs(fighter.buffer)) {
        const std::string token =
            (direction != neutral_direction ? std::to_string(direction) : "") + button_letters(pressed);
        text += token.empty() ? "" : '[' + token + ']';
    }
    return text;
}

}  // namespace breakwater
