#include "client/prediction/predictor.h"

#include <cassert>

#include "client/prediction/state_difference.h"
#include "shared/net/packing.h"
#include "shared/sim/movement/body.h"
#include "shared/world/box_sweep.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// Further off than this, in m, no body can reach the player, their crates or the ball within a rewind.
constexpr float stranger_reach = 32;

/// Sets `list` to `truth`. Returns whether that changed it.
template <class Element>
bool replace_list(std::vector<Element>& list, const std::vector<Element>& truth) {
    const bool is_changed = !std::ranges::equal(list, truth, identical<Element>);
    list = truth;
    return is_changed;
}

bool are_same_ball(const std::optional<BallState>& a, const std::optional<BallState>& b) {
    return a && b ? identical(*a, *b) : a.has_value() == b.has_value();
}

/// Dead reckoning that stops at the client's own player, as the server would stop a runner. Carried on into the
/// player, a stranger would push them, which the server never does.
Entity reckoned_beside(const Track& track, const PlayerState& self, Tick tick, const Tuning& tuning) {
    Entity entity = track.reckoned_at(tick, tuning);
    const Vec3 from = track.newest().position;
    if (kind_of(entity.id) == EntityKind::player && tuning.solid_players && entity.position != from) {
        const Box own = box_of(tuning, self).grown(-1 / position_steps);
        const Box box = Box::standing_on(from, body_size(tuning, entity.crouched));
        entity.position =
            lerp(from, entity.position, sweep_from_outside(box, entity.position - from, own, 0).fraction);
    }
    return entity;
}

Mismatch mismatch_at(Tick tick, const FieldDifference& difference) {
    return {tick, difference.field, difference.first, difference.second};
}

}  // namespace

bool simulates(const State& state, EntityId id) {
    if (id == ball_id) {
        return state.ball.has_value();
    }
    if (kind_of(id) == EntityKind::crate) {
        return find_by_id(state.crates, id) != nullptr;
    }
    return find_by_id(state.players, static_cast<EntityId>(id % max_players)) != nullptr;
}

Predictor::Predictor(const Level& level, const RulesTimeline& rules, EntityId player, std::uint64_t seed,
                     const Start& start, bool tests_sync, WaterMemo* shared_memo)
    : level_(level),
      rules_(rules),
      player_(player),
      seed_(seed),
      records_(history_ticks),
      causes_(tests_sync ? history_ticks : 1),
      tick_(start.tick),
      confirmed_tick_(start.tick),
      learned_tick_(start.tick),
      confirmed_devices_(start.devices),
      neighbours_(player),
      water_(level, rules, start.tick, tests_sync ? nullptr : shared_memo) {
    // The Start's entities are dated a little early, as the first frames draw ticks from before it.
    const Tick known_since = start.tick - 8;
    for (const PackedEntity& packed : start.entities) {
        Entity entity = unpack(packed);
        entity.velocity = {};
        remote_.add(entity, known_since, 0, rules.at(tick_)->tuning);
    }
}

bool Predictor::learn(const Snapshot& snapshot, Tick tick, double drawn_tick) {
    remote_.prefetch();
    const Tuning& tuning = rules_.at(tick)->tuning;
    for (const PackedEntity& entity : snapshot.entities) {
        if (entity.id != player_) {
            remote_.add(unpack(entity), tick, drawn_tick, tuning);
        }
    }
    // A spectator sees every player in the past, so the ball is drawn there too, or it would move before the kick.
    const bool is_spectator = player_ == no_entity;
    if (snapshot.ball && is_spectator) {
        remote_.add(entity_of(*snapshot.ball), tick, drawn_tick, tuning);
    }
    for (const EntityId id : snapshot.removed) {
        remote_.remove(id, tick);
    }
    // A change repeats until it is acknowledged, so an older snapshot has nothing to add.
    if (tick > learned_tick_) {
        learned_tick_ = tick;
        confirmed_ball_ = is_spectator ? std::nullopt : snapshot.ball;
        knows_all_devices_ = !snapshot.devices_left_out;
        for (const DeviceChange& change : snapshot.devices) {
            if (change.index >= confirmed_devices_.size()) {
                return false;
            }
            confirmed_devices_[change.index] = change.state;
        }
    }
    return (!snapshot.player || (player_ != no_entity && snapshot.player->id == player_)) &&
           water_.add(snapshot, tick);
}

