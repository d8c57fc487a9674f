// Which entities take part, and as what.
#include <algorithm>
#include <set>

#include "shared/text/text.h"
#include "shared/world/map_source.h"

namespace breakwater::mapfile {
namespace {

constexpr ClassInfo late_device(DeviceKind kind) {
    return {EntityRole::device, kind, true};
}

constexpr ClassInfo late_spawn{.role = EntityRole::spawn, .is_late = true};

constexpr auto known_classes = std::to_array<std::pair<std::string_view, ClassInfo>>({
    {"worldspawn", {EntityRole::world}},
    {"func_group", {EntityRole::world}},
    {"func_detail", {EntityRole::world}},
    {"func_detail_wall", {EntityRole::world}},
    {"func_detail_fence", {EntityRole::world}},
    {"func_wall", {EntityRole::wall}},
    {"func_static", {EntityRole::wall}},
    {"func_rotating", {EntityRole::wall}},
    {"func_pendulum", {EntityRole::wall}},
    {"func_bossgate", {EntityRole::wall}},
    {"func_conveyor", {EntityRole::wall}},
    {"func_object", {EntityRole::wall}},
    {"func_ladder", {EntityRole::wall}},
    {"func_current", {EntityRole::current}},
    {"func_illusionary", {EntityRole::decoration}},
    {"func_detail_illusionary", {EntityRole::decoration}},
    {"func_water", {EntityRole::water}},
    {"func_rail", {EntityRole::rail}},
    {"item_crate", {EntityRole::crate}},
    {"item_ball", {EntityRole::ball}},
    {"trigger_goal", {EntityRole::goal}},
    {"info_player_start", {EntityRole::spawn}},
    {"info_player_deathmatch", {EntityRole::spawn}},
    {"info_player_coop", {EntityRole::spawn}},
    {"info_player_team1", late_spawn},
    {"info_player_team2", late_spawn},
    {"team_ctf_redspawn", late_spawn},
    {"team_ctf_bluespawn", late_spawn},
    {"team_ctf_redplayer", late_spawn},
    {"team_ctf_blueplayer", late_spawn},
    {"func_door", {EntityRole::device, DeviceKind::door}},
    {"func_door_secret", {EntityRole::device, DeviceKind::door}},
    {"func_plat", {EntityRole::device, DeviceKind::platform}},
    {"func_button", {EntityRole::device, DeviceKind::button}},
    {"func_train", {EntityRole::device, DeviceKind::train}},
    {"func_bobbing", {EntityRole::device, DeviceKind::bobbing}},
    {"trigger_once", {EntityRole::device, DeviceKind::trigger}},
    {"trigger_secret", {EntityRole::device, DeviceKind::trigger}},
    {"trigger_multiple", {EntityRole::device, DeviceKind::trigger}},
    {"trigger_relay", {EntityRole::device, DeviceKind::trigger}},
    {"target_relay", {EntityRole::device, DeviceKind::trigger}},
    {"trigger_push", {EntityRole::device, DeviceKind::push}},
    {"trigger_teleport", {EntityRole::device, DeviceKind::teleport}},
    {"misc_teleporter", {EntityRole::device, DeviceKind::teleport}},
    {"trigger_hurt", {EntityRole::device, DeviceKind::hurt}},
    {"trigger_checkpoint", {EntityRole::device, DeviceKind::checkpoint}},
    {"trigger_counter", late_device(DeviceKind::counter)},
    {"trigger_always", late_device(DeviceKind::trigger)},
    {"trigger_key", late_device(DeviceKind::trigger)},
    {"trigger_onlyregistered", late_device(DeviceKind::trigger)},
    {"trigger_gravity", late_device(DeviceKind::gravity)},
    {"func_timer", late_device(DeviceKind::timer)},
    {"target_delay", late_device(DeviceKind::trigger)},
    {"target_explosion", late_device(DeviceKind::trigger)},
    {"target_push", late_device(DeviceKind::push)},
    {"target_teleporter", late_device(DeviceKind::teleport)},
    {"target_kill", late_device(DeviceKind::hurt)},
    {"path_corner", {EntityRole::inert}},
    {"info_race_line", {EntityRole::inert}},
    {"info_null", {EntityRole::inert}},
    {"info_notnull", {EntityRole::inert}},
    {"info_teleport_destination", {EntityRole::inert}},
    {"misc_teleporter_dest", {EntityRole::inert}},
    {"target_position", {EntityRole::inert}},
    {"func_areaportal", {EntityRole::inert}},
});

bool omits_its_layer(const MapEntity& entity) {
    return entity.value("_tb_layer_omit_from_export") == "1";
}

/// The id of the TrenchBroom group or layer that holds `entity`. Empty for the default layer.
std::string_view container_of(const MapEntity& entity) {
    return entity.has("_tb_group") ? entity.value("_tb_group") : entity.value("_tb_layer");
}

bool is_layer(const MapEntity& entity) {
    return entity.value("_tb_type") == "_tb_layer" || entity.class_name == "worldspawn";
}

/// The ids of the layers that are omitted from export, and of the groups in them at any depth.
std::set<std::string_view> omitted_containers(const MapFile& file) {
    std::vector<std::string_view> pending;
    std::map<std::string_view, std::vector<std::string_view>> groups_in;
    for (const MapEntity& entity : file.entities) {
        if (is_layer(entity) && omits_its_layer(entity)) {
            pending.push_back(entity.value("_tb_id"));
        } else if (!is_layer(entity) && entity.has("_tb_id")) {
            groups_in[container_of(entity)].push_back(entity.value("_tb_id"));
        }
    }
    std::set<std::string_view> omitted;
    while (!pending.empty()) {
        const std::string_view id = pending.back();
        pending.pop_back();
        if (omitted.insert(id).second) {
            pending.insert(pending.end(), groups_in[id].begin(), groups_in[id].end());
        }
    }
    return omitted;
}

bool is_in_deathmatch(const MapEntity& entity, SourceGame game) {
    if (const EntityRole role = class_info(entity).role; role == EntityRole::world || role == EntityRole::spawn) {
        return true;
    }
    if (game != SourceGame::quake3) {
        return !has_spawnflag(entity, 2048);
    }
    return entity.value("notfree") != "1" &&
           (!entity.has("gametype") || lower_case(entity.value("gametype")).find("ffa") != std::string::npos);
}

}  // namespace

ClassInfo class_info(const MapEntity& entity) {
    for (const auto& [name, info] : known_classes) {
        if (name == entity.class_name) {
            return info;
        }
    }
    // Each game and mod has its own names for its teams.
    if (entity.class_name.starts_with("info_player_") && !entity.class_name.ends_with("intermission")) {
        return late_spawn;
    }
    return {entity.class_name.starts_with("light") ? EntityRole::light : EntityRole::unknown};
}

int spawnflags_of(const MapEntity& entity) {
    const double flags = parse_number(entity.value("spawnflags")).value_or(0);
    return static_cast<int>(static_cast<std::int64_t>(std::clamp(flags, 0.0, 0x1p32)) & INT32_MAX);
}

bool has_spawnflag(const MapEntity& entity, int flag) {
    return (spawnflags_of(entity) & flag) != 0;
}

std::vector<const MapEntity*> entities_in_play(const MapFile& file, SourceGame game) {
    const std::set<std::string_view> omitted = omitted_containers(file);
    std::vector<const MapEntity*> entities;
    for (const MapEntity& entity : file.entities) {
        const bool is_omitted = is_layer(entity) ? omits_its_layer(entity) : omitted.contains(container_of(entity));
        if (!is_omitted && is_in_deathmatch(entity, game)) {
            entities.push_back(&entity);
        }
    }
    return entities;
}

}  // namespace breakwater::mapfile
