#include "shared/brains/terrain.h"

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
      feet_(situation.self->position),
      // A little slim, so that a wall which the bot is brushing does not close every way.
      size_{tuning_.body.width * 0.9F, tuning_.body.width * 0.9F, tuning_.body.height * 0.75F} {}

float Terrain::free_share(Vec3 feet, Vec3 motion) const {
    return level_.brushes.sweep(Box::standing_on(feet, size_), motion, blocks_players).fraction;
}

Terrain::Landing Terrain::settle(Vec3& feet) const {
    const SweepHit floor =
        level_.brushes.sweep(Box::standing_on(feet, size_), upward(-deepest_look), blocks_players);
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

std::optional<float> Terrain::shore(Vec3 direction) const {
    const SweepHit bank =
        level_.brushes.sweep(Box::standing_on(feet_, size_), direction * furthest_shore, blocks_players);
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