std::optional<Predictor::OwnState> Predictor::true_own_state(const Verdict& verdict) const {
    if (verdict.player) {
        return OwnState{*verdict.player, verdict.crates};
    }
    const TickRecord& record = record_of(verdict.tick);
    const bool is_borne_out = player_at(verdict.tick) != nullptr && record.claim.player.id == player_ &&
                              record.claimed_hash == verdict.header.own_hash;
    return is_borne_out ? std::optional(record.claim) : std::nullopt;
}

std::optional<Predictor::Correction> Predictor::compare(const Verdict& verdict) const {
    const PlayerState* player = player_at(verdict.tick);
    std::optional<OwnState> own = player != nullptr ? true_own_state(verdict) : std::nullopt;
    if (!own) {
        return std::nullopt;
    }
    const State& predicted = *state_at(verdict.tick);
    const State actual{.players = {own->player}, .crates = std::move(own->crates)};
    const std::optional<FieldDifference> difference = first_own_difference(predicted, actual, player_);
    if (!difference) {
        return std::nullopt;
    }
    float error = length(player->position - own->player.position);
    for (const CrateState& crate : actual.crates) {
        if (const CrateState* twin = find_by_id(predicted.crates, crate.id)) {
            error = std::max(error, length(twin->position - crate.position));
        }
    }
    return Correction{mismatch_at(verdict.tick, *difference), error};
}

bool Predictor::has_missed_the_ball(const Verdict& verdict) const {
    const State* predicted = state_at(verdict.tick);
    return predicted != nullptr && !are_same_ball(predicted->ball, confirmed_ball_);
}

std::optional<Entity> Predictor::ball_at(Tick tick) const {
    const State* state = state_at(tick);
    return state != nullptr && state->ball ? std::optional(entity_of(*state->ball)) : std::nullopt;
}

Dispute Predictor::dispute(const Verdict& verdict) const {
    Dispute dispute{.player = player_,
                    .epoch = verdict.header.epoch,
                    .had_all_news = knows_all_devices_ && water_.is_synchronised() &&
                                    water_.confirmed_tick() >= confirmed_tick_,
                    .missed_a_splash = water_.is_stale()};
    for (Tick tick = confirmed_tick_ + 1; tick <= verdict.tick; ++tick) {
        dispute.ticks.push_back({state_at(tick), record_of(tick).input, rules_.at(tick).get()});
    }
    return dispute;
}

std::optional<Tick> Predictor::reconcile(const Verdict& verdict) {
    remote_.prune(verdict.tick);
    const Tick first_news = neighbours_.take_first_news();
    if (state_at(verdict.tick) == nullptr) {
        water_.catch_up();
        const bool had_begun = has_begun_;
        start_from(verdict);
        return had_begun && tick_ == verdict.tick ? std::optional(tick_ + 1) : std::nullopt;
    }
    // This comes first, as it needs the confirmed water of the last verdict's tick.
    const bool has_replayed = bring_neighbours_up_to(verdict.tick, first_news);
    const Tick first_replayed = (has_replayed ? confirmed_tick_ : verdict.tick) + 1;
    water_.catch_up();

    const bool has_new_state = adopt(verdict, record_of(verdict.tick).state);
    confirmed_tick_ = verdict.tick;
    if (!has_replayed && !has_new_state && first_news > tick_ && !water_.is_stale()) {
        return std::nullopt;
    }
    rewind_to(verdict.tick);
    for (Tick tick = verdict.tick + 1; tick <= tick_; ++tick) {
        step_tick(tick);
    }
    return first_replayed;
}

