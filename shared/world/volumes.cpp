// Triggers, jump pads, teleporters and hurt volumes, with the defaults of the game that the map was made for.
#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

bool set_up_push(Source& source, const Entity& entity, Device& device) {
    device.wait = source.game() != Game::quake3 && has_spawnflag(entity, 1) ? wait_forever : 0;
    if (const auto targets = source.targets_of(entity); !targets.empty() && targets[0]->has("origin")) {
        device.has_apex = true;
        device.destination = source.origin(*targets[0]);
        if (device.destination.z <= device.brushes.bounds().centre().z) {
            source.warn(entity, "its target must be above its centre, so it is left out");
            return false;
        }
        return true;
    }
    const Vec3 limit = source.game() == Game::quake1 ? metres({2000, 2000, 2000}) : metres({6400, 6400, 6400});
    const Vec3 velocity =
        source.direction(entity) * metres(source.number_or(entity, "speed", 1000, speed_range) * 10);
    device.velocity = highest(lowest(velocity, limit), -limit);
    return true;
}

bool set_up_teleport(Source& source, const Entity& entity, Device& device) {
    const bool is_for_spectators = source.game() == Game::quake3 && has_spawnflag(entity, 1);
    const auto targets = source.targets_of(entity);
    if (!entity.has("target")) {
        source.warn(entity, "it has no target, so it is left out");
    }
    if (targets.empty() || is_for_spectators) {
        return false;
    }
    const Entity& exit = *targets[0];
    const double lift = exit.class_name == "info_teleport_destination" ? 27 : source.by_game(0, 10, 1);
    device.destination = source.origin(exit) - origin_above_feet + metres({0, 0, lift});
    device.yaw = source.yaw(exit);
    device.velocity = heading(device.yaw) * metres(source.by_game(300.0, 0.0, 400.0));
    device.starts_off = source.game() == Game::quake1 && entity.has("targetname");
    return true;
}

void set_up_hurt(Source& source, const Entity& entity, Device& device) {
    const bool is_quake1 = source.game() == Game::quake1;
    device.damage = static_cast<float>(source.number_or(entity, "dmg", 5, damage_range));
    device.wait = is_quake1 || has_spawnflag(entity, 16) ? 1 : 0.1F;
    device.starts_off = !is_quake1 && has_spawnflag(entity, 1);
}

}  // namespace

bool set_up_volume(Source& source, const Entity& entity, Device& device) {
    switch (device.kind) {
        case DeviceKind::push:
            return set_up_push(source, entity, device);
        case DeviceKind::teleport:
            return set_up_teleport(source, entity, device);
        case DeviceKind::hurt:
            set_up_hurt(source, entity, device);
            return true;
        case DeviceKind::trigger:
            device.wait = entity.class_name == "trigger_multiple"
                              ? read_wait(source, entity, source.by_game(0.2, 0.2, 0.5))
                              : wait_forever;
            return true;
        default:
            return true;
    }
}

}  // namespace breakwater::mapfile
