#include "shared/net/input_coding.h"

#include <tuple>

namespace breakwater {
namespace {

constexpr unsigned press_count_bits = 4;
constexpr unsigned press_counters = 8;
constexpr NumberCode neighbour_number{3, 16};

/// An axis is nearly always at rest, or at one of its ends.
constexpr std::array<std::int8_t, 3> usual_axes{0, full_axis, -full_axis};

std::uint32_t short_difference(int value, int expected) {
    return folded(static_cast<std::int16_t>(value - expected));
}

template <class Short>
void add_short_difference(BitReader& in, Short& value) {
    value = static_cast<Short>(value + unfolded(in.take(small_short)));
}

void write_axis(BitWriter& out, std::int8_t axis) {
    const auto kind = static_cast<unsigned>(std::ranges::find(usual_axes, axis) - usual_axes.begin());
    out.put(kind, 2);
    if (kind == usual_axes.size()) {
        out.put(static_cast<std::uint8_t>(axis), 8);
    }
}

std::int8_t read_axis(BitReader& in) {
    const unsigned kind = in.take(2);
    return kind < usual_axes.size() ? usual_axes[kind] : in.take<std::int8_t>(8);
}

void write_press_counts(BitWriter& out, std::uint32_t counts, std::uint32_t before) {
    for (unsigned shift = 0; shift < press_counters * press_count_bits; shift += press_count_bits) {
        if (const std::uint32_t change = (counts ^ before) >> shift & 15U; out.put_flag(change != 0)) {
            out.put(change, press_count_bits);
        }
    }
}

void read_press_counts(BitReader& in, std::uint32_t& counts) {
    for (unsigned shift = 0; shift < press_counters * press_count_bits; shift += press_count_bits) {
        counts ^= in.take_flag() ? in.take(press_count_bits) << shift : 0;
    }
}

auto keys_of(const Input& input) {
    return std::tuple(input.forward, input.right, input.up, input.held, input.press_counts);
}

void write_keys(BitWriter& out, const Input& input, const Input& before) {
    write_axis(out, input.forward);
    write_axis(out, input.right);
    write_axis(out, input.up);
    if (out.put_flag(input.held != before.held)) {
        out.put(input.held, 8);
    }
    if (out.put_flag(input.press_counts != before.press_counts)) {
        write_press_counts(out, input.press_counts, before.press_counts);
    }
}

void read_keys(BitReader& in, Input& input) {
    input.forward = read_axis(in);
    input.right = read_axis(in);
    input.up = read_axis(in);
    input.held = in.take_flag() ? in.take<Buttons>(8) : input.held;
    if (in.take_flag()) {
        read_press_counts(in, input.press_counts);
    }
}

/// Writes the fields that the server adds to an input: its late directions and its neighbours.
void write_additions(BitWriter& out, const Input& input) {
    if (out.put_flag(input.late_directions != 0)) {
        out.put(input.late_directions, 32);
    }
    for (const EntityId id : input.neighbours) {
        if (!out.put_flag(id != no_entity)) {
            break;
        }
        out.put(id, neighbour_number);
    }
}

void read_additions(BitReader& in, Input& input) {
    input.late_directions = in.take_flag() ? in.take(32) : 0;
    input.neighbours = no_neighbours;
    for (std::size_t place = 0; place < input.neighbours.size() && in.take_flag(); ++place) {
        input.neighbours[place] = in.take<EntityId>(neighbour_number);
    }
}

}  // namespace

Input InputRun::expected() const {
    Input input = last_;
    input.yaw = static_cast<Angle>(input.yaw + yaw_step_);
    input.pitch = static_cast<std::int16_t>(input.pitch + pitch_step_);
    input.late_directions = 0;
    return input;
}

void InputRun::note(const Input& input) {
    yaw_step_ = has_begun_ ? input.yaw - last_.yaw : 0;
    pitch_step_ = has_begun_ ? input.pitch - last_.pitch : 0;
    last_ = input;
    has_begun_ = true;
}

void InputRun::write(BitWriter& out, const Input& input) {
    const Input guess = expected();
    if (out.put_flag(input.yaw != guess.yaw || input.pitch != guess.pitch)) {
        out.put_pair(short_difference(input.yaw, guess.yaw), short_difference(input.pitch, guess.pitch),
                     small_short);
    }
    if (out.put_flag(input.view_delay != guess.view_delay)) {
        out.put(short_difference(input.view_delay, guess.view_delay), small_short);
    }
    if (out.put_flag(keys_of(input) != keys_of(guess))) {
        write_keys(out, input, guess);
    }
    if (out.put_flag(input.late_directions != 0 || input.neighbours != guess.neighbours)) {
        write_additions(out, input);
    }
    note(input);
}

Input InputRun::read(BitReader& in) {
    Input input = expected();
    if (in.take_flag()) {
        const auto [yaw, pitch] = in.take_pair(small_short);
        input.yaw = static_cast<Angle>(input.yaw + unfolded(yaw));
        input.pitch = static_cast<std::int16_t>(input.pitch + unfolded(pitch));
    }
    if (in.take_flag()) {
        add_short_difference(in, input.view_delay);
    }
    if (in.take_flag()) {
        read_keys(in, input);
    }
    if (in.take_flag()) {
        read_additions(in, input);
    }
    note(input);
    return input;
}

bool is_possible(const Input& input) {
    const auto is_player_or_none = [](EntityId id) { return id < max_players || id == no_entity; };
    return std::max({std::abs(input.forward), std::abs(input.right), std::abs(input.up)}) <= full_axis &&
           std::abs(input.pitch) <= quarter_turn && are_late_directions(input.late_directions) &&
           std::ranges::all_of(input.neighbours, is_player_or_none);
}

}  // namespace breakwater
