#include <algorithm>

#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

bool coincide(Vec3 a, Vec3 b) {
    return length(a - b) < metres(0.25);
}

const MapEntity* next_corner(const Source& source, const MapEntity& from) {
    const auto targets = source.targets_of(from);
    // In Quake 3 a corner's target also names what it fires.
    if (const auto found = std::ranges::find(targets, "path_corner", &MapEntity::class_name);
        found != targets.end()) {
        return (*found)->has("origin") ? *found : nullptr;
    }
    return !targets.empty() && targets[0]->has("origin") ? targets[0] : nullptr;
}

PathPoint read_corner(Source& source, const MapEntity& corner, float speed) {
    const double own_speed = source.number_or(corner, "speed", 0, speed_range);
    return {source.origin(corner), own_speed > 0 ? metres(own_speed) : speed, read_wait(source, corner, 0),
            static_cast<int>(&corner - source.file().entities.data())};
}

}  // namespace

Path read_path(Source& source, const MapEntity& entity, float speed) {
    constexpr std::string_view same_place =
        "it is in the same place as its neighbour on the path, so the two are one";
    Path path;
    std::map<const MapEntity*, int> point_of;
    const MapEntity* last = nullptr;
    const MapEntity* corner = next_corner(source, entity);
    for (; corner != nullptr && !point_of.contains(corner); corner = next_corner(source, *corner)) {
        source.count_path_point(entity);
        const PathPoint point = read_corner(source, *corner, speed);
        if (!path.points.empty() && coincide(path.points.back().position, point.position)) {
            source.warn(*corner, same_place);
            PathPoint& kept = path.points.back();
            kept = {kept.position, point.speed, point.wait == 0 ? kept.wait : point.wait, kept.entity};
        } else {
            path.points.push_back(point);
        }
        point_of[corner] = static_cast<int>(path.points.size()) - 1;
        last = corner;
    }
    path.loop_to = corner == nullptr ? -1 : point_of[corner];
    while (path.loop_to >= 0 && coincide(path.points.back().position, path.points[path.loop_to].position)) {
        source.warn(*last, same_place);
        if (path.loop_to + 1 == std::ssize(path.points)) {
            path.loop_to = -1;
        } else {
            path.points.pop_back();
        }
    }
    if (path.points.size() < 2) {
        source.warn(entity, "its target must lead through path_corners in two places or more, so it goes nowhere");
        return {};
    }
    return path;
}

}  // namespace breakwater::mapfile
