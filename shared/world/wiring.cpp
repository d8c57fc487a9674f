#include <algorithm>

#include "shared/text/text.h"
#include "shared/world/level_parts.h"
#include "shared/world/touching.h"

namespace breakwater::mapfile {
namespace {

class Wiring {
public:
    Wiring(Source& source, DeviceList& list) : source_(&source), devices_(list.devices), entities_(list.entities) {}

    void resolve_targets() {
        for (std::size_t index = 0; index < devices_.size(); ++index) {
            const DeviceKind kind = devices_[index].kind;
            if (kind != DeviceKind::door && kind != DeviceKind::button && kind != DeviceKind::trigger) {
                continue;
            }
            const auto targets = source_->targets_of(*entities_[index]);
            source_->count_links(*entities_[index], targets.size());
            for (const Entity* target : targets) {
                // Both lists point into the file's one array of entities, in its order.
                if (const auto found = std::ranges::lower_bound(entities_, target);
                    found != entities_.end() && *found == target) {
                    devices_[index].targets.push_back(static_cast<int>(found - entities_.begin()));
                }
            }
        }
    }

    /// A depth-first search, which drops each target that leads back to a device on its own way there.
    void cut_loops() {
        enum class Visit : std::uint8_t { not_yet, under_way, done };
        std::vector<Visit> visits(devices_.size(), Visit::not_yet);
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
                    way.pop_back();
                } else if (visits[targets[followed]] == Visit::under_way) {
                    source_->warn(*entities_[index], "its target fires it in turn, so the loop is cut here");
                    targets.erase(targets.begin() + static_cast<std::ptrdiff_t>(followed));
                } else {
                    enter(targets[followed++]);
                }
            }
        }
    }

    void link_doors() {
        std::vector<int> doors;
        std::vector<std::string> teams;
        for (int index = 0; index < std::ssize(devices_); ++index) {
            if (const Entity& entity = *entities_[index];
                entity.class_name == "func_door" &&
                (source_->game() == Game::quake1 ? !has_spawnflag(entity, 4) : entity.has("team"))) {
                doors.push_back(index);
                teams.push_back(lower_case(entity.value("team")));
            }
        }
        const bool by_touch = source_->game() == Game::quake1;
        const auto are_linked = [&](int a, int b) {
            return by_touch ? nearly_touch(devices_[doors[a]].brushes.bounds(), devices_[doors[b]].brushes.bounds())
                            : teams[a] == teams[b];
        };
        for (std::vector<int>& group : connected_groups(static_cast<int>(doors.size()), are_linked)) {
            std::ranges::transform(group, group.begin(), [&](int member) { return doors[member]; });
            std::ranges::sort(group);
            for (const int index : group) {
                source_->count_links(*entities_[index], group.size() - 1);
                devices_[index].linked = group;
                std::erase(devices_[index].linked, index);
            }
        }
    }

    /// Much of what fires things in Quake, such as a monster's death, is not in this game. So that no way is shut
    /// for good, a device that would wait for one of those does not wait.
    void free_what_nothing_fires() {
        const std::vector<bool> fired = devices_that_can_be_fired();
        for (std::size_t index = 0; index < devices_.size(); ++index) {
            Device& device = devices_[index];
            if (device.kind == DeviceKind::hurt && device.starts_off && !fired[index]) {
                device.brushes = {};
            }
            device.starts_off = device.starts_off && fired[index];
            device.opens_on_approach =
                device.opens_on_approach || (device.kind == DeviceKind::door && !fired[index]);
            if (device.opens_on_approach) {
                device.reach = device.reach.joined(device.approach);
            }
        }
    }

    void warn_of_teleport_chains() {
        for (std::size_t index = 0; index < devices_.size(); ++index) {
            const Box arrival = Box::standing_on(devices_[index].destination, quake_body);
            const auto takes_the_arrival = [&](const Device& other) {
                return other.kind == DeviceKind::teleport && other.reach.overlaps(arrival);
            };
            if (devices_[index].kind == DeviceKind::teleport && std::ranges::any_of(devices_, takes_the_arrival)) {
                source_->warn(*entities_[index], "its destination is inside a teleporter");
            }
        }
    }

private:
    [[nodiscard]] bool is_set_off_by_players(int index) const {
        const Device& device = devices_[index];
        const auto is_named = [&](int door) { return entities_[door]->has("targetname"); };
        if (device.kind == DeviceKind::door) {
            return !is_named(index) && std::ranges::none_of(device.linked, is_named);
        }
        return device.brushes.size() > 0;
    }

    [[nodiscard]] std::vector<bool> devices_that_can_be_fired() const {
        std::vector<bool> fired(devices_.size());
        std::vector<int> pending;
        const auto fire = [&](int index) {
            if (!fired[index]) {
                fired[index] = true;
                pending.push_back(index);
            }
        };
        for (int index = 0; index < std::ssize(devices_); ++index) {
            if (is_set_off_by_players(index)) {
                std::ranges::for_each(devices_[index].targets, fire);
            }
        }
        while (!pending.empty()) {
            const Device& device = devices_[pending.back()];
            pending.pop_back();
            std::ranges::for_each(device.targets, fire);
            std::ranges::for_each(device.linked, fire);
        }
        return fired;
    }

    Source* source_;
    std::span<Device> devices_;
    std::span<const Entity* const> entities_;
};

}  // namespace

void wire_devices(Source& source, DeviceList& list) {
    Wiring wiring(source, list);
    wiring.resolve_targets();
    wiring.cut_loops();
    wiring.link_doors();
    wiring.free_what_nothing_fires();
    wiring.warn_of_teleport_chains();
}

}  // namespace breakwater::mapfile
