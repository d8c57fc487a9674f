#include "server/modes/ball_watch.h"

#include <algorithm>

#include "shared/world/level.h"

namespace breakwater {
namespace {

constexpr std::size_t touches_kept = 4;

/// A shot that a defender only deflects is still the shooter's goal, and a pass is an assist, for this long.
constexpr int deflection_seconds = 3;
constexpr int assist_seconds = 5;

/// A shot is on target if, at this many m/s or more, its line reaches the goal within this time.
constexpr float slowest_shot = 4;
constexpr float shot_seconds = 1.5F;
constexpr int save_holds_after_seconds = 2;

/// A ball is stuck if it stays within this many metres of one place for this long.
constexpr float resting_reach = 1.5F;
constexpr int stuck_seconds = 20;

/// The team whose goal the ball is flying into, or 0. Height is left out, as the ball falls and skips.
std::uint8_t team_under_threat(const Level& level, const BallState& ball) {
    const Vec3 velocity = horizontal(ball.velocity);
    if (length(velocity) < slowest_shot) {
        return 0;
    }
    for (const Goal& goal : level.goals) {
        const Vec3 from{ball.position.x, ball.position.y, goal.volume.bounds().centre().z};
        if (goal.is_entered(from, from + velocity * shot_seconds)) {
            return goal.team;
        }
    }
    return 0;
}

/// Whoever touched the ball on this tick, if anyone did. A soft touch has no event, so it shows only as a change.
EntityId toucher_on_tick(const Simulation& simulation, EntityId toucher_before) {
    const EntityId toucher = simulation.state().ball->last_toucher;
    const auto is_their_touch = [toucher](const Event& event) {
        return (event.kind == EventKind::ball_strike && event.owner == toucher) ||
               (event.kind == EventKind::ball_bounce && event.other == toucher);
    };
    const bool has_touched =
        toucher != toucher_before || std::ranges::any_of(simulation.output().events, is_their_touch);
    return has_touched ? toucher : no_entity;
}

}  // namespace

std::optional<EntityId> BallWatch::follow(const Simulation& simulation) {
    const BallState& ball = *simulation.state().ball;
    if (warp_count_ != ball.warp_count) {
        restart();
        warp_count_ = ball.warp_count;
    }
    now_ = simulation.state().tick;
    tick_rate_ = simulation.rules().tuning.tick_rate;

    const EntityId toucher = toucher_on_tick(simulation, touches_.empty() ? no_entity : touches_.back().player);
    if (find_by_id(simulation.state().players, toucher) != nullptr) {
        note_touch({toucher, ball.last_team, now_});
    }
    threatened_team_ = team_under_threat(simulation.level(), ball);
    if (!resting_since_ || length(ball.position - resting_place_) > resting_reach) {
        resting_place_ = ball.position;
        resting_since_ = now_;
    }

    if (!save_ || ball.goal != 0 || now_ - save_->tick < Tick{save_holds_after_seconds} * tick_rate_) {
        return std::nullopt;
    }
    const EntityId keeper = save_->player;
    save_.reset();
    return keeper;
}

void BallWatch::note_touch(const Touch& touch) {
    const bool stops_a_shot =
        touch.team == threatened_team_ && !touches_.empty() && touches_.back().team != touch.team;
    if (stops_a_shot && !save_) {
        save_ = touch;
    }
    if (!touches_.empty() && touches_.back().player == touch.player) {
        touches_.pop_back();
    } else if (touches_.size() == touches_kept) {
        touches_.erase(touches_.begin());
    }
    touches_.push_back(touch);
}

void BallWatch::forget(EntityId player) {
    std::erase_if(touches_, [player](const Touch& touch) { return touch.player == player; });
    if (save_ && save_->player == player) {
        save_.reset();
    }
}

BallWatch::Credit BallWatch::credit(std::uint8_t team) const {
    if (touches_.empty()) {
        return {};
    }
    const auto shot =
        std::find_if(touches_.rbegin(), touches_.rend(), [team](const Touch& touch) { return touch.team == team; });
    const bool is_deflected = shot != touches_.rbegin();
    if (shot == touches_.rend() || (is_deflected && now_ - shot->tick > Tick{deflection_seconds} * tick_rate_)) {
        return {.scorer = touches_.back().player, .is_own_goal = true};
    }
    const auto pass = std::next(shot);
    const bool is_assist = pass != touches_.rend() && pass->team == team && pass->player != shot->player &&
                           shot->tick - pass->tick <= Tick{assist_seconds} * tick_rate_;
    return {.scorer = shot->player, .assistant = is_assist ? pass->player : no_entity};
}

bool BallWatch::is_stuck(const Simulation& simulation) const {
    const bool is_at_start = length(horizontal(resting_place_ - *simulation.level().ball)) <= resting_reach;
    return resting_since_ && !is_at_start && now_ - *resting_since_ >= Tick{stuck_seconds} * tick_rate_;
}

}  // namespace breakwater
