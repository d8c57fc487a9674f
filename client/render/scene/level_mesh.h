#pragma once

#include <vector>

#include "client/render/scene/materials.h"
#include "shared/world/scenery.h"

namespace breakwater::render {

/// As world.vert reads it.
struct LevelVertex {
    Vec3 position;
    Vec3 normal;
    Material material;
    std::uint8_t padding = 0;
};

/// A run of triangles that are near each other, and are culled together.
struct MeshChunk {
    Box bounds;
    int device = -1;
    bool is_glass = false;
    int first_index = 0;
    int index_count = 0;
};

struct LevelMesh {
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MeshChunk> chunks;
};

/// One for each of the scenery's textures.
std::vector<Material> materials_of(const Scenery& scenery);

/// Leaves out a liquid's top, which the water draws. A liquid's side that meets the air, as in a waterfall, becomes
/// a pane.
LevelMesh build_level_mesh(const Level& level, const Scenery& scenery, std::span<const Material> materials);

/// Replaces `mesh` with the faces that close each solid which the plane at `y` cuts, as seen from -Y.
void build_section(const Scenery& scenery, std::span<const Material> materials,
                   std::span<const Vec3> device_offsets, float y, LevelMesh& mesh);

/// The bounds of the solid polygons. An empty box at the origin if there are none.
Box solid_bounds(const Scenery& scenery);

}  // namespace breakwater::render
