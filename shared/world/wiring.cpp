#include <algorithm>

#include "shared/text/text.h"
#include "shared/world/level_parts.h"
#include "shared/world/touching.h"

namespace breakwater::mapfile {
namespace {

class Wiring {
public:
    Wiring(Source& source, DeviceList& list) : source_(&source), devices_(list.devices), entities_(list.entities) {
        for (int index = 0; index < std::ssize(entities_); ++index) {
            index_of_[entities_[index]] = index;
        }
    }

    void resolve_targets() {
        for (std::size_t index = 0; index < devices_.size(); ++index) {
            Device& device = devices_[index];
            if (fires_targets(device.kind)) {
                device.targets = devices_named(*entities_[index], "target");
                device.removes = devices_named(*entities_[index], "killtarget");
            }
            for (PathPoint& point : device.path.points) {
                point.targets = devices_named(source_->file().entities[point.entity],
                                              source_->game() == SourceGame::quake3 ? "target" : "pathtarget");
            }
        }
    }

    /// A depth-first search, which drops each target that leads back to a device on its own way there. Returns
    /// the devices, each after all that it fires.
    std::vector<int> cut_loops() {
        std::vector<int> finished;
        enum class Visit : std::uint8_t { not_yet, under_way, done };
        std::vector<Visit> visits(devices_.size());
        std::vector<std::pair<int, std::size_t>> way;  // A device, and how many of its targets have been followed.
        const auto enter = [&](int index) {
            if (visits[index] == Visit::not_yet) {
                visits[index] = Visit::under_way;
                way.emplace_back(index, 0);
            }
        };
        for (int start = 0; start < std::ssize(devices_); ++start) {
            for (enter(start); !way.empty();) {
                auto& [index, followed] = way.back();
                std::vector<int>& targets = devices_[index].targets;
                if (followed == targets.size()) {
                    visits[index] = Visit::done;
                    finished.push_back(index);
                    way.pop_back();
                } else if (visits[targets[followed]] == Visit::under_way) {
                    source_->warn(*entities_[index], "its target fires it in turn, so the loop is cut here");
                    targets.erase(targets.begin() + static_cast<std::ptrdiff_t>(followed));
                } else {
                    enter(targets[followed++]);
                }
            }
        }
        return finished;
    }

    /// A device does not know who fired it, so its effects on a player move to the device that they touch.
    void gather_effects(int index) {
        Device& device = devices_[index];
        const auto add = [&](int effect) {
            const auto kind_of = [&](int other) { return devices_[other].kind; };
            if (std::ranges::count(device.effects, kind_of(effect), kind_of) == 0) {
                device.effects.push_back(effect);
            }
        };
        for (const int target : device.targets) {
            const Device& fired = devices_[target];
            if (fired.kind == DeviceKind::trigger && !fired.starts_off) {
                std::ranges::for_each(fired.effects, add);
            } else if (acts_on_a_player(fired.kind) && fired.brushes.size() == 0) {
                add(target);
            }
        }
        if (!device.effects.empty() && device.delay > 0) {
            source_->warn(*entities_[index], "what it does to the player who set it off happens without its delay");
        }
    }

    void link_doors() {
        std::vector<int> doors;
        std::vector<std::string> teams;
        for (int index = 0; index < std::ssize(devices_); ++index) {
            if (const MapEntity& entity = *entities_[index];
                entity.class_name == "func_door" &&
                (source_->game() == SourceGame::quake1 ? !has_spawnflag(entity, 4) : entity.has("team"))) {
                doors.push_back(index);
                teams.push_back(lower_case(entity.value("team")));
            }
        }
        const bool by_touch = source_->game() == SourceGame::quake1;
        const auto are_linked = [&](int a, int b) {
            return by_touch ? nearly_touch(devices_[doors[a]].brushes.bounds(), devices_[doors[b]].brushes.bounds())
                            : teams[a] == teams[b];
        };
        for (std::vector<int>& group : connected_groups(static_cast<int>(doors.size()), are_linked)) {
            std::ranges::transform(group, group.begin(), [&](int member) { return doors[member]; });
            std::ranges::sort(group);
            const auto opens_on_approach = [&](int index) { return devices_[index].opens_on_approach; };
            const bool all_open_on_approach = std::ranges::all_of(group, opens_on_approach);
            const bool toggles = std::ranges::any_of(group, [&](int index) { return devices_[index].toggles; });
            for (const int index : group) {
                devices_[index].opens_on_approach = all_open_on_approach;
                devices_[index].toggles = toggles;
                source_->count_links(*entities_[index], group.size() - 1);
                devices_[index].linked = group;
                std::erase(devices_[index].linked, index);
            }
        }
    }

    void warn_of_teleport_chains() {
        for (std::size_t index = 0; index < devices_.size(); ++index) {
            const Box arrival = Box::standing_on(devices_[index].destination, quake_body);
            const auto takes_the_arrival = [&](const Device& other) {
                return other.kind == DeviceKind::teleport && other.brushes.size() > 0 &&
                       other.reach.overlaps(arrival);
            };
            if (devices_[index].kind == DeviceKind::teleport && std::ranges::any_of(devices_, takes_the_arrival)) {
                source_->warn(*entities_[index], "its destination is inside a teleporter");
            }
        }
    }

private:
    [[nodiscard]] bool fires_targets(DeviceKind kind) const {
        return kind == DeviceKind::door || kind == DeviceKind::button || kind == DeviceKind::trigger ||
               kind == DeviceKind::counter || kind == DeviceKind::timer ||
               (kind == DeviceKind::platform && source_->game() == SourceGame::quake3);
    }

    std::vector<int> devices_named(const MapEntity& entity, std::string_view key) {
        const auto named = source_->targets_of(entity, key);
        source_->count_links(entity, named.size());
        std::vector<int> indices;
        for (const MapEntity* other : named) {
            if (const auto found = index_of_.find(other); found != index_of_.end()) {
                indices.push_back(found->second);
            }
        }
        return indices;
    }

    Source* source_;
    std::span<Device> devices_;
    std::span<const MapEntity* const> entities_;
    std::map<const MapEntity*, int> index_of_;
};

}  // namespace

void wire_devices(Source& source, DeviceList& list) {
    Wiring wiring(source, list);
    wiring.resolve_targets();
    for (const int index : wiring.cut_loops()) {
        wiring.gather_effects(index);
    }
    wiring.link_doors();
    wiring.warn_of_teleport_chains();
}

}  // namespace breakwater::mapfile
