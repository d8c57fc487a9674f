#include "shared/brains/terrain.h"

#include "shared/sim/devices/device_motion.h"
#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

constexpr float stride_length = 1;
constexpr float deepest_look = 24;
constexpr float furthest_shore = 60;
constexpr float steepest_floor_normal = 0.7F;

Vec3 upward(float height) {
    return {0, 0, height};
}

float jump_height(const Tuning& tuning, float speed) {
    return std::min(speed * speed / (2 * std::max(tuning.move.gravity, 1.0F)), deepest_look);
}

const Liquid* liquid_at(const Level& level, Vec3 point) {
    const auto found = std::ranges::find_if(
        level.liquids, [point](const Liquid& liquid) { return liquid.brushes.contains(point, layer_water); });
    return found == level.liquids.end() ? nullptr : &*found;
}

}  // namespace

Terrain::Terrain(const Situation& situation)
    : level_(*situation.level),
      tuning_(situation.rules->tuning),
      state_(situation.state),
      feet_(situation.self->position),
      // A little slim, so that a wall which the bot is brushing does not close every way.
      size_{tuning_.body.width * 0.9F, tuning_.body.width * 0.9F, tuning_.body.height * 0.75F} {}

/// Doors and lifts are left out, as a route expects them to move for the bot.
SweepHit Terrain::sweep(Vec3 feet, Vec3 motion) const {
    const Box body = body_at(feet);
    SweepHit first = level_.brushes.sweep(body, motion, blocks_players);
    if (state_ == nullptr) {
        return first;
    }
    for_each_device_near(level_, body.joined(body.moved(motion * first.fraction)), [&](int index) {
        const Device& device = level_.devices[index];
        const DeviceState& state = state_->devices[index];
        if ((device.kind == DeviceKind::bobbing || device.kind == DeviceKind::train) && !is_absent(device, state)) {
            const Vec3 offset = device_offset(device, state, tuning_, state_->tick);
            const SweepHit hit = device.brushes.sweep(body.moved(-offset), motion, blocks_players);
            first = hit.fraction < first.fraction ? hit : first;
        }
    });
    return first;
}

float Terrain::free_share(Vec3 feet, Vec3 motion) const {
    return sweep(feet, motion).fraction;
}

Terrain::Landing Terrain::settle(Vec3& feet) const {
    const SweepHit floor = sweep(feet, upward(-deepest_look));
    feet.z -= deepest_look * floor.fraction;
    if (const Liquid* liquid = liquid_at(level_, feet + upward(0.1F))) {
        if (liquid->kind != LiquidKind::water) {
            return Landing::harm;
        }
        if (liquid_at(level_, feet + upward(tuning_.swim.level * 0.8F)) != nullptr) {
            return Landing::water;
        }
    }
    return floor.hit() && floor.normal.z > steepest_floor_normal ? Landing::floor : Landing::harm;
}

std::optional<Vec3> Terrain::floor_under(Vec3 feet) const {
    return settle(feet) == Landing::floor ? std::optional(feet) : std::nullopt;
}

bool Terrain::is_perilous_under(Vec3 feet) const {
    const float height = feet.z;
    const Landing landing = settle(feet);
    if (landing == Landing::water) {
        const Box column{body_at(feet).low, body_at({feet.x, feet.y, height}).high};
        return current_at(level_, column) != Vec3{};
    }
    // A slope that is too steep to stand on does no harm in itself.
    return landing == Landing::harm &&
           (height - feet.z > deepest_look - 1 || liquid_at(level_, feet + upward(0.1F)) != nullptr);
}

std::optional<Stride> Terrain::stride(Vec3 feet, Vec3 motion, Daring daring) const {
    const auto crossed_at = [&](float height) {
        const Vec3 raised = feet + upward(height * free_share(feet, upward(height)));
        return free_share(raised, motion) == 1 ? std::optional(raised + motion) : std::nullopt;
    };
    // A stride may take in two stairs.
    const std::optional<Vec3> stepped = crossed_at(tuning_.move.step_height + length(motion) / 4);
    std::optional<Vec3> end = stepped ? stepped : crossed_at(jump_height(tuning_, tuning_.move.jump_speed));
    if (!end) {
        return std::nullopt;
    }
    const Landing landing = settle(*end);
    const bool dares = landing == Landing::water ? daring.water : feet.z - end->z <= daring.drop;
    if (landing == Landing::harm || !dares) {
        return std::nullopt;
    }
    const bool is_wet = landing == Landing::water;
    return Stride{is_wet ? feet + motion : *end, !stepped, is_wet};
}

