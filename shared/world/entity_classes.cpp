// Which entities take part, and as what.
#include <algorithm>
#include <set>

#include "shared/text/text.h"
#include "shared/world/map_source.h"

namespace breakwater::mapfile {
namespace {

constexpr ClassInfo late_device(DeviceKind kind) {
    return {Role::device, kind, true};
}

constexpr ClassInfo late_spawn{.role = Role::spawn, .is_late = true};

constexpr auto known_classes = std::to_array<std::pair<std::string_view, ClassInfo>>({
    {"worldspawn", {Role::world}},
    {"func_group", {Role::world}},
    {"func_detail", {Role::world}},
    {"func_detail_wall", {Role::world}},
    {"func_detail_fence", {Role::world}},
    {"func_wall", {Role::wall}},
    {"func_static", {Role::wall}},
    {"func_rotating", {Role::wall}},
    {"func_pendulum", {Role::wall}},
    {"func_bossgate", {Role::wall}},
    {"func_conveyor", {Role::wall}},
    {"func_object", {Role::wall}},
    {"func_ladder", {Role::wall}},
    {"func_current", {Role::current}},
    {"func_illusionary", {Role::decoration}},
    {"func_detail_illusionary", {Role::decoration}},
    {"func_water", {Role::water}},
    {"func_rail", {Role::rail}},
    {"item_crate", {Role::crate}},
    {"item_ball", {Role::ball}},
    {"trigger_goal", {Role::goal}},
    {"info_player_start", {Role::spawn}},
    {"info_player_deathmatch", {Role::spawn}},
    {"info_player_coop", {Role::spawn}},
    {"info_player_team1", late_spawn},
    {"info_player_team2", late_spawn},
    {"team_ctf_redspawn", late_spawn},
    {"team_ctf_bluespawn", late_spawn},
    {"team_ctf_redplayer", late_spawn},
    {"team_ctf_blueplayer", late_spawn},
    {"func_door", {Role::device, DeviceKind::door}},
    {"func_door_secret", {Role::device, DeviceKind::door}},
    {"func_plat", {Role::device, DeviceKind::platform}},
    {"func_button", {Role::device, DeviceKind::button}},
    {"func_train", {Role::device, DeviceKind::train}},
    {"func_bobbing", {Role::device, DeviceKind::bobbing}},
    {"trigger_once", {Role::device, DeviceKind::trigger}},
    {"trigger_secret", {Role::device, DeviceKind::trigger}},
    {"trigger_multiple", {Role::device, DeviceKind::trigger}},
    {"trigger_relay", {Role::device, DeviceKind::trigger}},
    {"target_relay", {Role::device, DeviceKind::trigger}},
    {"trigger_push", {Role::device, DeviceKind::push}},
    {"trigger_teleport", {Role::device, DeviceKind::teleport}},
    {"misc_teleporter", {Role::device, DeviceKind::teleport}},
    {"trigger_hurt", {Role::device, DeviceKind::hurt}},
    {"trigger_checkpoint", {Role::device, DeviceKind::checkpoint}},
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
    {"path_corner", {Role::inert}},
    {"info_race_line", {Role::inert}},
    {"info_null", {Role::inert}},
    {"info_notnull", {Role::inert}},
    {"info_teleport_destination", {Role::inert}},
    {"misc_teleporter_dest", {Role::inert}},
    {"target_position", {Role::inert}},
    {"func_areaportal", {Role::inert}},
});

bool omits_its_layer(const Entity& entity) {
    return entity.value("_tb_layer_omit_from_export") == "1";
}

/// The id of the TrenchBroom group or layer that holds `entity`. Empty for the default layer.
std::string_view container_of(const Entity& entity) {
    return entity.has("_tb_group") ? entity.value("_tb_group") : entity.value("_tb_layer");
}

bool is_layer(const Entity& entity) {
    return entity.value("_tb_type") == "_tb_layer" || entity.class_name == "worldspawn";
}

/// The ids of the layers that are omitted from export, and of the groups in them at any depth.
std::set<std::string_view> omitted_containers(const MapFile& file) {
    std::vector<std::string_view> pending;
    std::map<std::string_view, std::vector<std::string_view>> groups_in;
    for (const Entity& entity : file.entities) {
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

bool is_in_deathmatch(const Entity& entity, Game game) {
    if (const Role role = class_info(entity).role; role == Role::world || role == Role::spawn) {
        return true;
    }
    if (game != Game::quake3) {
        return !has_spawnflag(entity, 2048);
    }
    return entity.value("notfree") != "1" &&
           (!entity.has("gametype") || lower_case(entity.value("gametype")).find("ffa") != std::string::npos);
}

}  // namespace

ClassInfo class_info(const Entity& entity) {
    for (const auto& [name, info] : known_classes) {
        if (name == entity.class_name) {
            return info;
        }
    }
    // Each game and mod has its own names for its teams.
    if (entity.class_name.starts_with("info_player_") && !entity.class_name.ends_with("intermission")) {
        return late_spawn;
    }
    return {entity.class_name.starts_with("light") ? Role::light : Role::unknown};
}

int spawnflags_of(const Entity& entity) {
    const double flags = parse_number(entity.value("spawnflags")).value_or(0);
    return static_cast<int>(static_cast<std::int64_t>(std::clamp(flags, 0.0, 0x1p32)) & INT32_MAX);
}

bool has_spawnflag(const Entity& entity, int flag) {
    return (spawnflags_of(entity) & flag) != 0;
}

std::vector<const Entity*> entities_in_play(const MapFile& file, Game game) {
    const std::set<std::string_view> omitted = omitted_containers(file);
    std::vector<const Entity*> entities;
    for (const Entity& entity : file.entities) {
        const bool is_omitted = is_layer(entity) ? omits_its_layer(entity) : omitted.contains(container_of(entity));
        if (!is_omitted && is_in_deathmatch(entity, game)) {
            entities.push_back(&entity);
        }
    }
    return entities;
}

}  // namespace breakwater::mapfile
