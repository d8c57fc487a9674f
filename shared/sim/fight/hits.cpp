#include "shared/sim/fight/hits.h"

#include <tuple>

#include "shared/sim/ball/shot.h"
#include "shared/sim/crates/crates.h"
#include "shared/sim/fight/condition.h"
#include "shared/sim/movement/body.h"

namespace breakwater {
namespace {

/// One hitbox hits each body once, and no more bodies than this.
constexpr std::ptrdiff_t most_victims = 16;

int rewind_of(const Tuning& tuning, const Input& input) {
    const float longest = tuning.fight.max_rewind * static_cast<float>(tuning.tick_rate * view_delay_steps);
    return std::min<int>(input.view_delay, static_cast<int>(longest));
}

/// Whether the strike lands. If so it is noted in the state's `landed`, so that it meets this target only once.
bool try_strike(const StepContext& context, const Strike& strike, const Entity& target, const Box& body) {
    if (!strike.can_hit(target) || !strike.touches(body)) {
        return false;
    }
    std::vector<LandedBlow>& landed = context.state.landed;
    const auto hitbox_of = [](const LandedBlow& blow) { return std::pair(blow.attacker, blow.by_projectile); };
    const LandedBlow blow{strike.owner, target.id, strike.swing, strike.move->projectile.has_value()};
    const auto earlier = std::ranges::equal_range(landed, hitbox_of(blow), {}, hitbox_of);
    const auto place = std::ranges::lower_bound(earlier, target.id, {}, &LandedBlow::victim);
    if (std::ssize(earlier) >= most_victims || (place != earlier.end() && place->victim == target.id)) {
        return false;
    }
    const Vec3 nearest = body.grown(body.size() * -0.125F).nearest_to(strike.source());
    if (is_walled_off(context, strike.source(), nearest - strike.source())) {
        return false;
    }
    landed.insert(place, blow);
    return true;
}

/// Crates are judged where they are now, because a client predicts those near it.
void judge_crate(const StepContext& context, const Strike& strike, CrateState& crate) {
    if (const Box box = box_of(crate); try_strike(context, strike, entity_of(crate), box)) {
        shove_crate(crate, knockback_of(strike, box));
        context.output.events.push_back(strike.event(EventKind::hit, crate.id, box, 0));
    }
}

/// The ball is judged where it is now, because every client predicts it.
bool strikes_ball(const StepContext& context, const Strike& strike) {
    const std::optional<BallState>& ball = context.state.ball;
    return ball && try_strike(context, strike, entity_of(*ball), strike_zone(context.tuning, *ball));
}

void note_throw(const StepContext& context, const Strike& strike, EntityId target, const Box& body) {
    if (strike.move->grab && kind_of(target) == EntityKind::player) {
        context.output.events.push_back(strike.event(EventKind::thrown, target, body, strike.move->damage));
    }
}

void judge_sighted(const StepContext& context, const Strike& strike, const Entity& target) {
    const bool is_crate = kind_of(target.id) == EntityKind::crate;
    const Box box =
        Box::standing_on(target.position, is_crate ? target.size : body_size(context.tuning, target.crouched));
    if (try_strike(context, strike, target, box)) {
        const bool is_blocked = strike.is_blocked_by(target, box);
        context.output.events.push_back(strike.event(is_blocked ? EventKind::block : EventKind::hit, target.id, box,
                                                     is_blocked || is_crate ? 0 : strike.move->damage));
        note_throw(context, strike, target.id, box);
    }
}

void forget_ended_strikes(const StepContext& context) {
    std::erase_if(context.state.landed, [&](const LandedBlow& blow) {
        const PlayerState* attacker = find_by_id(context.state.players, blow.attacker);
        const Strikes strikes = attacker != nullptr ? strikes_of(context.rules.moves, *attacker) : Strikes{};
        const std::optional<Strike>& strike = strikes[blow.by_projectile ? 1 : 0];
        return !strike || strike->swing != blow.swing;
    });
}

}  // namespace

void HitJudge::resolve(const Surroundings& surroundings, State& state, std::span<const Input> inputs,
                       StepOutput& output, const Sighting& sighting) {
    const StepContext context = context_of(surroundings, state, output);
    history_.record(state, output.events);
    forget_ended_strikes(context);
    for (const Event& event : output.events) {
        if (event.kind == EventKind::spawn) {
            forget_attacker(state, event.owner);
        }
    }
    blows_.clear();
    Volley volley;
    for (const PlayerState& player : state.players) {
        for (const std::optional<Strike>& strike : strikes_of(context.rules.moves, player)) {
            if (!strike) {
                continue;
            }
            judge(context, *strike, player.id < inputs.size() ? inputs[player.id] : Input{});
            if (strikes_ball(context, *strike)) {
                volley.add(context, player, *strike);
            }
            for (const Entity& target :
                 player.id == sighting.viewer ? sighting.bodies : std::span<const Entity>()) {
                judge_sighted(context, *strike, target);
            }
        }
    }
    volley.land(context);
    land_blows(context, blows_);
}

void HitJudge::judge(const StepContext& context, const Strike& strike, const Input& input) {
    // `others` holds the bodies as this tick began. The margin covers where they were seen, whatever their pose.
    const int delay = rewind_of(context.tuning, input);
    const BodyTuning& body = context.tuning.body;
    const Vec3 margin = history_.furthest_travel(delay) + Vec3{body.width, body.width, body.height};
    context.others.find(strike.bounds().grown(margin), nearby_);
    for (const Obstacle* other : nearby_) {
        if (CrateState* crate = find_by_id(context.state.crates, other->id)) {
            judge_crate(context, strike, *crate);
        } else if (const PlayerState* player = find_by_id(context.state.players, other->id);
                   player != nullptr && player->id != strike.owner) {
            judge_player(context, strike, *player, is_among(input.neighbours, player->id) ? 0 : delay);
        }
    }
}

void HitJudge::judge_player(const StepContext& context, const Strike& strike, const PlayerState& target,
                            int delay) {
    if (const std::optional<BodyHistory::PastBox> seen = history_.seen(target.id, delay)) {
        const Box box = Box::standing_on(seen->feet, body_size(context.tuning, seen->crouched));
        if (try_strike(context, strike, entity_of(target), box)) {
            blows_.push_back(judge_blow(context.tuning, strike, target, box));
            note_throw(context, strike, target.id, box);
        }
    }
}

}  // namespace breakwater
