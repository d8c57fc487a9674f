// Triggers, jump pads, teleporters and all else that is not solid, with the defaults of the game that the map was
// made for.
#include "shared/text/text.h"
#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

bool set_up_push(Source& source, const MapEntity& entity, Device& device) {
    const bool is_volume = device.brushes.size() > 0;
    device.wait = is_volume && source.game() != SourceGame::quake3 && has_spawnflag(entity, 1) ? wait_forever : 0;
    device.takes_crates = device.wait == 0;
    if (!is_volume) {
        device.reach = Box{}.moved(source.origin(entity));
    }
    if (const auto targets = source.targets_of(entity); !targets.empty() && targets[0]->has("origin")) {
        device.has_apex = true;
        device.destination = source.origin(*targets[0]);
        if (device.destination.z <= device.reach.centre().z) {
            source.warn(entity, "its target must be above its centre, so it is left out");
            return false;
        }
        return true;
    }
    const Vec3 limit =
        source.game() == SourceGame::quake1 ? metres({2000, 2000, 2000}) : metres({6400, 6400, 6400});
    const Vec3 velocity = source.direction(entity) *
                          metres(source.number_or(entity, "speed", 1000, speed_range) * (is_volume ? 10 : 1));
    device.velocity = highest(lowest(velocity, limit), -limit);
    return true;
}

bool set_up_teleport(Source& source, const MapEntity& entity, Device& device) {
    const bool is_for_spectators = source.game() == SourceGame::quake3 && has_spawnflag(entity, 1);
    const auto targets = source.targets_of(entity);
    if (!entity.has("target")) {
        source.warn(entity, "it has no target, so it is left out");
    }
    if (targets.empty() || is_for_spectators) {
        return false;
    }
    if (targets.size() > 1) {
        source.warn(entity, "its target names several places, so it always leads to the first");
    }
    const MapEntity& exit = *targets[0];
    const double lift = exit.class_name == "info_teleport_destination" ? 27 : source.by_game(0, 10, 1);
    device.destination = source.origin(exit) - origin_above_feet + metres({0, 0, lift});
    device.yaw = source.yaw(exit);
    device.velocity = heading(device.yaw) * metres(source.by_game(300.0, 0.0, 400.0));
    device.starts_off =
        source.game() == SourceGame::quake1 && entity.has("targetname") && device.brushes.size() > 0;
    if (device.starts_off && source.is_named_by_a_device(entity, "target")) {
        source.warn(entity, "once it is fired it stays on, where Quake's is on for a moment");
    }
    device.takes_crates = !has_spawnflag(entity, source.by_game(1, 0, 0));
    return true;
}

void set_up_hurt(Source& source, const MapEntity& entity, Device& device) {
    const bool is_quake1 = source.game() == SourceGame::quake1;
    const double usual_damage = entity.class_name == "target_kill" ? damage_range.high : 5;
    device.damage = static_cast<float>(source.number_or(entity, "dmg", usual_damage, damage_range));
    device.wait = is_quake1 || has_spawnflag(entity, 16) ? 1 : 0.1F;
    device.starts_off = !is_quake1 && has_spawnflag(entity, 1);
    device.toggles = !is_quake1 && has_spawnflag(entity, 2);
}

void set_up_trigger(Source& source, const MapEntity& entity, Device& device) {
    const std::string& name = entity.class_name;
    if (name == "trigger_multiple") {
        device.wait = read_wait(source, entity, source.by_game(0.2, 0.2, 0.5));
    } else if (name == "target_delay" && !entity.has("delay")) {
        device.delay = std::max(read_wait(source, entity, 1), 0.0F);
    } else if (name.starts_with("trigger_") && name != "trigger_relay") {
        device.wait = wait_forever;
    }
    device.fires_at_start = name == "trigger_always";
    if (source.game() == SourceGame::quake2 && (name == "trigger_once" || name == "trigger_multiple")) {
        device.starts_off = has_spawnflag(entity, name == "trigger_once" ? 1 | 4 : 4);
    }
    if (device.brushes.size() > 0 && source.game() != SourceGame::quake3) {
        device.is_struck = source.game() == SourceGame::quake1 && has_health(source, entity);
        // An angle of 0 means no direction, so for east mappers write 360.
        const bool is_directed = parse_number(entity.value("angle")).value_or(0) != 0 ||
                                 source.triple(entity, "angles").value_or(MapPoint{}).y != 0;
        device.facing = is_directed ? horizontal(source.direction(entity)) : Vec3{};
    }
}

}  // namespace

bool set_up_volume(Source& source, const MapEntity& entity, Device& device) {
    if (device.kind == DeviceKind::push) {
        return set_up_push(source, entity, device);
    }
    if (device.kind == DeviceKind::teleport) {
        return set_up_teleport(source, entity, device);
    }
    if (device.kind == DeviceKind::hurt) {
        set_up_hurt(source, entity, device);
    } else if (device.kind == DeviceKind::trigger) {
        set_up_trigger(source, entity, device);
    } else if (device.kind == DeviceKind::counter) {
        device.count = static_cast<int>(source.number_or(entity, "count", 2, {1, 1'000'000}));
        device.wait = wait_forever;
    } else if (device.kind == DeviceKind::timer) {
        device.wait = static_cast<float>(source.number_or(entity, "wait", 1, {0.01, wait_range.high}));
        device.starts_off = !has_spawnflag(entity, 1);
        device.toggles = true;
    } else if (device.kind == DeviceKind::gravity) {
        device.gravity_share = static_cast<float>(source.number(entity, "gravity", {0, 8}).value_or(1));
    }
    return true;
}

}  // namespace breakwater::mapfile
