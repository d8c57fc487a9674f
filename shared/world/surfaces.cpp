// Brushes that do more than stop a body: ladders, slick floors and currents.
#include <algorithm>

#include "shared/world/level_parts.h"

namespace breakwater {
namespace mapfile {
namespace {

/// Units per second. As in Quake 2, a swimmer can just hold their place against it.
constexpr double usual_current_speed = 96;

Vec3 current_of(Source& source, const MapEntity& entity, const ConvexPiece& piece) {
    if (class_info(entity).role == EntityRole::current) {
        return source.direction(entity) *
               metres(source.number_or(entity, "speed", usual_current_speed, speed_range));
    }
    return piece.brush != nullptr ? flow_of(source.file(), *piece.brush) * metres(usual_current_speed) : Vec3{};
}

}  // namespace

void add_surfaces(const Source& source, const MapEntity& entity, const ConvexPiece& piece,
                  std::vector<Brush>& surfaces) {
    if (blocking_layers(piece.substance) == 0) {
        return;
    }
    if (entity.class_name == "func_ladder" || (piece.brush != nullptr && is_ladder(source.file(), *piece.brush))) {
        surfaces.push_back(piece.to_brush(layer_ladder));
    }
    for (const PieceSide& side : piece.sides) {
        const bool may_be_floor = side.face == nullptr || side.normal.z > 0;
        if (!may_be_floor || !is_slick(source.file(), piece.face_of(side))) {
            continue;
        }
        for (std::size_t i = 2; i < side.corners.size(); ++i) {
            const PieceSide triangle{{side.corners[0], side.corners[i - 1], side.corners[i]}, side.normal};
            surfaces.push_back(brush_of({&triangle, 1}, layer_slick));
        }
    }
}

void CurrentList::add(Source& source, const MapEntity& entity, const ConvexPiece& piece) {
    const Vec3 velocity = current_of(source, entity, piece);
    if (velocity == Vec3{}) {
        return;
    }
    auto found = std::ranges::find_if(brushes_, [velocity](const auto& each) { return each.first == velocity; });
    if (found == brushes_.end()) {
        source.report().check_count(entity.line, brushes_.size() + 1, max_level_currents, "different currents");
        found = brushes_.insert(found, {velocity, {}});
    }
    found->second.push_back(piece.to_brush(layer_trigger));
}

std::vector<Current> CurrentList::currents() const {
    std::vector<Current> currents;
    currents.reserve(brushes_.size());
    for (const auto& [velocity, brushes] : brushes_) {
        currents.push_back({BrushSet(brushes), velocity});
    }
    return currents;
}

}  // namespace mapfile

Vec3 current_at(const Level& level, const Box& body) {
    const Box felt = body.moved({0, 0, -underfoot_reach});
    for (const Current& current : level.currents) {
        if (current.brushes.bounds().overlaps(felt) && current.brushes.overlaps(felt, layer_trigger)) {
            return current.velocity;
        }
    }
    return {};
}

}  // namespace breakwater
