#include <algorithm>

#include "shared/world/level_parts.h"

namespace breakwater {
namespace mapfile {
namespace {

bool fits(const Level& level, Vec3 feet, Vec3 size) {
    return !level.brushes.overlaps(Box::standing_on(feet, size), blocks_players);
}

SweepHit drop(const Level& level, const Box& body) {
    return level.brushes.sweep(body, {0, 0, level.bounds.low.z - body.low.z - 1}, blocks_players);
}

/// What a body at `feet` would pass through on its way out of the world.
Box shaft_under(const Level& level, Vec3 feet) {
    Box shaft = Box::standing_on(feet, quake_body);
    shaft.low.z = std::min(feet.z, level.bounds.low.z) - 1;
    return shaft;
}

bool is_empty(const Level& level, const Box& shaft) {
    return !level.brushes.overlaps(shaft, blocks_players) &&
           std::ranges::none_of(level.liquids,
                                [&](const Liquid& pool) { return pool.brushes.bounds().overlaps(shaft); }) &&
           std::ranges::none_of(level.devices, [&](const Device& device) { return device.reach.overlaps(shaft); });
}

/// Guesses a spawn for a map that has none. Other entities mark where players can go, a team's flag best of all.
Vec3 stand_in_spawn(Source& source, const Level& level) {
    const Vec3 body{1, 1, 2.25F};
    for (const std::string_view prefix : {"team_", ""}) {
        int tries_left = 64;
        for (const MapEntity* entity : source.entities()) {
            if (!entity->class_name.starts_with(prefix) || !entity->has("origin") || tries_left-- <= 0) {
                continue;
            }
            const Vec3 place = source.origin(*entity);
            if (fits(level, place, body) && drop(level, Box::standing_on(place, body)).hit()) {
                return place;
            }
        }
    }
    // Failing that, on top of whatever is nearest the middle of the map.
    const Vec3 top = horizontal(level.bounds.centre()) + Vec3{0, 0, level.bounds.high.z};
    const Vec3 step = level.bounds.size() / 16;
    for (const float x : {0.0F, -2.0F, 2.0F, -4.0F, 4.0F, -6.0F, 6.0F, -7.5F, 7.5F}) {
        for (const float y : {0.0F, -2.0F, 2.0F, -4.0F, 4.0F, -6.0F, 6.0F, -7.5F, 7.5F}) {
            const Vec3 place = top + Vec3{step.x * x, step.y * y, 0};
            if (const SweepHit floor = drop(level, Box::standing_on(place, body)); floor.hit()) {
                return place + Vec3{0, 0, (level.bounds.low.z - place.z - 1) * floor.fraction};
            }
        }
    }
    return top;
}

std::uint8_t team_of_spawn(const MapEntity& entity) {
    if (entity.class_name == "info_player_team1") {
        return 1;
    }
    return entity.class_name == "info_player_team2" ? 2 : 0;
}

}  // namespace

std::vector<Spawn> read_spawns(Source& source, const Level& level) {
    std::vector<const MapEntity*> entities;
    std::ranges::copy_if(source.entities(), std::back_inserter(entities),
                         [](const MapEntity* entity) { return class_info(*entity).role == EntityRole::spawn; });
    std::ranges::stable_partition(entities, [](const MapEntity* entity) { return !class_info(*entity).is_late; });
    std::vector<Spawn> spawns;
    for (const MapEntity* entity : entities) {
        spawns.push_back({source.origin(*entity) - origin_above_feet, source.yaw(*entity), entity->line,
                          team_of_spawn(*entity)});
        source.report().check_count(entity->line, spawns.size(), max_level_spawns, "spawns");
        const Box shaft = shaft_under(level, spawns.back().feet);
        check_brushes_round(source, *entity, level.brushes, shaft);
        if (is_empty(level, shaft)) {
            source.warn(*entity, "there is nothing under this spawn, so players will fall out of the world");
        }
    }
    if (spawns.empty()) {
        source.report().warn(source.file().entities[0].line,
                             "the map has no spawn, so players start at a guess: add an info_player_deathmatch");
        spawns.push_back({stand_in_spawn(source, level)});
    }
    return spawns;
}

std::vector<Spawn> spawns_in_one_lane(const std::vector<Spawn>& spawns) {
    const auto are_in_line = [](const Spawn& a, const Spawn& b) {
        return std::abs(a.feet.y - b.feet.y) <= quake_body.y / 2;
    };
    const Spawn& busiest = *std::ranges::max_element(spawns, {}, [&](const Spawn& spawn) {
        return std::ranges::count_if(spawns, [&](const Spawn& other) { return are_in_line(spawn, other); });
    });
    std::vector<Spawn> lane;
    for (const Spawn& spawn : spawns) {
        if (are_in_line(busiest, spawn)) {
            lane.emplace_back(spawn).feet.y = busiest.feet.y;
        }
    }
    return lane;
}

TeamSpawns spawns_of_team(const Level& level, int team) {
    const auto is_theirs = [team](const Spawn& spawn) { return spawn.team == team; };
    TeamSpawns theirs;
    std::ranges::copy_if(level.spawns, std::back_inserter(theirs.spawns), is_theirs);
    std::ranges::copy_if(level.lane_spawns, std::back_inserter(theirs.lane_spawns), is_theirs);
    return theirs;
}

}  // namespace mapfile

const std::vector<Spawn>& spawns_for(const Level& level, int team, bool in_one_lane) {
    if (team >= 1 && team <= std::ssize(level.team_spawns)) {
        const TeamSpawns& theirs = level.team_spawns[team - 1];
        if (const std::vector<Spawn>& spawns = in_one_lane ? theirs.lane_spawns : theirs.spawns; !spawns.empty()) {
            return spawns;
        }
    }
    return in_one_lane ? level.lane_spawns : level.spawns;
}

std::vector<MapWarning> check_spawn_room(const Level& level, Vec3 body_size) {
    // The Quake games lift a new player by this many units, so mappers may leave a spawn that deep in the floor.
    const int customary_lift = level.census.dialect >= Dialect::quake2 ? 10 : 1;
    mapfile::Report report("");
    for (const Spawn& spawn : level.spawns) {
        int lift = 0;
        constexpr int most_lift = static_cast<int>(max_placement_lift) * units_per_metre;
        while (lift <= most_lift &&
               !mapfile::fits(level, spawn.feet + Vec3{0, 0, mapfile::metres(lift)}, body_size)) {
            ++lift;
        }
        if (lift > most_lift) {
            report.warn(spawn.line, "a player's body does not fit at this spawn: move it clear of the brushes");
        } else if (lift > customary_lift) {
            report.warn(spawn.line, "a player's body does not fit at this spawn until it is lifted: raise it by " +
                                        std::to_string(lift) + " units");
        }
    }
    return report.warnings();
}

}  // namespace breakwater
