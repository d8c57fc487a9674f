#pragma once

#include <optional>
#include <vector>

#include "client/render/frame.h"
#include "client/render/scene/colour.h"

namespace breakwater::render {

/// A world view extrapolated to the instant of a frame, with the queries that drawing needs.
class Moment {
public:
    /// The frame's world must have a map, rules and water. The frame must outlive this.
    explicit Moment(const Frame& frame);

    [[nodiscard]] const WorldView& world() const { return *world_; }
    [[nodiscard]] const Level& level() const { return world_->map->level; }
    [[nodiscard]] const Tuning& tuning() const { return world_->rules->tuning; }
    [[nodiscard]] const Staging& staging() const { return *staging_; }

    /// Null if the map has no ball.
    [[nodiscard]] const Entity* ball() const { return find_by_id(world_->entities, ball_id); }

    /// What a player wears.
    [[nodiscard]] Colour colour_of(EntityId player) const;

    /// Where a body's feet are now.
    [[nodiscard]] Vec3 feet_of(const Entity& entity) const;
    [[nodiscard]] Vec3 eye_of(const Entity& player) const;
    [[nodiscard]] Box box_of(const Entity& entity) const;

    /// How far each of the level's devices stands from where the map draws it.
    [[nodiscard]] const std::vector<Vec3>& device_offsets() const { return device_offsets_; }

    /// Sweeps a box of half size `radius` until it meets a wall or a mover.
    [[nodiscard]] SweepHit cast(Vec3 from, Vec3 motion, float radius = 0) const;

    /// The highest liquid that meets the upright line from `point` to `height` above it.
    [[nodiscard]] std::optional<Immersion> liquid_at(Vec3 point, float height = 0) const;

    /// The height of a surface at rest, with its tide.
    [[nodiscard]] float level_of(const Surface& surface) const;

private:
    const WorldView* world_;
    const Staging* staging_;
    float age_;
    float tick_fraction_;
    std::vector<Vec3> device_offsets_;
};

}  // namespace breakwater::render
