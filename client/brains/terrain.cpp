#include "client/brains/terrain.h"

#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

constexpr float stride = 1;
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
    return floor.hit() ? Landing::floor : Landing::harm;
}

Way Terrain::way(Vec3 direction, float distance, Daring daring) const {
    const float step = tuning_.move.step_height + stride / 4;
    const float jump = jump_height(tuning_, tuning_.move.jump_speed);
    Way way = Way::open;
    Vec3 feet = feet_;
    if (Vec3 below = feet; settle(below) == Landing::floor && feet.z - below.z < jump + step) {
        feet = below;
    }
    for (int strides = 0; static_cast<float>(strides) * stride < distance; ++strides) {
        const float floor_height = feet.z;
        const auto cross_at = [&](float height) {
            const Vec3 raised = feet + upward(height * free_share(feet, upward(height)));
            const bool is_free = free_share(raised, direction * stride) == 1;
            feet = is_free ? raised + direction * stride : feet;
            return is_free;
        };
        if (!cross_at(step)) {
            if (!cross_at(jump)) {
                return Way::closed;
            }
            way = Way::needs_jump;
        }
        const Landing landing = settle(feet);
        if (landing != Landing::floor) {
            return landing == Landing::water && daring.water ? way : Way::closed;
        }
        if (floor_height - feet.z > daring.drop) {
            return Way::closed;
        }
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
    const bool can_climb = free_share(beside + leap * free_share(beside, leap), direction * stride) == 1;
    return can_climb ? std::optional(distance) : std::nullopt;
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
