#include "shared/sim/fight/body_history.h"

#include "shared/math/whole_numbers.h"
#include "shared/sim/entity.h"
#include "shared/sim/input.h"

namespace breakwater {
namespace {

std::size_t history_slot(Tick tick) {
    return static_cast<std::size_t>(wrapped(tick, BodyHistory::ticks_kept));
}

int whole_ticks_in(int delay) {
    return (delay + view_delay_steps - 1) / view_delay_steps;
}

}  // namespace

void BodyHistory::record(const State& state, const std::vector<Event>& events) {
    tick_ = state.tick;
    if (!state.players.empty() && state.players.back().id >= tracks_.size()) {
        tracks_.resize(state.players.back().id + 1U);
    }
    // An id can pass to a newcomer within one tick, and only the event shows that.
    for (const Event& event : events) {
        if (event.kind == EventKind::spawn && event.owner < tracks_.size()) {
            tracks_[event.owner].last_recorded.reset();
        }
    }
    const std::size_t now = history_slot(tick_);
    const std::size_t before = history_slot(tick_ - 1);
    Vec3 longest;
    for (const PlayerState& player : state.players) {
        Track& track = tracks_[player.id];
        track.bodies[now] = {rounded_to_wire(player.position), player.crouched};
        if (track.last_recorded != tick_ - 1) {
            track.spawned_at = tick_;
        }
        if (track.spawned_at == tick_ || track.warp_count != player.warp_count) {
            track.unbroken_since = tick_;
        } else {
            const Vec3 step = track.bodies[now].feet - track.bodies[before].feet;
            longest = highest(longest, highest(step, -step));
        }
        track.last_recorded = tick_;
        track.warp_count = player.warp_count;
    }
    longest_steps_[now] = longest;
}

std::optional<BodyHistory::Body> BodyHistory::seen(EntityId player, int delay) const {
    const int ticks_back = whole_ticks_in(delay);
    if (player >= tracks_.size() || ticks_back >= ticks_kept) {
        return std::nullopt;
    }
    const Track& track = tracks_[player];
    const Tick earlier = tick_ - ticks_back;
    if (track.last_recorded != tick_ || earlier < track.unbroken_since) {
        return std::nullopt;
    }
    Body body = track.bodies[history_slot(earlier)];
    if (const int steps = ticks_back * view_delay_steps - delay; steps > 0) {
        const Vec3 next = track.bodies[history_slot(earlier + 1)].feet;
        body.feet = lerp(body.feet, next, static_cast<float>(steps) / view_delay_steps);
    }
    return body;
}

Vec3 BodyHistory::furthest_travel(int delay) const {
    Vec3 travel;
    for (int back = 0; back <= std::min(whole_ticks_in(delay), ticks_kept - 1); ++back) {
        travel += longest_steps_[history_slot(tick_ - back)];
    }
    return travel;
}

bool BodyHistory::is_same_life(EntityId player) const {
    return player < tracks_.size() && tracks_[player].last_recorded == tick_ && tracks_[player].spawned_at < tick_;
}

}  // namespace breakwater
