#include "shared/sim/fight/hits.h"

#include "shared/sim/crates/crates.h"
#include "shared/sim/fight/condition.h"
#include "shared/sim/movement/body.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

int rewind_of(const Tuning& tuning, std::span<const Input> inputs, EntityId player) {
    const float longest = tuning.fight.max_rewind * static_cast<float>(tuning.tick_rate * view_delay_steps);
    return player < inputs.size() ? std::min<int>(inputs[player].view_delay, static_cast<int>(longest)) : 0;
}

bool lands_on(const Level& level, const Strike& strike, const Box& body) {
    if (!strike.touches(body)) {
        return false;
    }
    const Vec3 from = strike.source();
    const Vec3 nearest = body.grown(body.size() * -0.125F).nearest_to(from);
    return !level.brushes.sweep({from, from}, nearest - from, layer_solid).hit();
}

/// Crates are judged where they are now, because a client predicts those near it.
bool judge_crate(const StepContext& context, const Strike& strike, EntityId id) {
    CrateState* crate = find_by_id(context.state.crates, id);
    if (crate == nullptr) {
        return false;
    }
    const Box box = box_of(*crate);
    if (!lands_on(context.level, strike, box)) {
        return false;
    }
    shove_crate(*crate, knockback_of(strike, box));
    context.output.events.push_back(strike.event(EventKind::hit, id, box, 0));
    return true;
}

}  // namespace

bool HitJudge::Victims::admits(EntityId id) const {
    return count < ids.size() && std::count(ids.begin(), ids.begin() + count, id) == 0;
}

void HitJudge::resolve(const Surroundings& surroundings, State& state, std::span<const Input> inputs,
                       StepOutput& output) {
    const Rules& rules = surroundings.rules;
    const StepContext context = context_of(surroundings, state, output);
    history_.record(state, output.events);
    if (!state.players.empty() && state.players.back().id >= victims_.size()) {
        victims_.resize(state.players.back().id + 1U);
    }
    blows_.clear();
    for (PlayerState& player : state.players) {
        if (!history_.is_same_life(credited_attacker(player.fighter))) {
            player.fighter.last_attacker = 0;
        }
        const Strikes strikes = strikes_of(rules.moves, player);
        for (std::size_t i = 0; i < strikes.size(); ++i) {
            Victims& victims = victims_[player.id][i];
            if (const std::optional<Strike>& strike = strikes[i]) {
                judge(context, *strike, rewind_of(rules.tuning, inputs, player.id), victims);
            } else {
                victims.count = 0;
            }
        }
    }
    land_blows(context, blows_);
}

void HitJudge::judge(const StepContext& context, const Strike& strike, int delay, Victims& victims) {
    if (victims.swing != strike.swing) {
        victims = {.swing = strike.swing};
    }
    // `others` holds the bodies as this tick began, so look as far as any can be from there, standing or turned.
    const BodyTuning& body = context.tuning.body;
    const Vec3 margin = history_.furthest_travel(delay) + Vec3{body.width, body.width, body.height};
    context.others.find(strike.bounds().grown(margin), nearby_);
    for (const Obstacle* other : nearby_) {
        const EntityId id = other->id;
        if (id == strike.owner || !victims.admits(id)) {
            continue;
        }
        if (kind_of(id) == EntityKind::player ? judge_player(context, strike, delay, id)
                                              : judge_crate(context, strike, id)) {
            victims.ids[victims.count++] = id;
        }
    }
}

bool HitJudge::judge_player(const StepContext& context, const Strike& strike, int delay, EntityId id) {
    const std::optional<BodyHistory::Body> seen = history_.seen(id, delay);
    if (!seen) {
        return false;
    }
    const Box box = Box::standing_on(seen->feet, body_size(context.tuning, seen->crouched));
    if (!lands_on(context.level, strike, box)) {
        return false;
    }
    const PlayerState& target = *find_by_id(context.state.players, id);
    if (target.frozen || is_floored(target.fighter)) {
        return false;
    }
    blows_.push_back(judge_blow(context.tuning, strike, target, box));
    return true;
}

std::optional<Event> foresee_hit(const Rules& rules, const PlayerState& attacker, const Entity& target) {
    if (target.id == attacker.id || kind_of(target.id) == EntityKind::projectile || target.stance == Stance::down) {
        return std::nullopt;
    }
    const bool is_crate = kind_of(target.id) == EntityKind::crate;
    const Box box =
        Box::standing_on(target.position, is_crate ? target.size : body_size(rules.tuning, target.crouched));
    for (const std::optional<Strike>& strike : strikes_of(rules.moves, attacker)) {
        if (strike && strike->touches(box)) {
            if (strike->is_blocked_by(target, box)) {
                return strike->event(EventKind::block, target.id, box, 0);
            }
            return strike->event(EventKind::hit, target.id, box, is_crate ? 0 : strike->move->damage);
        }
    }
    return std::nullopt;
}

}  // namespace breakwater
