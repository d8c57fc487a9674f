#include "client/render/scene/moment.h"

#include <algorithm>

#include "shared/sim/devices/device_motion.h"
#include "shared/sim/movement/body.h"

namespace breakwater::render {
namespace {

/// Extrapolate no further than this, or a stalled game would carry the eye through a wall.
constexpr Seconds longest_carry = 0.04;

/// Where a device that is absent is drawn: far under any level.
constexpr Vec3 out_of_sight{0, 0, -16 * max_level_coordinate};

}  // namespace

Moment::Moment(const Frame& frame)
    : world_(frame.world),
      staging_(&frame.staging),
      age_(static_cast<float>(std::clamp(frame.world_age, 0.0, longest_carry))),
      tick_fraction_(world_->fraction + age_ / tuning().dt()),
      device_offsets_(level().devices.size()) {
    const std::size_t known = std::min(device_offsets_.size(), world_->devices.size());
    for (std::size_t index = 0; index < known; ++index) {
        const Device& device = level().devices[index];
        if (is_absent(device, world_->devices[index])) {
            device_offsets_[index] = out_of_sight;
        } else if (is_mover(device.kind)) {
            const float ticks = tick_fraction_ - (world_->device_delays.empty() ? 0 : world_->device_delays[index]);
            const float whole = std::floor(ticks);
            device_offsets_[index] = device_offset(device, world_->devices[index], tuning(),
                                                   world_->tick + static_cast<Tick>(whole), ticks - whole);
        }
    }
}

Colour Moment::colour_of(EntityId player) const {
    if (const Entity* body = find_by_id(world_->entities, player); body != nullptr && body->team != no_team) {
        return colour_of_team(body->team);
    }
    const auto kit = std::ranges::find(staging_->kits, player, &Kit::player);
    return rgb(kit != staging_->kits.end() ? kit->rgb : worn_colour(player));
}

Vec3 Moment::feet_of(const Entity& entity) const {
    return entity.position + (entity.id == world_->self ? world_->eye_velocity : entity.velocity) * age_;
}

Vec3 Moment::eye_of(const Entity& player) const {
    if (player.id == world_->self) {
        return world_->eye + world_->eye_velocity * age_;
    }
    return feet_of(player) + Vec3{0, 0, player.crouched ? tuning().body.crouch_eye : tuning().body.eye};
}

Box Moment::box_of(const Entity& entity) const {
    const bool is_player = kind_of(entity.id) == EntityKind::player;
    return Box::standing_on(feet_of(entity), is_player ? body_size(tuning(), entity.crouched) : entity.size);
}

SweepHit Moment::cast(Vec3 from, Vec3 motion, float radius) const {
    const Box ball = Box{from, from}.grown(radius);
    const Box path = ball.joined(ball.moved(motion)).grown(sweep_skin);
    SweepHit first = level().brushes.sweep(ball, motion, layer_solid);
    for (std::size_t index = 0; index < device_offsets_.size(); ++index) {
        const Device& device = level().devices[index];
        if (is_mover(device.kind) && device.reach.overlaps(path)) {
            const SweepHit hit = device.brushes.sweep(ball.moved(-device_offsets_[index]), motion, layer_solid);
            first = hit.fraction < first.fraction ? hit : first;
        }
    }
    return first;
}

std::optional<Immersion> Moment::liquid_at(Vec3 point, float height) const {
    return world_->water->immersion(point, height, world_->tick);
}

float Moment::level_of(const Surface& surface) const {
    return surface.origin.z + world_->water->tide(surface.liquid, world_->tick, tick_fraction_);
}

}  // namespace breakwater::render
