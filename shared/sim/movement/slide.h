// Moving a box through the solids: the steps that every way of moving is built from.
#pragma once

#include <optional>

#include "shared/sim/movement/body.h"
#include "shared/sim/movement/solids.h"

namespace breakwater {

/// A falling body lands on a floor this near its feet, in m.
constexpr float landing_reach = 0.01F;

struct SlideOptions {
    float step_height = 0;
    /// The normal of the floor that a walking body is on. It follows floors, and meets all else as upright walls.
    std::optional<Vec3> floor;
    /// What the body's own effort added to its velocity in this tick. That part cannot carry it up a steep slope.
    Vec3 steering;
};

/// Moves a body by its velocity for `seconds`, sliding along what it meets. Its velocity loses what went into them.
void slide(const Solids& solids, Body& body, float seconds, const SlideOptions& options = {});

/// Moves a body by `motion`, sliding likewise, and leaves its velocity alone.
void shift(const Solids& solids, Body& body, Vec3 motion);

struct Floor {
    float drop = 0;  ///< How far below the feet it is, in m. Exactly 0 for a body that already rests on it.
    Vec3 normal;
    EntityId with = no_entity;
    float further = 0;  ///< For a body that would rest on a steep slope: how much lower the floor at its foot is.
};

/// The floor within `reach` below a body. Steep slopes that hold it still between them count as a level one.
std::optional<Floor> find_floor(const Solids& solids, const Body& body, float reach);

/// `vector` with the same heading and length, in the plane of a floor.
Vec3 turned_along(Vec3 vector, Vec3 floor_normal);

/// `vector` without its part along `normal`.
constexpr Vec3 clipped(Vec3 vector, Vec3 normal) {
    return vector - normal * dot(vector, normal);
}

/// Frees a body that rounding has left just inside the level. If no small move does, it goes back to `start`.
void keep_out_of_level(const Solids& solids, Body& body, Vec3 start, bool plane);

}  // namespace breakwater
