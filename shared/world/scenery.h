// A map as the renderer sees it. A server never builds this.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/math/vec3.h"
#include "shared/world/sky.h"

namespace breakwater {

enum class PolygonKind : std::uint8_t {
    solid,
    sky,
    liquid,  ///< A face of one of the level's liquids, at its rest level.
    portal,  ///< Drawn like a liquid, but nobody swims in it: the surface of a teleporter.
};

/// A flat, convex polygon, counter-clockwise as seen from outside. Invisible faces are left out.
struct Polygon {
    std::uint32_t first_vertex = 0;
    std::uint32_t vertex_count = 0;
    Vec3 normal;
    int texture = 0;  ///< An index into Scenery::textures.
    int device = -1;  ///< The index of the mover in Level::devices whose offset it takes, or -1.
    PolygonKind kind = PolygonKind::solid;
    bool two_sided = false;  ///< A triangle of a patch, which has no inside.
    int brush = -1;          ///< A number that the faces of one brush share, and they are adjacent. -1 for a patch.
};

struct Light {
    Vec3 position;
    Vec3 colour{1, 1, 1};  ///< Its brightest channel is 1.
    float range = 0;       ///< Metres at which it has faded to nothing.
};

struct Scenery {
    std::vector<std::string> textures;  ///< Their names, in lower case.
    std::vector<Vec3> vertices;
    std::vector<Polygon> polygons;
    std::vector<Light> lights;
    Sky sky;

    [[nodiscard]] std::span<const Vec3> vertices_of(const Polygon& polygon) const {
        return {vertices.data() + polygon.first_vertex, polygon.vertex_count};
    }
};

/// Takes the same text as load_level(). Throws InputError.
Scenery load_scenery(std::string_view text, std::string_view file_name);

}  // namespace breakwater
