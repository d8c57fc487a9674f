#include "client/render/scene/level_mesh.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <tuple>

namespace breakwater::render {
namespace {

constexpr float chunk_size = 12;

Box bounds_of(std::span<const Vec3> points) {
    Box box{points.front(), points.front()};
    for (const Vec3 point : points) {
        box = box.joined({point, point});
    }
    return box;
}

void add_fan(LevelMesh& mesh, std::span<const Vec3> corners, Vec3 normal, const Material& material,
             bool reversed = false) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        mesh.vertices.push_back(
            {corners[reversed ? corners.size() - 1 - index : index], reversed ? -normal : normal, material});
    }
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
    }
}

Vec3 middle_of(std::span<const Vec3> points) {
    return std::accumulate(points.begin(), points.end(), Vec3{}) / static_cast<float>(points.size());
}

std::optional<Material> open_side_material(const Level& level, const Box& solids, Vec3 middle, Vec3 normal) {
    const auto liquid_at = [&](Vec3 point) {
        return std::ranges::find_if(
            level.liquids, [point](const Liquid& each) { return each.brushes.contains(point, layer_water); });
    };
    const Vec3 outside = middle + normal * 0.05F;
    const auto own = liquid_at(middle - normal * 0.01F);
    const bool is_open = normal.z < 0.7F && solids.contains(outside) &&
                         !level.brushes.contains(outside, layer_solid) && liquid_at(outside) == level.liquids.end();
    return is_open && own != level.liquids.end() ? std::optional(look_of(own->kind).side) : std::nullopt;
}

void add_crossings(std::span<const Vec3> corners, Vec3 offset, float y, std::vector<Vec3>& crossings) {
    Vec3 from = corners.back() + offset;
    for (const Vec3 corner : corners) {
        const Vec3 to = corner + offset;
        if ((from.y < y) != (to.y < y)) {
            crossings.push_back(lerp(from, to, (y - from.y) / (to.y - from.y)));
        }
        from = to;
    }
}

/// A brush is convex, so the points where its edges cross the plane need only be put in order around their middle.
void add_cap(LevelMesh& mesh, std::vector<Vec3>& crossings, Material material) {
    const Vec3 middle = middle_of(crossings);
    std::ranges::sort(crossings, {},
                      [middle](Vec3 point) { return std::atan2(point.z - middle.z, point.x - middle.x); });
    // A cap is inside a solid, where no light reaches, so make it glow.
    material.colour = material.colour.toward(rgb(0x141c30), 0.62F);
    material.glow = 255;
    add_fan(mesh, crossings, {0, -1, 0}, material);
}

}  // namespace

std::vector<Material> materials_of(const Scenery& scenery) {
    std::vector<Material> materials(scenery.textures.size());
    std::ranges::transform(scenery.textures, materials.begin(), material_for);
    return materials;
}

LevelMesh build_level_mesh(const Level& level, const Scenery& scenery, std::span<const Material> materials) {
    const Box solids = solid_bounds(scenery);
    using Key = std::tuple<int, bool, int, int, int>;
    std::map<Key, std::vector<std::pair<const Polygon*, Material>>> groups;
    for (const Polygon& polygon : scenery.polygons) {
        const Vec3 middle = middle_of(scenery.vertices_of(polygon));
        std::optional<Material> material;
        if (polygon.kind == PolygonKind::liquid) {
            material = open_side_material(level, solids, middle, polygon.normal);
        } else if (polygon.kind != PolygonKind::sky) {
            material = polygon.kind == PolygonKind::portal ? portal_material : materials[polygon.texture];
        }
        if (material) {
            const auto cell = [&](int axis) {
                return polygon.device < 0 ? static_cast<int>(std::floor(middle[axis] / chunk_size)) : 0;
            };
            groups[{polygon.device, material->is_glass(), cell(0), cell(1), cell(2)}].emplace_back(&polygon,
                                                                                                   *material);
        }
    }
    LevelMesh mesh;
    for (const auto& [key, faces] : groups) {
        MeshChunk chunk{bounds_of(scenery.vertices_of(*faces.front().first)), std::get<0>(key), std::get<1>(key),
                        static_cast<int>(mesh.indices.size())};
        for (const auto& [polygon, material] : faces) {
            const std::span corners = scenery.vertices_of(*polygon);
            chunk.bounds = chunk.bounds.joined(bounds_of(corners));
            add_fan(mesh, corners, polygon->normal, material);
            if (polygon->two_sided) {
                add_fan(mesh, corners, polygon->normal, material, true);
            }
        }
        chunk.index_count = static_cast<int>(mesh.indices.size()) - chunk.first_index;
        mesh.chunks.push_back(chunk);
    }
    return mesh;
}

void build_section(const Scenery& scenery, std::span<const Material> materials,
                   std::span<const Vec3> device_offsets, float y, LevelMesh& mesh) {
    mesh.vertices.clear();
    mesh.indices.clear();
    std::vector<Vec3> crossings;
    for (std::size_t index = 0; index < scenery.polygons.size(); ++index) {
        const Polygon& polygon = scenery.polygons[index];
        if (polygon.kind == PolygonKind::solid && polygon.brush >= 0) {
            add_crossings(scenery.vertices_of(polygon),
                          polygon.device < 0 ? Vec3{} : device_offsets[polygon.device], y, crossings);
        }
        const bool ends_brush =
            index + 1 == scenery.polygons.size() || scenery.polygons[index + 1].brush != polygon.brush;
        if (ends_brush && !crossings.empty()) {
            if (!materials[polygon.texture].is_glass()) {
                add_cap(mesh, crossings, materials[polygon.texture]);
            }
            crossings.clear();
        }
    }
}

Box solid_bounds(const Scenery& scenery) {
    std::optional<Box> all;
    for (const Polygon& polygon : scenery.polygons) {
        if (polygon.kind == PolygonKind::solid) {
            const Box box = bounds_of(scenery.vertices_of(polygon));
            all = all.value_or(box).joined(box);
        }
    }
    return all.value_or(Box{});
}

}  // namespace breakwater::render
