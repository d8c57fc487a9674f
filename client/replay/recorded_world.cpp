#include "client/replay/recorded_world.h"

#include <algorithm>

#include "shared/settings/figure.h"
#include "shared/settings/move_file.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

/// `tuning`, with each of the recorded settings that this build still has and allows.
Tuning with_known_settings(Tuning tuning, std::span<const SettingValue> settings) {
    for (const Figure& figure : figures_of(tuning)) {
        const auto found = std::ranges::find(settings, figure.setting.key, &SettingValue::key);
        try {
            figure.set(found != settings.end() ? found->value : figure.value());
        } catch (const InputError&) {
            continue;
        }
    }
    return tuning;
}

MoveList known_moves(std::string text) {
    try {
        return parse_moves(std::move(text), "");
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace

void follow_roster(std::vector<RosterEntry>& roster, const RecordedFrame& frame, const RecordedKeyframe* keyframe) {
    if (keyframe != nullptr) {
        roster = keyframe->roster;
        std::ranges::stable_sort(roster, {}, &RosterEntry::id);
    }
    for (const RosterEntry& newcomer : frame.joined) {
        std::erase_if(roster, [&](const RosterEntry& entry) { return entry.id == newcomer.id; });
        roster.insert(std::ranges::upper_bound(roster, newcomer.id, {}, &RosterEntry::id), newcomer);
    }
    std::erase_if(roster, [&](const RosterEntry& entry) { return find_by_id(frame.views, entry.id) == nullptr; });
}

std::string name_in(std::span<const RosterEntry> roster, EntityId player) {
    const RosterEntry* entry = find_by_id(roster, player);
    return entry != nullptr ? entry->name : "";
}

RecordedWorld::RecordedWorld(RecordedMatch match)
    : mode_(std::move(match.mode)),
      first_tick_(match.tick),
      map_(parse_game_map(std::move(match.map_name), std::move(match.map_text))),
      rules_(std::make_shared<Rules>(
          Rules{with_known_settings({}, match.settings), known_moves(std::move(match.moves))})),
      water_(map_->level, rules_->tuning),
      devices_(map_->level.devices.size()) {}

void RecordedWorld::play(const RecordedFrame& frame, Tick ticks, const RecordedKeyframe* keyframe) {
    tick_ = first_tick_ + ticks;
    if (keyframe != nullptr) {
        const Tuning tuning = with_known_settings(rules_->tuning, keyframe->settings);
        if (values_of(tuning) != values_of(rules_->tuning)) {
            rules_ = std::make_shared<Rules>(Rules{tuning, rules_->moves});
        }
    }
    if (keyframe != nullptr || !water_.is_still() || !frame.splashes.empty()) {
        shown_water_ = nullptr;
    }
    if (keyframe == nullptr || !water_.load_keyframe(keyframe->water)) {
        std::vector<Splash> splashes = frame.splashes;
        std::erase_if(splashes, [this](const Splash& splash) { return !water_.accepts(splash); });
        water_.advance(rules_->tuning, tick_, splashes);
    }
    for (const RecordedDevice& device : frame.devices) {
        if (device.index < devices_.size()) {
            devices_[device.index] = device.state;
        }
    }
    follow_roster(roster_, frame, keyframe);
    if (keyframe != nullptr || frame.status) {
        status_ = frame.status;
    }
}

void RecordedWorld::show(WorldView& view) {
    if (!shown_water_) {
        shown_water_ = std::make_shared<const Water>(water_);
    }
    view.map = map_;
    view.rules = rules_;
    view.water = shown_water_;
    view.tick = tick_;
    view.devices = devices_;
}

}  // namespace breakwater