void Predictor::start_from(const Verdict& verdict) {
    if (!verdict.player && player_ != no_entity) {
        return;
    }
    TickRecord& base = record_of(verdict.tick);
    base = {.state = {.tick = verdict.tick, .seed = seed_, .devices = confirmed_devices_}};
    tick_ = confirmed_tick_ = verdict.tick;
    has_begun_ = true;
    adopt(verdict, base.state);
    rewind_to(verdict.tick);
}

/// A neighbour's state comes only every few ticks. In between it follows from their inputs, so if those were not
/// what was guessed, the ticks that the server has just confirmed are stepped again. Returns whether they were.
bool Predictor::bring_neighbours_up_to(Tick tick, Tick first_news) {
    const bool has_gap = tick > confirmed_tick_ + 1;
    if (neighbours_.is_empty() || (first_news > tick && !has_gap)) {
        return false;
    }
    rewind_to(confirmed_tick_);
    for (Tick next = confirmed_tick_ + 1; next <= tick; ++next) {
        step_tick(next);
        if (State& state = record_of(next).state; neighbours_.put_true_states(state)) {
            stepper_.resume_from(state);
        }
    }
    return true;
}

/// Puts all that the server has said of a tick in its state. Returns whether that changed it.
bool Predictor::adopt(const Verdict& verdict, State& state) const {
    bool is_changed = neighbours_.drop_strangers(state);
    is_changed |= neighbours_.put_true_states(state);
    if (const std::optional<OwnState> own = true_own_state(verdict)) {
        is_changed |= put_player(state, own->player);
        is_changed |= replace_list(state.crates, own->crates);
    }
    is_changed |= !are_same_ball(state.ball, confirmed_ball_);
    state.ball = confirmed_ball_;
    is_changed |= replace_list(state.landed, verdict.landed);
    // While the server has left some devices out, the prediction is the better guess.
    is_changed |= knows_all_devices_ && replace_list(state.devices, confirmed_devices_);
    return is_changed;
}

void Predictor::rewind_to(Tick tick) {
    water_.rewind(tick);
    stepper_.resume_from(record_of(tick).state);
    find_nearby_strangers();
}

std::uint32_t Predictor::predict(const Input& input) {
    assert(has_begun_ && tick_ + 1 - confirmed_tick_ < history_ticks);
    find_nearby_strangers();
    TickRecord& record = record_of(tick_ + 1);
    record.input = input;
    step_tick(++tick_);
    const PlayerState* player = player_at(tick_);
    if (player == nullptr) {
        return 0;
    }
    record.claim.player = *player;
    record.claim.crates = record.state.crates;
    return record.claimed_hash = own_hash(*player, record.state.crates);
}

std::optional<Mismatch> Predictor::check_sync() {
    assert(std::ssize(causes_) == history_ticks);
    // Water that is behind the snapshots, or ahead of them, cannot be put back as it was.
    if (water_.is_stale() || water_.confirmed_tick() != confirmed_tick_) {
        return std::nullopt;
    }
    water_.forget_steps();
    rewind_to(confirmed_tick_);
    State again = record_of(confirmed_tick_).state;
    std::optional<Mismatch> first;
    while (again.tick < tick_) {
        const Causes& causes = causes_of(again.tick + 1);
        run_causes(causes, again);
        std::optional<FieldDifference> difference = first_state_difference(record_of(again.tick).state, again);
        if (!difference) {
            difference = first_difference(causes.water_checksum, water_.predicted().checksum(), "water");
        }
        if (difference && !first) {
            first = mismatch_at(again.tick, *difference);
        }
    }
    return first;
}

