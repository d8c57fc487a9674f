#include "client/prediction/drawn_bodies.h"

namespace breakwater {
namespace {

/// A larger correction of the viewer snaps, in m, as the camera would glide through walls.
constexpr float longest_own_glide = 4;

/// A body that is further than this from where it was drawn, in m, has warped.
constexpr float longest_passage = 12;

/// An older picture says nothing of where a body should be now.
constexpr Seconds longest_frame = 0.1;

/// Removes each body for which simulates() holds. It goes by the state's bodies, which are few even in a crowd.
void drop_simulated(const State& state, std::vector<Entity>& bodies) {
    const auto drop = [&bodies](EntityId id) {
        const auto found = std::ranges::equal_range(bodies, id, {}, &Entity::id);
        bodies.erase(found.begin(), found.end());
    };
    for (const PlayerState& player : state.players) {
        drop(player.id);
        drop(projectile_id(player.id));
    }
    for (const CrateState& crate : state.crates) {
        drop(crate.id);
    }
    drop(state.ball ? ball_id : no_entity);
}

}  // namespace

Instant Instant::at(const Predictor& predictor, double tick, Tick newest) {
    const State& later = predictor.state_near(std::min(static_cast<Tick>(std::floor(tick)) + 1, newest));
    const State* earlier = predictor.state_at(later.tick - 1);
    return {earlier != nullptr ? *earlier : later, later, tick - static_cast<double>(later.tick - 1)};
}

Instant DrawnBodies::present(Seconds time) const {
    return Instant::at(predictor_, clock_.present_tick(time) - 1, predictor_.tick());
}

void DrawnBodies::list_simulated(const Instant& instant, std::vector<Entity>& bodies) {
    list_entities(instant.earlier, earlier_);
    list_entities(instant.later, bodies);
    for (Entity& body : bodies) {
        if (const Entity* was = find_by_id(earlier_, body.id);
            was != nullptr && was->warp_count == body.warp_count) {
            body.position = lerp(was->position, body.position, instant.fraction());
        }
    }
}

void DrawnBodies::before_reconcile(Seconds now) {
    list_simulated(present(now), before_rewind_);
}

void DrawnBodies::after_rewind(Seconds now) {
    list_simulated(present(now), simulated_);
    for (const Entity& body : simulated_) {
        const Entity* was = find_by_id(before_rewind_, body.id);
        if (was == nullptr || was->warp_count != body.warp_count) {
            continue;
        }
        const bool is_own = body.id == predictor_.player();
        (is_own ? own_corrections_ : corrections_).add(body, was->position - body.position, now);
        if (is_own && length(own_corrections_.offset(body, now)) > longest_own_glide) {
            own_corrections_.drop(body.id);
        }
    }
}

/// Shows the server's health. A predicted bar would spring back, and show knockouts that never happen.
void DrawnBodies::show_confirmed_health(Tick tick, std::vector<Entity>& bodies) const {
    for (const PlayerState& player : predictor_.state_near(std::min(tick, predictor_.confirmed_tick())).players) {
        if (Entity* body = find_by_id(bodies, player.id);
            body != nullptr && body->warp_count == player.warp_count) {
            // A neighbour's state is partly predicted, so use their sample, which is sent as health changes.
            const Track* track = predictor_.remote().find(player.id);
            body->health = (track != nullptr ? track->newest() : entity_of(player)).health;
        }
    }
}

/// A neighbour who respawns or teleports out of reach has been shown doing so. Now that they are drawn in the past,
/// they must not be seen to come back.
void DrawnBodies::keep_warps(double drawn_tick, std::vector<Entity>& strangers) const {
    const State* then = predictor_.state_at(static_cast<Tick>(std::floor(drawn_tick)));
    for (const PlayerState& player : then != nullptr ? then->players : std::span<const PlayerState>()) {
        if (Entity* body = find_by_id(strangers, player.id)) {
            const Entity& newest = predictor_.remote().find(player.id)->newest();
            *body = newest.warp_count != body->warp_count ? newest : *body;
        }
    }
}

void DrawnBodies::place(const Instant& instant, double drawn_tick, const Tuning& tuning,
                        std::vector<Entity>& bodies) {
    list_simulated(instant, simulated_);
    show_confirmed_health(instant.later.tick, simulated_);
    predictor_.remote().draw(drawn_tick, tuning, bodies);
    // Leaves out what either state simulates, so that old samples do not bring back a crate that has just expired.
    const State& confirmed = predictor_.state_near(std::min(instant.later.tick, predictor_.confirmed_tick()));
    drop_simulated(instant.later, bodies);
    drop_simulated(confirmed, bodies);
    keep_warps(drawn_tick, bodies);
    for (const Entity& body : simulated_) {
        bodies.insert(std::ranges::lower_bound(bodies, body.id, {}, &Entity::id), body);
    }
}

Vec3 DrawnBodies::correction_of(const Entity& body, Seconds time) const {
    if (find_by_id(simulated_, body.id) == nullptr) {
        return {};
    }
    return (body.id == predictor_.player() ? own_corrections_ : corrections_).offset(body, time);
}

void DrawnBodies::ease_passages(Seconds time, const std::vector<Entity>& bodies) {
    const auto elapsed = static_cast<float>(time - drawn_at_);
    const auto ease_those_not_in = [&](const std::vector<Entity>& some, const std::vector<Entity>& others) {
        for (const Entity& one : some) {
            const Entity* was = find_by_id(others, one.id) == nullptr ? find_by_id(drawn_, one.id) : nullptr;
            const Entity* is = was != nullptr ? find_by_id(bodies, one.id) : nullptr;
            if (is == nullptr) {
                continue;
            }
            const Vec3 gap = was->position + was->velocity * elapsed - is->position - correction_of(*is, time);
            passages_.drop(one.id);
            passages_.add(*is, length(gap) < longest_passage ? gap : Vec3{}, time);
        }
    };
    if (std::abs(elapsed) < longest_frame) {
        ease_those_not_in(simulated_, drawn_simulated_);
        ease_those_not_in(drawn_simulated_, simulated_);
    }
}

void DrawnBodies::draw(Seconds time, const Tuning& tuning, std::vector<Entity>& bodies) {
    place(present(time), clock_.drawn_tick(time), tuning, bodies);
    ease_passages(time, bodies);
    for (Entity& body : bodies) {
        body.position += correction_of(body, time) + passages_.offset(body, time);
    }
    drawn_at_ = time;
    drawn_ = bodies;
    drawn_simulated_ = simulated_;
}

}  // namespace breakwater
