#include "shared/brains/doors.h"

#include "shared/sim/devices/device_motion.h"

namespace breakwater {

std::optional<int> door_across(const Terrain& terrain, Vec3 feet, Vec3 motion) {
    const Box body = terrain.body_at(feet + Vec3{0, 0, terrain.tuning().move.step_height});
    std::optional<int> found;
    for_each_device_near(terrain.level(), body.joined(body.moved(motion)), [&](int index) {
        const Device& device = terrain.level().devices[index];
        const bool may_shut = device.kind == DeviceKind::door || device.kind == DeviceKind::wall;
        if (!found && may_shut && device.brushes.sweep(body.moved(-device.rest), motion, blocks_players).hit()) {
            found = index;
        }
    });
    return found;
}

std::vector<int> switches_of(const Level& level, int door) {
    constexpr int longest_chain = 8;
    const std::vector<Device>& devices = level.devices;
    std::vector<bool> leads_there(devices.size());
    leads_there[door] = true;
    const auto any_leads_there = [&](const std::vector<int>& indices) {
        return std::ranges::any_of(indices, [&](int index) { return leads_there[index]; });
    };
    for (int link = 0; link < longest_chain; ++link) {
        for (std::size_t index = 0; index < devices.size(); ++index) {
            const Device& device = devices[index];
            leads_there[index] = leads_there[index] || any_leads_there(device.targets) ||
                                 any_leads_there(device.linked) || std::ranges::count(device.removes, door) > 0;
        }
    }
    std::vector<int> switches;
    for (int index = 0; index < std::ssize(devices); ++index) {
        const Device& device = devices[index];
        const bool is_touched = is_mover(device.kind) ? device.opens_on_approach : device.brushes.size() > 0;
        if (leads_there[index] && (is_touched || device.is_struck)) {
            switches.push_back(index);
        }
    }
    return switches;
}

}  // namespace breakwater
