#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "shared/text/text.h"
#include "tests/lab/commands.h"

namespace breakwater::lab {
namespace {

std::vector<MapWarning> warnings_for(const Level& level, Vec3 body_size) {
    std::vector<MapWarning> warnings = check_spawn_room(level, body_size);
    warnings.insert(warnings.end(), level.warnings.begin(), level.warnings.end());
    std::ranges::sort(warnings);
    return warnings;
}

void print_map_json(const Level& level, const std::vector<std::string>& warnings, std::ostream& out) {
    const auto triple = [](Vec3 v) { return std::array{v.x, v.y, v.z}; };
    std::vector<std::array<float, 3>> spawn_points;
    for (const Spawn& spawn : level.spawns) {
        if (spawn.line != 0) {
            spawn_points.push_back(triple(spawn.feet));
        }
    }
    nlohmann::json json;
    json["title"] = level.title;
    json["dialect"] = name_of(level.census.dialect);
    json["entities"] = level.census.entities;
    json["brushes"] = level.census.brushes;
    json["patches"] = level.census.patches;
    json["spawns"] = level.census.spawns;
    json["water_brushes"] = level.census.water_brushes;
    json["spawn_points"] = spawn_points;
    json["bounds"] = std::array{triple(level.bounds.low), triple(level.bounds.high)};
    json["devices"] = level.devices.size();
    json["checkpoints"] = level.checkpoints.size();
    json["rails"] = level.rails.size();
    json["crates"] = level.crates.size();
    json["liquids"] = level.liquids.size();
    json["warnings"] = warnings;
    out << json.dump(2) << '\n';
}

void print_map_summary(const Level& level, const std::vector<std::string>& warnings, std::ostream& out) {
    const auto row = [&](std::string_view name, const auto& value) {
        out << fmt::format("{:<15}{}\n", name, value);
    };
    const auto movers = std::ranges::count_if(level.devices, is_mover, &Device::kind);
    const Vec3 size = level.bounds.size();
    const Vec3 first = level.spawns[0].feet;
    if (!level.title.empty()) {
        row("title", level.title);
    }
    row("dialect", name_of(level.census.dialect));
    row("size", fmt::format("{:.0f} x {:.0f} x {:.0f} m", size.x, size.y, size.z));
    row("entities", level.census.entities);
    row("brushes", level.census.brushes);
    row("patches", level.census.patches);
    row("water brushes", level.census.water_brushes);
    row("liquid bodies", level.liquids.size());
    row("spawns", level.census.spawns);
    row("first spawn", fmt::format("{:g},{:g},{:g} m", first.x, first.y, first.z));
    row("movers", movers);
    row("triggers", std::ssize(level.devices) - movers);
    row("checkpoints", level.checkpoints.size());
    row("rails", level.rails.size());
    row("crates", level.crates.size());
    row("warnings", warnings.size());
    for (const std::string& warning : warnings) {
        out << warning << '\n';
    }
}

}  // namespace

int map_command(const MapOptions& options, std::ostream& out) {
    const BodyTuning body = load_rules(options.rules).tuning.body;
    const std::shared_ptr<const GameMap> map = load_game_map(options.map);
    std::vector<std::string> warnings;
    for (const MapWarning& warning : warnings_for(map->level, {body.width, body.width, body.height})) {
        warnings.push_back(fmt::format("{}:{}: {}", printable(options.map), warning.line, warning.text));
    }
    if (options.json) {
        print_map_json(map->level, warnings, out);
    } else {
        print_map_summary(map->level, warnings, out);
    }
    return 0;
}

}  // namespace breakwater::lab
