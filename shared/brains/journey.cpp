#include "shared/brains/journey.h"

#include "shared/brains/doors.h"
#include "shared/sim/devices/device_motion.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

constexpr int longest_errand_ticks = 1200;
constexpr int ticks_between_retries = 1800;

}  // namespace

Waypoint Journey::follow(const Situation& situation, Vec3 goal, Daring daring) {
    if (situation.level != level_ || (errand_ && *errand_ >= std::ssize(level_->devices))) {
        *this = {};
        level_ = situation.level;
    }
    --ticks_until_retry_;
    if (ticks_until_retry_ == 0) {
        switches_tried_.clear();
        route_.trust_doors();
    }
    if (errand_) {
        return run_errand(situation, daring);
    }
    return mind_doors(situation, route_.follow(situation, {goal, goal}, daring).value_or(Waypoint{goal}));
}

Waypoint Journey::run_errand(const Situation& situation, Daring daring) {
    constexpr int ticks_of_striking = 40;
    const Device& device = level_->devices[*errand_];
    const Box target = device.opens_on_approach ? device.approach : device.brushes.bounds().moved(device.rest);
    const Box body = box_of(situation.rules->tuning, *situation.self);
    const bool is_near = body.grown({2, 2, 0}).overlaps(target) && !route_.is_committed();
    const bool strikes = device.is_struck && body.grown({0.5F, 0.5F, 0}).overlaps(target);
    striking_ticks_ += strikes ? 1 : 0;
    const bool is_done = device.is_struck ? striking_ticks_ > ticks_of_striking : body.overlaps(target);
    errand_ticks_ += is_done ? 0 : 1;
    if (is_done || errand_ticks_ > longest_errand_ticks) {
        errand_.reset();
        route_.forget();
    }
    if (strikes) {
        return {target.nearest_to(body.centre()), Waypoint::Manner::striking};
    }
    if (is_near || !errand_) {
        return {target.centre(), Waypoint::Manner::direct};
    }
    const Box feet_places{target.low - Vec3{0, 0, body.size().z}, target.high};
    return mind_doors(situation, route_.follow(situation, feet_places, daring).value_or(Waypoint{target.centre()}));
}

Waypoint Journey::mind_doors(const Situation& situation, Waypoint waypoint) {
    constexpr float at_the_door = 0.25F;
    constexpr int ticks_until_held_up = 8;
    const Vec3 feet = situation.self->position;
    const std::optional<int> door =
        door_across(Terrain(situation), feet, normalized(horizontal(waypoint.place - feet)) * at_the_door);
    waiting_ticks_ = door && !route_.avoids_door(*door) ? waiting_ticks_ + 1 : 0;
    if (waiting_ticks_ < ticks_until_held_up) {
        return waypoint;
    }
    const Device& device = level_->devices[*door];
    std::size_t& tried = switches_tried_[*door];
    const bool may_be_opening = device.opens_on_approach || tried > 0;
    const Tick patience = may_be_opening ? travel_ticks(device, situation.rules->tuning) + 60 : 0;
    if (waiting_ticks_ > patience && !(errand_ && route_.is_searching())) {
        const std::vector<int> switches = switches_of(*level_, *door);
        // Each is tried twice, since a door may shut again before the bot is back.
        errand_ = tried < 2 * switches.size() ? std::optional(switches[tried++ % switches.size()]) : std::nullopt;
        if (!errand_) {
            route_.avoid_door(*door);
        }
        errand_ticks_ = striking_ticks_ = waiting_ticks_ = 0;
        ticks_until_retry_ = ticks_between_retries;
        route_.forget();
    }
    return {waypoint.place, Waypoint::Manner::direct};
}

}  // namespace breakwater
