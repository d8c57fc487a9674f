#include "client/render/gl/level_model.h"

#include <algorithm>

namespace breakwater::render {

static_assert(sizeof(LevelVertex) == 32);
constexpr std::initializer_list<Attribute> level_vertex_layout{
    {3}, {3}, {4, GL_UNSIGNED_BYTE}, {4, GL_UNSIGNED_BYTE}};

LevelModel::LevelModel(const GameMap& map)
    : scenery_(load_scenery(map.text, map.name)),
      materials_(materials_of(scenery_)),
      bounds_(solid_bounds(scenery_)),
      light_(bake_light(scenery_, materials_)),
      light_texture_(TextureUnit::light_volume,
                     {GL_TEXTURE_3D, false, light_.size[0], light_.size[1], light_.size[2]}, light_.cells.data()),
      mesh_(level_vertex_layout),
      section_mesh_(level_vertex_layout) {
    light_.cells = std::vector<LightVolume::Cell>();
    LevelMesh built = build_level_mesh(map.level, scenery_, materials_);
    mesh_.set(built.vertices, built.indices);
    chunks_ = std::move(built.chunks);
}

void LevelModel::draw(const Program& program, const Selection& selection, DrawCounts& tally) {
    const Frustum frustum(selection.view_projection);
    program.use();
    in_sight_.clear();
    for (const MeshChunk& chunk : chunks_) {
        if (chunk.is_glass != selection.glass || chunk.device >= std::ssize(selection.device_offsets)) {
            continue;
        }
        const Vec3 offset = chunk.device < 0 ? Vec3{} : selection.device_offsets[chunk.device];
        if (!frustum.sees(chunk.bounds.moved(offset))) {
            continue;
        }
        if (offset == Vec3{}) {
            in_sight_.emplace_back(distance_to(chunk.bounds, selection.eye), &chunk);
        } else {
            program.set("offset", offset);
            mesh_.draw(tally, chunk.index_count, chunk.first_index);
        }
    }
    std::ranges::sort(in_sight_);
    counts_.clear();
    offsets_.clear();
    for (const auto& [distance, chunk] : in_sight_) {
        counts_.push_back(chunk->index_count);
        offsets_.push_back(Mesh::offset_of(chunk->first_index));
    }
    program.set("offset", Vec3{});
    mesh_.draw_ranges(tally, counts_, offsets_);
}

void LevelModel::draw_section(const Program& program, float y, std::span<const Vec3> device_offsets,
                              DrawCounts& tally) {
    build_section(scenery_, materials_, device_offsets, y, section_);
    section_mesh_.set(section_.vertices, section_.indices);
    program.use();
    program.set("offset", Vec3{});
    section_mesh_.draw(tally, section_.indices.size());
}

}  // namespace breakwater::render