void Predictor::find_nearby_strangers() {
    nearby_strangers_.clear();
    const PlayerState* then = player_at(confirmed_tick_);
    const PlayerState* now = player_at(tick_);
    if (then == nullptr || now == nullptr) {
        return;
    }
    const std::optional<BallState>& ball = record_of(confirmed_tick_).state.ball;
    const Vec3 near_ball = ball ? ball->position : now->position;
    for (const Track& track : remote_.tracks()) {
        if (kind_of(track.id) == EntityKind::projectile || track.is_gone_by(tick_)) {
            continue;
        }
        const Vec3 position = track.newest().position;
        const float nearest =
            std::min({length_squared(position - then->position), length_squared(position - now->position),
                      length_squared(position - near_ball)});
        // Bodies of the confirmed state are skipped, so that old samples do not bring back an expired crate.
        if (nearest < stranger_reach * stranger_reach && !simulates(record_of(confirmed_tick_).state, track.id)) {
            nearby_strangers_.push_back(&track);
        }
    }
}

void Predictor::gather_causes(const State& before, const Input& input, Causes& causes) const {
    const Tick tick = before.tick + 1;
    causes.rules = rules_.at(tick);
    causes.inputs.clear();
    causes.reckoned.clear();
    causes.sighted.clear();
    const PlayerState* self = find_by_id(before.players, player_);
    if (self == nullptr) {
        return;
    }
    Input own = input;
    for (auto next = own.neighbours.begin(); const PlayerState& other : before.players) {
        if (other.id != player_) {
            causes.inputs.emplace_back(other.id, neighbours_.input_at(other.id, tick));
            *next++ = other.id;
        }
    }
    causes.inputs.emplace_back(player_, own);

    const Tuning& tuning = causes.rules->tuning;
    const bool may_strike = self->fighter.move != 0 || self->fighter.projectile.ticks_left > 0 ||
                            self->fighter.press.buttons != 0 || input.press_counts != self->press_counts;
    const double drawn_tick = static_cast<double>(tick) - static_cast<double>(input.view_delay) / view_delay_steps;
    for (const Track* track : nearby_strangers_) {
        if (simulates(before, track->id)) {
            continue;
        }
        causes.reckoned.push_back(reckoned_beside(*track, *self, before.tick, tuning));
        if (const std::optional<Entity> drawn = may_strike ? track->drawn_at(drawn_tick, tuning) : std::nullopt) {
            causes.sighted.push_back(*drawn);
        }
    }
}

void Predictor::run_causes(const Causes& causes, State& state) {
    for (const auto& [id, input] : causes.inputs) {
        inputs_.resize(std::max<std::size_t>(inputs_.size(), id + 1));
        inputs_[id] = input;
    }
    const Hearsay hearsay{causes.reckoned, {player_, causes.sighted}};
    stepper_.advance_bodies(level_, *causes.rules, state, water_.predicted(), inputs_, {}, hearsay);
    water_.predict(causes.rules->tuning, state.tick, stepper_.output().splashes);
}

void Predictor::step_tick(Tick tick) {
    TickRecord& record = record_of(tick);
    record.state = record_of(tick - 1).state;
    neighbours_.drop_strangers(record.state);
    Causes& causes = causes_of(tick);
    gather_causes(record.state, record.input, causes);
    run_causes(causes, record.state);
    record.events = stepper_.output().events;
    if (causes_.size() > 1) {
        causes.water_checksum = water_.predicted().checksum();
    }
}

const State* Predictor::state_at(Tick tick) const {
    return has_begun_ && tick >= 0 && tick <= tick_ && record_of(tick).state.tick == tick ? &record_of(tick).state
                                                                                          : nullptr;
}

const PlayerState* Predictor::player_at(Tick tick) const {
    const State* state = state_at(tick);
    return state != nullptr ? find_by_id(state->players, player_) : nullptr;
}

const State& Predictor::state_near(Tick tick) const {
    assert(has_begun_);
    const State* state = state_at(tick);
    return state != nullptr ? *state : record_of(std::clamp(tick, confirmed_tick_, tick_)).state;
}

std::span<const Event> Predictor::events_at(Tick tick) const {
    return state_at(tick) != nullptr ? std::span<const Event>(record_of(tick).events) : std::span<const Event>();
}

}  // namespace breakwater
