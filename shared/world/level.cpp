#include "shared/world/level.h"

#include <algorithm>

#include "shared/text/text.h"
#include "shared/world/level_parts.h"
#include "shared/world/sky.h"
#include "shared/world/touching.h"

namespace breakwater {
namespace mapfile {
namespace {

Census census_of(const MapFile& file) {
    Census census{file.dialect, static_cast<int>(file.entities.size())};
    for (const MapEntity& entity : file.entities) {
        census.brushes += static_cast<int>(entity.brushes.size());
        census.patches += static_cast<int>(entity.patches.size());
        const ClassInfo info = class_info(entity);
        census.spawns += info.role == EntityRole::spawn && !info.is_late ? 1 : 0;
        for (const MapBrush& brush : entity.brushes) {
            census.water_brushes += is_liquid(file, brush) ? 1 : 0;
        }
    }
    return census;
}

/// Puts the brushes that never move into `level`, and returns their footprints.
std::vector<Footprint> read_still_brushes(Source& source, Level& level) {
    std::vector<Footprint> footprints;
    std::vector<Brush> solids;
    std::vector<Brush> surfaces;
    std::vector<LiquidBrush> liquids;
    CurrentList currents;
    for (const MapEntity* entity : source.entities()) {
        const EntityRole role = class_info(*entity).role;
        const bool is_still_wall = role == EntityRole::wall && !is_switched_wall(source, *entity);
        if (role != EntityRole::world && !is_still_wall && role != EntityRole::water &&
            role != EntityRole::current) {
            continue;
        }
        const double tide = role == EntityRole::water ? source.number_or(*entity, "tide", 0, {-2048, 2048}) : 0;
        const double period =
            role == EntityRole::water ? source.number(*entity, "period", period_range).value_or(30) : 1;
        source.for_each_piece(*entity, [&](const ConvexPiece& piece) {
            const Layers layers =
                piece.substance == Substance::liquid ? layer_water : blocking_layers(piece.substance);
            if (layers == 0 && role != EntityRole::current) {
                return;
            }
            Brush brush = piece.to_brush(layers);
            footprints.push_back({brush.bounds, brush.planes.size(), piece.line()});
            currents.add(source, *entity, piece);
            if (role == EntityRole::current) {
                return;
            }
            add_surfaces(source, *entity, piece, surfaces);
            if (layers == layer_water) {
                liquids.push_back({std::move(brush), liquid_kind_of(source.file(), *piece.brush), metres(tide),
                                   static_cast<float>(period), piece.line()});
                source.report().check_count(piece.line(), liquids.size(), max_liquid_brushes, "brushes of liquid");
            } else {
                solids.push_back(std::move(brush));
            }
        });
    }
    level.brushes = BrushSet(solids);
    level.surfaces = BrushSet(surfaces);
    level.currents = currents.currents();
    level.liquids = merge_liquids(std::move(liquids), source.report());
    return footprints;
}

std::vector<int> checkpoints_in_order(Source& source, const DeviceList& list) {
    std::vector<std::pair<double, int>> orders;
    for (int index = 0; index < std::ssize(list.devices); ++index) {
        if (list.devices[index].kind == DeviceKind::checkpoint) {
            orders.emplace_back(source.number(*list.entities[index], "order", {-1e6, 1e6}).value_or(0), index);
        }
    }
    std::ranges::sort(orders);
    std::vector<int> checkpoints;
    for (const auto& [order, index] : orders) {
        if (!checkpoints.empty() && orders[checkpoints.size() - 1].first == order) {
            source.warn(*list.entities[index], "another checkpoint has the same order, so this one comes after it");
        }
        checkpoints.push_back(index);
    }
    return checkpoints;
}

std::vector<int> gates_of_checkpoints(const Level& level) {
    const auto share_a_place = [&](int a, int b) {
        const BrushSet& one = level.devices[level.checkpoints[a]].brushes;
        const BrushSet& other = level.devices[level.checkpoints[b]].brushes;
        return one.bounds().overlaps(other.bounds()) && one.overlaps(other.bounds(), layer_trigger) &&
               other.overlaps(one.bounds(), layer_trigger);
    };
    std::vector<int> gates(level.checkpoints.size());
    for (const std::vector<int>& group : connected_groups(static_cast<int>(gates.size()), share_a_place)) {
        for (const int checkpoint : group) {
            gates[checkpoint] = group.front();
        }
    }
    return gates;
}

BrushSet reaches_of(const std::vector<Device>& devices) {
    std::vector<Brush> reaches;
    reaches.reserve(devices.size());
    for (const Device& device : devices) {
        reaches.push_back({device.reach, layer_trigger});
    }
    return BrushSet(reaches);
}

PlacedCrate read_crate(Source& source, const MapEntity& entity, const BrushSet& world) {
    constexpr KeyRange edge_range{8, 128};  // The wire carries no larger crate.
    MapPoint size{32, 32, 32};
    if (split_words(entity.value("size")).size() < 2) {
        size = MapPoint{1, 1, 1} * source.number_or(entity, "size", size.x, edge_range);
    } else if (const MapPoint edges = source.triple(entity, "size").value_or(size);
               std::min({edges.x, edges.y, edges.z}) >= edge_range.low && is_within(edges, edge_range.high)) {
        size = edges;
    } else {
        source.warn(entity, "each edge of its size must be from 8 to 128, so the default is used");
    }
    const Vec3 origin = source.origin(entity);
    check_brushes_round(source, entity, world, Box{origin, origin}.grown(metres(size)));
    // The origin is the crate's centre, unless the mapper stood the origin itself on the floor.
    for (const Vec3 feet : {origin - metres({0, 0, size.z / 2}), origin}) {
        if (!world.overlaps(Box::standing_on(feet, metres(size)), layer_solid)) {
            return {feet, metres(size)};
        }
    }
    source.warn(entity, "it starts inside a brush");
    return {origin, metres(size)};
}

void read_point_entities(Source& source, Level& level) {
    for (const MapEntity* entity : source.entities()) {
        const EntityRole role = class_info(*entity).role;
        if (role == EntityRole::crate) {
            level.crates.push_back(read_crate(source, *entity, level.brushes));
            source.report().check_count(entity->line, level.crates.size(), max_level_crates, "crates");
        } else if (role == EntityRole::rail) {
            const float speed = metres(source.number_or(*entity, "speed", 320, speed_range));
            if (Path path = read_path(source, *entity, speed); !path.points.empty()) {
                level.rails.push_back({std::move(path), speed});
            }
            source.report().check_count(entity->line, level.rails.size(), max_level_rails, "rails");
        } else if (entity->class_name == "worldspawn") {
            level.title = printable(entity->value("message"), 128);
            level.description = printable(entity->value("description"), 128);
            if (const double gravity = source.number_or(*entity, "gravity", 0, {1, 6400}); gravity > 0) {
                level.gravity = metres(gravity);
            }
        }
    }
}

Box bounds_of(const Level& level) {
    std::optional<Box> bounds;
    const auto add = [&](const BrushSet& brushes, const Box& box) {
        if (brushes.size() > 0) {
            bounds = bounds.value_or(box).joined(box);
        }
    };
    add(level.brushes, level.brushes.bounds());
    for (const Liquid& liquid : level.liquids) {
        add(liquid.brushes, liquid.brushes.bounds());
    }
    for (const Device& device : level.devices) {
        add(device.brushes, device.reach);
    }
    Box all = bounds.value_or(Box{});
    for (const Rail& rail : level.rails) {
        for (const PathPoint& point : rail.path.points) {
            all = all.joined({point.position, point.position});
        }
    }
    for (const Spawn& spawn : level.spawns) {
        all = all.joined({spawn.feet, spawn.feet});
    }
    return all;
}

}  // namespace
}  // namespace mapfile

std::string_view name_of(Dialect dialect) {
    constexpr std::array names{"standard", "valve220", "quake2", "quake3", "quake3_brushdef"};
    return names[static_cast<std::size_t>(dialect)];
}

Level load_level(std::string_view text, std::string_view file_name) {
    using namespace mapfile;
    Source source(text, file_name);
    Level level;
    level.census = census_of(source.file());
    std::vector<Footprint> footprints = read_still_brushes(source, level);
    DeviceList list = read_devices(source);
    footprints.insert(footprints.end(), list.footprints.begin(), list.footprints.end());
    check_crowding(footprints, source.report());
    wire_devices(source, list);
    free_what_nothing_fires(source, list);
    warn_of_what_is_not_played(source);
    level.checkpoints = checkpoints_in_order(source, list);
    level.devices = std::move(list.devices);
    level.checkpoint_gates = gates_of_checkpoints(level);
    level.device_reaches = reaches_of(level.devices);
    read_point_entities(source, level);
    read_ball_and_goals(source, level);
    level.race_line = read_race_line(source);
    read_sky(source);  // Only for its warnings: the sky itself belongs to the Scenery.
    level.bounds = mapfile::bounds_of(level);
    level.spawns = read_spawns(source, level);
    level.lane_spawns = spawns_in_one_lane(level.spawns);
    level.team_spawns = {spawns_of_team(level, 1), spawns_of_team(level, 2)};
    level.bounds = mapfile::bounds_of(level);
    level.warnings = source.report().warnings();
    return level;
}

}  // namespace breakwater
