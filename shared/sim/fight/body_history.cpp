#include "shared/sim/fight/body_history.h"

#include <cassert>

#include "shared/math/whole_numbers.h"
#include "shared/sim/entity.h"
#include "shared/sim/input.h"

namespace breakwater {
namespace {

int whole_ticks_in(int delay) {
    return (delay + view_delay_steps - 1) / view_delay_steps;
}

}  // namespace

std::size_t BodyHistory::slot_of(Tick tick) const {
    return static_cast<std::size_t>(wrapped(tick, static_cast<int>(frames_.size())));
}

const BodyHistory::Entry* BodyHistory::entry_at(Tick tick, EntityId player) const {
    const TickBodies& frame = frames_[slot_of(tick)];
    return frame.tick == tick ? find_by_id(frame.entries, player) : nullptr;
}

void BodyHistory::record(const State& state, const std::vector<Event>& events) {
    tick_ = state.tick;
    TickBodies& frame = frames_[slot_of(tick_)];
    frame.tick = tick_;
    frame.entries.clear();
    frame.longest_step = {};
    const TickBodies& previous = frames_[slot_of(tick_ - 1)];
    for (const PlayerState& player : state.players) {
        Entry entry{player.id, player.warp_count, 0, {rounded_to_wire(player.position), player.crouched}};
        const Entry* before = previous.tick == tick_ - 1 ? find_by_id(previous.entries, player.id) : nullptr;
        if (before != nullptr && before->warp_count == player.warp_count) {
            entry.unbroken_ticks = static_cast<std::uint8_t>(std::min(before->unbroken_ticks + 1, UINT8_MAX));
            const Vec3 step = entry.box.feet - before->box.feet;
            frame.longest_step = highest(frame.longest_step, highest(step, -step));
        }
        frame.entries.push_back(entry);
    }
    // An id can pass to a newcomer within one tick, and only the event shows that.
    for (const Event& event : events) {
        if (Entry* entry = event.kind == EventKind::spawn ? find_by_id(frame.entries, event.owner) : nullptr) {
            entry->unbroken_ticks = 0;
        }
    }
}

std::optional<BodyHistory::PastBox> BodyHistory::seen(EntityId player, int delay) const {
    assert(delay >= 0);
    const int ticks_back = whole_ticks_in(delay);
    const Entry* now = entry_at(tick_, player);
    const Entry* earlier = entry_at(tick_ - ticks_back, player);
    if (now == nullptr || earlier == nullptr || ticks_back > now->unbroken_ticks) {
        return std::nullopt;
    }
    PastBox box = earlier->box;
    const int steps = ticks_back * view_delay_steps - delay;
    if (const Entry* next = steps > 0 ? entry_at(tick_ - ticks_back + 1, player) : nullptr) {
        box.feet = lerp(box.feet, next->box.feet, static_cast<float>(steps) / view_delay_steps);
    }
    return box;
}

Vec3 BodyHistory::furthest_travel(int delay) const {
    Vec3 travel;
    for (int back = 0; back <= std::min(whole_ticks_in(delay), longest_rewind_ticks - 1); ++back) {
        travel += frames_[slot_of(tick_ - back)].longest_step;
    }
    return travel;
}

}  // namespace breakwater
