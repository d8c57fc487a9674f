// The ball's place, and the goals.
#include "shared/world/level_parts.h"

namespace breakwater {
namespace mapfile {
namespace {

void read_ball(Source& source, const MapEntity& entity, Level& level) {
    const Vec3 centre = source.origin(entity);
    if (level.ball) {
        source.warn(entity, "a map has one ball, so this one is left out");
        return;
    }
    if (level.brushes.overlaps({centre, centre}, blocks_players)) {
        source.warn(entity, "it starts inside a brush");
    }
    level.ball = centre;
}

void read_goal(Source& source, const MapEntity& entity, Level& level) {
    constexpr std::size_t max_goal_brushes = 64;
    const std::optional<double> team = source.number(entity, "team", {1, 2});
    std::vector<Brush> brushes;
    source.for_each_piece(entity, [&](const ConvexPiece& piece) {
        brushes.push_back(piece.to_brush(layer_trigger));
        source.report().check_count(entity.line, brushes.size(), max_goal_brushes, "brushes in a goal");
    });
    if (team != 1 && team != 2) {
        source.warn(entity, "its team must be 1 or 2, the one that defends it, so it is left out");
    } else if (brushes.empty()) {
        source.warn(entity, "it has no brush, so it is left out");
    } else {
        level.goals.push_back({static_cast<std::uint8_t>(*team), BrushSet(brushes)});
        source.report().check_count(entity.line, level.goals.size(), max_level_goals, "goals");
    }
}

}  // namespace

void read_ball_and_goals(Source& source, Level& level) {
    for (const MapEntity* entity : source.entities()) {
        const EntityRole role = class_info(*entity).role;
        if (role == EntityRole::ball) {
            read_ball(source, *entity, level);
        } else if (role == EntityRole::goal) {
            read_goal(source, *entity, level);
        }
    }
}

}  // namespace mapfile

bool Goal::is_entered(Vec3 from, Vec3 to) const {
    return volume.contains(to, layer_trigger) || volume.sweep({from, from}, to - from, layer_trigger).hit();
}

}  // namespace breakwater
