#include "shared/net/packing.h"
#include "shared/math/whole_numbers.h"

namespace breakwater {
namespace {

constexpr int fine_bits = 5;
constexpr int fine_mask = (1 << fine_bits) - 1;
constexpr int farthest_step = (1 << 20) - 1;

constexpr float slow_steps_per_metre = 4;
constexpr float slow_steps = 80;
constexpr float fastest_slow_speed = slow_steps / slow_steps_per_metre;

constexpr float event_amount_steps = 16;

constexpr unsigned stance_mask = 15;
constexpr unsigned swim_style_shift = 4;
constexpr unsigned crouched_bit = 64;
constexpr unsigned guarding_bit = 128;

constexpr unsigned team_shift = 6;
constexpr unsigned move_mask = (1U << team_shift) - 1;

std::uint8_t pack_edge(float metres) {
    return nearest_within<std::uint8_t>(metres * crate_edge_steps, 0, UINT8_MAX);
}

float unpack_edge(std::uint8_t steps) {
    return static_cast<float>(steps) / crate_edge_steps;
}

std::array<std::uint8_t, 3> pack_detail(const Entity& entity) {
    const EntityKind kind = kind_of(entity.id);
    if (kind == EntityKind::crate) {
        return {pack_edge(entity.size.x), pack_edge(entity.size.y), pack_edge(entity.size.z)};
    }
    // Move tick and combo share a byte: a hit ends its victim's move, so no player has both.
    return {static_cast<std::uint8_t>((entity.move & move_mask) | unsigned{entity.team} << team_shift),
            entity.move != 0 ? entity.move_tick : entity.combo,
            kind == EntityKind::ball ? pack_edge(entity.size.z) : entity.health};
}

void unpack_detail(const std::array<std::uint8_t, 3>& detail, Entity& entity) {
    const EntityKind kind = kind_of(entity.id);
    if (kind == EntityKind::crate) {
        entity.size = {unpack_edge(detail[0]), unpack_edge(detail[1]), unpack_edge(detail[2])};
        return;
    }
    entity.team = team_or_none(detail[0] >> team_shift);
    entity.move = detail[0] & move_mask;
    (entity.move != 0 ? entity.move_tick : entity.combo) = detail[1];
    if (kind == EntityKind::ball) {
        entity.size = Vec3{1, 1, 1} * unpack_edge(detail[2]);
    } else {
        entity.health = detail[2];
    }
}

std::int8_t pack_speed(float speed) {
    const float slow = std::clamp(speed, -fastest_slow_speed, fastest_slow_speed);
    return nearest_within<std::int8_t>(slow * slow_steps_per_metre + (speed - slow), -INT8_MAX, INT8_MAX);
}

float unpack_speed(float steps) {
    const float slow = std::clamp(steps, -slow_steps, slow_steps);
    return slow / slow_steps_per_metre + (steps - slow);
}

std::uint8_t high_byte(Angle angle) {
    return static_cast<std::uint8_t>((angle + 128) >> 8);
}

std::int8_t within_axis(std::int8_t axis) {
    return std::clamp<std::int8_t>(axis, -full_axis, full_axis);
}

std::int16_t within_pitch(int pitch) {
    return static_cast<std::int16_t>(std::clamp<int>(pitch, -quarter_turn, quarter_turn));
}

}  // namespace

PackedPosition position_at(const PositionSteps& steps) {
    const auto coarse = [](int step) { return static_cast<std::int16_t>(step >> fine_bits); };
    const auto [x, y, z] = steps;
    const int fine = (x & fine_mask) | (y & fine_mask) << fine_bits | (z & fine_mask) << 2 * fine_bits;
    return {coarse(x), coarse(y), coarse(z), static_cast<std::uint16_t>(fine)};
}

PositionSteps steps_of(const PackedPosition& position) {
    const auto steps = [&](int coarse, int axis) {
        return coarse * (1 << fine_bits) + (position.fine >> axis * fine_bits & fine_mask);
    };
    return {steps(position.x, 0), steps(position.y, 1), steps(position.z, 2)};
}

PackedPosition pack(Vec3 position) {
    const auto steps = [](float metres) {
        return nearest_within<int>(metres * position_steps, -farthest_step, farthest_step);
    };
    return position_at({steps(position.x), steps(position.y), steps(position.z)});
}

Vec3 unpack(const PackedPosition& position) {
    const auto [x, y, z] = steps_of(position);
    return Vec3{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)} / position_steps;
}

