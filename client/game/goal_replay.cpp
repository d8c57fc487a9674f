#include "client/game/goal_replay.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "client/prediction/entity_blend.h"

namespace breakwater {
namespace {

/// A stretch of the game that is shown again, in seconds from the goal.
struct ReplayPassage {
    Seconds from = 0;
    Seconds to = 0;
    double pace = 1;
};

// The build-up and then the shot. Together they take 5 s, and end just before the kick-off's countdown.
constexpr std::array<ReplayPassage, 2> passages{{{-2.6, -0.6, 0.8}, {-0.6, 0.4, 0.4}}};
constexpr Seconds live_celebration = 1.8;

/// Longer than the passages, as the server's news of a goal arrives late.
constexpr Seconds kept_time = 4;

/// Water with more cells than this is kept less often than every tick, which bounds the memory.
constexpr Tick cells_kept_each_tick = 32768;

double tick_of(const WorldView& world) {
    return static_cast<double>(world.tick) + world.fraction;
}

bool keeps_water_of(const WorldView& world) {
    Tick cells = 0;
    for (const Surface& surface : world.water->surfaces()) {
        cells += Tick{surface.width} * surface.depth;
    }
    return world.tick % (cells / cells_kept_each_tick + 1) == 0;
}

/// The middle of the goal that the ball is nearest to.
Vec3 goal_near(const Level& level, Vec3 ball) {
    std::optional<Vec3> nearest;
    for (const Goal& goal : level.goals) {
        const Box box = goal.volume.bounds();
        const Vec3 middle{box.centre().x, box.centre().y, std::clamp(ball.z, box.low.z, box.high.z)};
        nearest = !nearest || length(middle - ball) < length(*nearest - ball) ? middle : *nearest;
    }
    return nearest.value_or(ball);
}

}  // namespace

void GoalReplay::follow(const WorldView& live, std::span<const Event> events, const MatchStatus& status) {
    const double tick_rate = live.rules->tuning.tick_rate;
    const bool has_ball = find_by_id(live.entities, ball_id) != nullptr;
    const bool continues = stills_.empty() || (stills_.back().world.map == live.map &&
                                               tick_of(live) > stills_.back().tick - tick_rate);
    if (!has_ball || !continues) {
        *this = {};
        return;
    }
    note_goal(status);
    if (!goal_ || tick_of(live) < static_cast<double>(goal_->tick) + live_celebration * tick_rate) {
        keep(live, events);
    }
    while (!goal_ && stills_.front().tick < tick_of(live) - kept_time * tick_rate) {
        stills_.pop_front();
    }

    const std::optional<Place> before = std::exchange(shown_, place_at(live));
    events_.clear();
    if (before && shown_) {
        // The game's clock may step back a little. Never follow it back, or sounds would play twice.
        shown_->tick = std::max(shown_->tick, before->tick);
        collect_events(before->tick, shown_->tick);
    }
}

void GoalReplay::fill(Scene& scene) const {
    if (!shown_ || !goal_) {
        return;
    }
    const auto still_after = [this](double tick) {
        return std::min(std::ranges::upper_bound(stills_, tick, {}, &Still::tick), stills_.end() - 1);
    };
    const auto later = still_after(shown_->tick);
    const Still& earlier = later != stills_.begin() ? *(later - 1) : *later;
    const double span = later->tick - earlier.tick;
    const auto share =
        static_cast<float>(span > 0 ? std::clamp((shown_->tick - earlier.tick) / span, 0.0, 1.0) : 0);

    scene.world = earlier.world;
    scene.world.fraction += share * static_cast<float>(span);
    for (Entity& body : scene.world.entities) {
        if (const Entity* next = find_by_id(later->world.entities, body.id)) {
            body = blended(body, *next, share);
        }
    }
    scene.events = events_;
    scene.pace = shown_->pace;
    scene.frame.followed = goal_->player;
    scene.frame.partner = no_entity;
    scene.frame.free_camera.reset();

    const Entity* ball = find_by_id(still_after(static_cast<double>(goal_->tick))->world.entities, ball_id);
    assert(ball != nullptr);
    scene.frame.staging.replayed_goal = goal_near(scene.world.map->level, centre_of_ball(*ball));
}

void GoalReplay::note_goal(const MatchStatus& status) {
    goal_.reset();
    for (const Highlight& highlight : status.highlights) {
        // The mode records a goal and starts the interlude in the same tick.
        if (status.phase == MatchPhase::interlude && highlight.kind == Highlight::Kind::goal &&
            highlight.tick + 1 >= status.phase_began) {
            goal_ = highlight;
        }
    }
}

void GoalReplay::keep(const WorldView& live, std::span<const Event> events) {
    if (stills_.empty() || live.tick > stills_.back().world.tick) {
        const bool is_water_new = stills_.empty() || keeps_water_of(live);
        // With no `self`, the viewer is drawn as anyone else is.
        stills_.push_back({tick_of(live),
                           {.map = live.map,
                            .rules = live.rules,
                            .water = is_water_new ? live.water : stills_.back().world.water,
                            .tick = live.tick,
                            .fraction = live.fraction,
                            .devices = live.devices,
                            .device_delays = live.device_delays,
                            .entities = live.entities}});
    }
    std::ranges::copy(events, std::back_inserter(stills_.back().events));
}

std::optional<GoalReplay::Place> GoalReplay::place_at(const WorldView& live) const {
    const double tick_rate = live.rules->tuning.tick_rate;
    const auto goal_tick = static_cast<double>(goal_ ? goal_->tick : 0);
    const bool has_seen_it = goal_ && !stills_.empty() && stills_.front().tick < goal_tick - tick_rate &&
                             stills_.back().tick > goal_tick;
    Seconds left = (tick_of(live) - goal_tick) / tick_rate - live_celebration;
    if (!has_seen_it || (left < 0 && !shown_)) {
        return std::nullopt;
    }
    for (const auto& [from, to, pace] : passages) {
        if (from + left * pace < to) {
            return Place{goal_tick + (from + left * pace) * tick_rate, pace};
        }
        left -= (to - from) / pace;
    }
    return std::nullopt;
}

/// In live play the goal event came late, on the server's confirmation. Replay it as the ball goes in.
void GoalReplay::collect_events(double from, double to) {
    for (const Still& still : stills_) {
        for (const Event& event : still.events) {
            const double tick =
                event.kind == EventKind::goal && goal_ ? static_cast<double>(goal_->tick) : still.tick;
            if (tick > from && tick <= to) {
                events_.push_back(event);
            }
        }
    }
}

}  // namespace breakwater
