// Much of what fires devices in Quake, such as a monster's death, is not in this game. A device that would wait for
// one of those is released here, so that no route stays shut for good.
#include <algorithm>

#include "shared/text/text.h"
#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

/// Whether players or the clock set it off, with nothing firing it.
bool acts_unfired(const Device& device) {
    if (is_shuttle(device.kind)) {
        return device.opens_on_approach || device.is_struck;
    }
    return device.brushes.size() > 0 || device.fires_at_start ||
           (device.kind == DeviceKind::timer && !device.starts_off);
}

std::vector<bool> devices_that_can_be_fired(std::span<const Device> devices) {
    std::vector<bool> fired(devices.size());
    std::vector<int> pending;
    for (int index = 0; index < std::ssize(devices); ++index) {
        if (acts_unfired(devices[index])) {
            pending.push_back(index);
        }
    }
    const auto fire = [&](int index) {
        if (!fired[index]) {
            fired[index] = true;
            pending.push_back(index);
        }
    };
    while (!pending.empty()) {
        const Device& device = devices[pending.back()];
        pending.pop_back();
        std::ranges::for_each(device.targets, fire);
        std::ranges::for_each(device.linked, fire);
        for (const PathPoint& point : device.path.points) {
            std::ranges::for_each(point.targets, fire);
        }
    }
    return fired;
}

void free_device(Source& source, const MapEntity& entity, Device& device) {
    const auto warn = [&](const std::string& outcome) {
        source.warn(entity, "nothing in this game can fire it, so it " + outcome);
    };
    if (is_shuttle(device.kind) && !acts_unfired(device)) {
        device.opens_on_approach = true;
        warn("moves when a player comes near");
        if (device.kind == DeviceKind::door && device.rest != Vec3{} && (device.toggles || device.wait < 0)) {
            // This door starts open, and would otherwise shut for good.
            device.toggles = false;
            device.wait = 3;
        }
    } else if (device.starts_off) {
        device.starts_off =
            device.kind == DeviceKind::wall || device.kind == DeviceKind::hurt || device.kind == DeviceKind::timer;
        warn(device.starts_off ? "stays off" : "is on from the start");
    }
}

/// The entities in play that never fire their targets.
std::vector<const MapEntity*> idle_entities(const Source& source, const DeviceList& list,
                                            const std::vector<bool>& fired) {
    std::set<const MapEntity*> active;
    for (std::size_t index = 0; index < list.devices.size(); ++index) {
        if (fired[index] || acts_unfired(list.devices[index])) {
            active.insert(list.entities[index]);
        }
    }
    std::vector<const MapEntity*> idle;
    std::ranges::copy_if(source.entities(), std::back_inserter(idle),
                         [&](const MapEntity* entity) { return !active.contains(entity); });
    return idle;
}

void lower_counts(Source& source, DeviceList& list, const std::vector<bool>& fired,
                  std::span<const MapEntity* const> idle) {
    std::map<std::string, int> missing;
    for (const MapEntity* entity : idle) {
        ++missing[lower_case(entity->value("target"))];
    }
    for (std::size_t index = 0; index < list.devices.size(); ++index) {
        Device& device = list.devices[index];
        const MapEntity& entity = *list.entities[index];
        if (device.kind != DeviceKind::counter) {
            continue;
        }
        const int count = std::max(device.count - missing[lower_case(entity.value("targetname"))], 1);
        if (!fired[index]) {
            source.warn(entity, "nothing in this game can fire it, so it never fires");
        } else if (count < device.count) {
            device.count = count;
            source.warn(entity,
                        "some of what it counts is not in this game, so it counts to " + std::to_string(count));
        }
    }
}

void warn_of_what_stays(Source& source, std::span<const MapEntity* const> idle) {
    std::set<std::string> names;
    for (const MapEntity* entity : idle) {
        names.insert(lower_case(entity->value("killtarget")));
    }
    for (const MapEntity* entity : source.entities()) {
        const EntityRole role = class_info(*entity).role;
        const bool is_removable = role == EntityRole::wall || role == EntityRole::device;
        const bool is_lasting = role == EntityRole::water || role == EntityRole::current ||
                                role == EntityRole::rail || role == EntityRole::crate || role == EntityRole::spawn;
        if (is_removable && entity->has("targetname") && names.contains(lower_case(entity->value("targetname")))) {
            source.warn(
                *entity,
                "something that never fires in this game has it as a killtarget, and so does not remove it");
        } else if (is_lasting && source.is_named_by_a_device(*entity, "killtarget")) {
            source.warn(*entity, "no killtarget can remove it, so it stays");
        }
    }
}

}  // namespace

void free_what_nothing_fires(Source& source, DeviceList& list) {
    std::vector<bool> fired = devices_that_can_be_fired(list.devices);
    for (std::size_t index = 0; index < list.devices.size(); ++index) {
        Device& device = list.devices[index];
        if (!fired[index]) {
            free_device(source, *list.entities[index], device);
        }
        if (device.opens_on_approach) {
            device.reach = device.reach.joined(device.approach);
        }
    }
    // Work this out again, as the doors that were just freed can now fire their own targets.
    fired = devices_that_can_be_fired(list.devices);
    const std::vector<const MapEntity*> idle = idle_entities(source, list, fired);
    lower_counts(source, list, fired, idle);
    warn_of_what_stays(source, idle);
}

}  // namespace breakwater::mapfile