Way Terrain::way(Vec3 direction, float distance, Daring daring) const {
    Way way = Way::open;
    Stride last{feet_};
    for (int strides = 0; static_cast<float>(strides) * stride_length < distance && !last.is_wet; ++strides) {
        const std::optional<Stride> next = stride(last.feet, direction * stride_length, daring);
        if (!next) {
            return Way::closed;
        }
        way = next->jumps ? Way::needs_jump : way;
        last = *next;
    }
    return way;
}

std::optional<Vec3> Terrain::far_side_of_gap(Vec3 way) const {
    constexpr int longest_leap = 8;  // In strides. The 2D game cannot strafe, and takes half.
    constexpr float greatest_step = 1.25F;
    const Vec3 stride = normalized(way) * stride_length;
    const Vec3 raised = feet_ + upward(greatest_step);
    const auto floor_at = [&](int strides) {
        const std::optional<Vec3> floor = floor_under(raised + stride * static_cast<float>(strides));
        return floor && floor->z > feet_.z - 2 * greatest_step ? floor : std::nullopt;
    };
    if (length(way) < 3 * stride_length || floor_at(2)) {
        return std::nullopt;
    }
    for (int strides = 4; strides <= longest_leap / (tuning_.plane ? 2 : 1); ++strides) {
        // A stride in from the edge leaves room to stop.
        if (const std::optional<Vec3> floor = floor_at(strides); floor && floor_at(strides - 1)) {
            return free_share(raised, stride * static_cast<float>(strides)) == 1 ? floor : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> Terrain::bank_within_leap(Vec3 direction) const {
    const Vec3 leap = upward(jump_height(tuning_, tuning_.swim.jump_speed));
    const Vec3 peak = feet_ + leap;
    // Only in three dimensions can it strafe to gain speed.
    const Vec3 reach = direction * ((tuning_.plane ? 2.0F : 4.0F) * stride_length);
    if (free_share(feet_, leap) < 1 || free_share(peak, reach) < 1) {
        return std::nullopt;
    }
    const std::optional<Vec3> floor = floor_under(peak + reach);
    return floor && floor->z > feet_.z ? floor : std::nullopt;
}

std::optional<float> Terrain::shore(Vec3 direction) const {
    const SweepHit bank = sweep(feet_, direction * furthest_shore);
    const float distance = furthest_shore * bank.fraction;
    if (!bank.hit()) {
        return std::nullopt;
    }
    if (bank.normal.z > steepest_floor_normal) {
        return distance;
    }
    const Vec3 beside = feet_ + direction * distance;
    const Vec3 leap = upward(jump_height(tuning_, tuning_.swim.jump_speed) + tuning_.move.step_height / 2);
    // The bank must be deep enough to land on, or the bot would leap over a rock for ever.
    const Vec3 inland = direction * (3 * stride_length);
    Vec3 feet = beside + leap * free_share(beside, leap);
    const float share = free_share(feet, inland);
    feet += inland * share;
    return share > 0.3F && settle(feet) == Landing::floor ? std::optional(distance) : std::nullopt;
}

bool Terrain::is_submerged() const {
    return liquid_at(level_, feet_ + upward(tuning_.swim.level + 1)) != nullptr;
}

float Terrain::room(Vec3 direction, float distance) const {
    return distance * free_share(feet_ + upward(tuning_.move.step_height), direction * distance);
}

std::optional<Vec3> Terrain::somewhere_wet(Random& random) const {
    if (level_.liquids.empty()) {
        return std::nullopt;
    }
    const Liquid& liquid = level_.liquids[random.below(static_cast<int>(level_.liquids.size()))];
    const Box& part = liquid.parts[random.below(static_cast<int>(liquid.parts.size()))];
    const Vec3 surface{random.between(part.low.x, part.high.x),
                       tuning_.plane ? feet_.y : random.between(part.low.y, part.high.y), part.high.z};
    Vec3 feet = surface + upward(0.1F);
    const bool is_open = !level_.brushes.overlaps(Box::standing_on(feet, size_), blocks_players);
    return is_open && settle(feet) == Landing::water ? std::optional(surface) : std::nullopt;
}

}  // namespace breakwater