PackedEntity pack(const Entity& entity) {
    PackedEntity packed{
        .id = entity.id,
        .position = pack(entity.position),
        .warp_count = entity.warp_count,
        .yaw = high_byte(entity.yaw),
        .pitch = static_cast<std::int8_t>(high_byte(static_cast<Angle>(entity.pitch))),
        .pose = static_cast<std::uint8_t>(
            static_cast<unsigned>(entity.stance) | static_cast<unsigned>(entity.swim_style) << swim_style_shift |
            (entity.crouched ? crouched_bit : 0U) | (entity.guarding ? guarding_bit : 0U)),
        .detail = pack_detail(entity)};
    packed.position.fine |= entity.frozen ? frozen_bit : std::uint16_t{0};
    for (int axis = 0; axis < 3; ++axis) {
        packed.velocity[axis] = pack_speed(entity.velocity[axis]);
    }
    return packed;
}

Entity unpack(const PackedEntity& entity) {
    const unsigned stance = entity.pose & stance_mask;
    Entity whole{.id = entity.id,
                 .warp_count = entity.warp_count,
                 .position = unpack(entity.position),
                 .velocity = {unpack_speed(entity.velocity[0]), unpack_speed(entity.velocity[1]),
                              unpack_speed(entity.velocity[2])},
                 .yaw = static_cast<Angle>(entity.yaw << 8U),
                 .pitch = within_pitch(entity.pitch * 256),
                 .stance = stance < enum_names(Stance{}).size() ? static_cast<Stance>(stance) : Stance::idle,
                 .swim_style = static_cast<SwimStyle>(entity.pose >> swim_style_shift & 3U),
                 .crouched = (entity.pose & crouched_bit) != 0,
                 .guarding = (entity.pose & guarding_bit) != 0,
                 .frozen = (entity.position.fine & frozen_bit) != 0};
    unpack_detail(entity.detail, whole);
    return whole;
}

void erase_team_and_combo(PackedEntity& entity) {
    if (kind_of(entity.id) != EntityKind::crate) {
        entity.detail[0] &= move_mask;
        entity.detail[1] = entity.detail[0] != 0 ? entity.detail[1] : std::uint8_t{0};
    }
}

PackedInput pack(const Input& input, std::uint16_t predicted_hash) {
    return {.press_counts = input.press_counts,
            .yaw = input.yaw,
            .pitch = input.pitch,
            .view_delay = input.view_delay,
            .predicted_hash = predicted_hash,
            .forward = input.forward,
            .right = input.right,
            .up = input.up,
            .held = input.held};
}

Input unpack(const PackedInput& input) {
    return {.forward = within_axis(input.forward),
            .right = within_axis(input.right),
            .up = within_axis(input.up),
            .held = input.held,
            .yaw = input.yaw,
            .pitch = within_pitch(input.pitch),
            .press_counts = input.press_counts,
            .view_delay = input.view_delay};
}

PackedSplash pack(const Splash& splash, int age) {
    return {splash.owner,
            splash.surface,
            splash.x,
            splash.y,
            splash.velocity,
            splash.radius,
            static_cast<std::uint8_t>(age)};
}

Splash unpack(const PackedSplash& splash) {
    return {splash.owner, splash.surface, splash.x, splash.y, splash.velocity, splash.radius};
}

PackedEvent pack(const Event& event) {
    return {.position = pack(event.position),
            .owner = event.owner,
            .other = event.other,
            .amount = nearest_within<std::uint16_t>(event.amount * event_amount_steps, 0, UINT16_MAX),
            .kind = static_cast<std::uint8_t>(event.kind)};
}

Event unpack(const PackedEvent& event) {
    return {.kind = event.kind < event_kind_count ? static_cast<EventKind>(event.kind) : EventKind::footstep,
            .owner = event.owner,
            .other = event.other,
            .position = unpack(event.position),
            .amount = static_cast<float>(event.amount) / event_amount_steps};
}

}  // namespace breakwater
