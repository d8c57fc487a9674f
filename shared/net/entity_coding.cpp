#include "shared/net/entity_coding.h"

#include <tuple>

#include "shared/net/packing.h"

namespace breakwater {
namespace {

constexpr unsigned position_bits = 21;

/// A guess is usually out by a few steps. One that met a wall or a teleporter may be out by any amount.
constexpr NumberCode position_miss{4, position_bits};

PackedPosition position_with(const PositionSteps& steps, bool frozen) {
    PackedPosition position = position_at(steps);
    position.fine |= frozen ? frozen_bit : std::uint16_t{0};
    return position;
}

bool is_frozen(const PackedPosition& position) {
    return (position.fine & frozen_bit) != 0;
}

/// Where the body is if its velocity changed evenly from the baseline's, as it does in a fall and nearly in a turn.
PositionSteps guessed_steps(const EntityBaseline& baseline, const std::array<std::int8_t, 3>& velocity,
                            int tick_rate) {
    // A velocity's step is 0.25 m/s, which is 64 steps of position a second. The mean of two halves that.
    constexpr int unit_bits = 8;
    const int steps_per_sum = (32 << unit_bits) * static_cast<int>(baseline.age) / tick_rate;
    PositionSteps steps = steps_of(baseline.sample.position);
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
        steps[axis] += ((baseline.sample.velocity[axis] + velocity[axis]) * steps_per_sum + 128) >> unit_bits;
    }
    return steps;
}

std::uint32_t step_difference(std::int32_t step, std::int32_t guess) {
    constexpr unsigned spare_bits = 32 - position_bits;
    return folded(static_cast<std::int32_t>(static_cast<std::uint32_t>(step - guess) << spare_bits) >> spare_bits);
}

std::uint32_t byte_difference(int value, int before) {
    return folded(static_cast<std::int8_t>(value - before));
}

template <class Byte>
void add_difference(Byte& value, std::uint32_t difference) {
    value = static_cast<Byte>(value + unfolded(difference));
}

/// The bytes that seldom change. They are written only if they differ from the baseline's.
template <class Sample>
auto rare_bytes_of(Sample& sample) {
    return std::array{&sample.warp_count, &sample.detail[0], &sample.detail[1], &sample.detail[2]};
}

/// Calls `visit` with each byte after the position, in the order of a sample that is written whole.
template <class Sample, class Visit>
void for_each_byte(Sample& sample, const Visit& visit) {
    std::apply([&](auto&... bytes) { (visit(bytes), ...); },
               std::tie(sample.velocity[0], sample.velocity[1], sample.velocity[2], sample.yaw, sample.pitch,
                        sample.pose, sample.warp_count, sample.detail[0], sample.detail[1], sample.detail[2]));
}

void write_rarities(BitWriter& out, const PackedEntity& sample, const PackedEntity& before) {
    if (out.put_flag(sample.pose != before.pose)) {
        out.put(static_cast<std::uint32_t>(sample.pose ^ before.pose), small_byte);
    }
    if (out.put_flag(sample.warp_count != before.warp_count || sample.detail != before.detail ||
                     is_frozen(sample.position) != is_frozen(before.position))) {
        out.put_flag(is_frozen(sample.position));
        for (std::size_t place = 0; const std::uint8_t* byte : rare_bytes_of(sample)) {
            if (out.put_flag(*byte != *rare_bytes_of(before)[place])) {
                out.put(*byte, 8);
            }
            ++place;
        }
    }
}

void read_rarities(BitReader& in, PackedEntity& sample) {
    sample.pose ^= in.take_flag() ? in.take<std::uint8_t>(small_byte) : std::uint8_t{0};
    if (in.take_flag()) {
        sample.position = position_with(steps_of(sample.position), in.take_flag());
        for (std::uint8_t* byte : rare_bytes_of(sample)) {
            *byte = in.take_flag() ? in.take<std::uint8_t>(8) : *byte;
        }
    }
}

}  // namespace

void write_position(BitWriter& out, const PackedPosition& position) {
    for (const std::int32_t step : steps_of(position)) {
        out.put(static_cast<std::uint32_t>(step) & ((1U << position_bits) - 1), position_bits);
    }
    out.put_flag(is_frozen(position));
}

PackedPosition read_position(BitReader& in) {
    const PositionSteps steps{in.take<std::int32_t>(position_bits), in.take<std::int32_t>(position_bits),
                              in.take<std::int32_t>(position_bits)};
    return position_with(steps, in.take_flag());
}

void write_sample(BitWriter& out, const PackedEntity& sample, const EntityBaseline& baseline, int tick_rate) {
    if (baseline.age == 0) {
        write_position(out, sample.position);
        for_each_byte(sample, [&out](auto byte) { out.put(static_cast<std::uint8_t>(byte), 8); });
        return;
    }
    const PackedEntity& before = baseline.sample;
    const auto speed_change = [&](int axis) {
        return byte_difference(sample.velocity[axis], before.velocity[axis]);
    };
    out.put_pair(speed_change(0), speed_change(1), small_byte);
    const PositionSteps steps = steps_of(sample.position);
    const PositionSteps guess = guessed_steps(baseline, sample.velocity, tick_rate);
    out.put_pair(step_difference(steps[0], guess[0]), step_difference(steps[1], guess[1]), position_miss);
    if (out.put_flag(speed_change(2) != 0 || steps[2] != guess[2])) {
        out.put(speed_change(2), small_byte);
        out.put(step_difference(steps[2], guess[2]), position_miss);
    }
    out.put_pair(byte_difference(sample.yaw, before.yaw), byte_difference(sample.pitch, before.pitch), small_byte);
    write_rarities(out, sample, before);
}

PackedEntity read_sample(BitReader& in, const EntityBaseline& baseline, int tick_rate) {
    PackedEntity sample = baseline.sample;
    if (baseline.age == 0) {
        sample.position = read_position(in);
        for_each_byte(sample, [&in]<class Byte>(Byte& byte) { byte = in.take<Byte>(8); });
        return sample;
    }
    const auto [x_speed, y_speed] = in.take_pair(small_byte);
    const auto [x_miss, y_miss] = in.take_pair(position_miss);
    const bool has_risen = in.take_flag();
    add_difference(sample.velocity[0], x_speed);
    add_difference(sample.velocity[1], y_speed);
    add_difference(sample.velocity[2], has_risen ? in.take(small_byte) : 0);
    const std::uint32_t z_miss = has_risen ? in.take(position_miss) : 0;
    const PositionSteps guess = guessed_steps(baseline, sample.velocity, tick_rate);
    sample.position =
        position_with({guess[0] + unfolded(x_miss), guess[1] + unfolded(y_miss), guess[2] + unfolded(z_miss)},
                      is_frozen(sample.position));
    const auto [turn, tilt] = in.take_pair(small_byte);
    add_difference(sample.yaw, turn);
    add_difference(sample.pitch, tilt);
    read_rarities(in, sample);
    return sample;
}

}  // namespace breakwater
