#include "client/prediction/predictor.h"

#include "shared/net/packing.h"
#include "shared/sim/fields.h"
#include "shared/sim/movement/body.h"
#include "shared/world/box_sweep.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// Further off than this, no body can reach the player or their crates within a rewind.
constexpr float neighbourhood = 32;

/// These only guess at a mismatch's cause.
constexpr float touching_distance = 6;
constexpr Tick late_input_echo_ticks = 4;
constexpr Tick surprise_echo_ticks = 180;

constexpr Tick event_memory_ticks = 30;

bool same_devices(const std::vector<DeviceState>& a, const std::vector<DeviceState>& b) {
    return std::ranges::equal(a, b, identical<DeviceState>);
}

/// The server stops a player who runs into this one. Reckoned on into them, they would push where nobody does.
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

}  // namespace

Predictor::Predictor(const Level& level, const RulesTimeline& rules, EntityId player, std::uint64_t seed,
                     const Start& start)
    : level_(level),
      rules_(rules),
      player_(player),
      seed_(seed),
      records_(history_ticks),
      tick_(start.tick),
      confirmed_tick_(start.tick),
      learned_tick_(start.tick),
      confirmed_devices_(start.devices),
      water_(level, rules, start.tick),
      inputs_(player == no_entity ? 0 : player + 1) {
    // They are dated a little early, as the first frames draw ticks from before the start.
    const Tick known_since = start.tick - 8;
    for (const PackedEntity& packed : start.entities) {
        Entity entity = unpack(packed);
        entity.velocity = {};
        remote_.add(entity, known_since, 0, rules.at(tick_)->tuning);
    }
}

bool Predictor::learn(const Snapshot& snapshot, Tick tick, double drawn_tick) {
    const Tuning& tuning = rules_.at(tick)->tuning;
    for (const PackedEntity& entity : snapshot.entities) {
        if (entity.id != player_) {
            remote_.add(unpack(entity), tick, drawn_tick, tuning);
        }
    }
    for (const EntityId id : snapshot.removed) {
        remote_.remove(id, tick);
    }
    for (const PackedEvent& event : snapshot.events) {
        const bool is_personal = event.owner == player_ || (player_ != no_entity && event.other == player_);
        events_.add_reported(tick - event.age, unpack(event), is_personal ? 0 : tick - event.age);
    }
    // A change repeats until it is acknowledged, so an older snapshot has nothing to add.
    if (tick > learned_tick_) {
        learned_tick_ = tick;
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

Predictor::Outcome Predictor::reconcile(const Verdict& verdict) {
    Outcome outcome;
    remote_.prune(verdict.tick);
    events_.forget_before(verdict.tick - event_memory_ticks);
    const State* predicted = state_at(verdict.tick);
    if (predicted == nullptr) {
        if (verdict.player || player_ == no_entity) {
            adopt(verdict);
            tick_ = confirmed_tick_ = verdict.tick;
            has_begun_ = true;
        }
        return outcome;
    }

    if (knows_all_devices_ && !same_devices(predicted->devices, confirmed_devices_)) {
        device_surprised_at_ = verdict.tick;
    }
    compare(*predicted, verdict, outcome);
    // The server may also have named other crates, which is no error.
    const bool has_new_state =
        verdict.player && (outcome.mismatch || verdict.header.own_hash != hash_at(verdict.tick));
    outcome.rewound = has_new_state || device_surprised_at_ == verdict.tick || water_.is_stale();
    confirmed_tick_ = verdict.tick;
    if (outcome.rewound) {
        adopt(verdict);
        find_neighbours();
        for (Tick tick = verdict.tick + 1; tick <= tick_; ++tick) {
            step_tick(tick);
            for (const Event& event : output_.events) {
                events_.add_replayed(tick, event);
            }
        }
    }
    return outcome;
}

void Predictor::compare(const State& predicted, const Verdict& verdict, Outcome& outcome) const {
    if (!verdict.player || predicted.players.empty()) {
        return;
    }
    auto difference = first_difference(predicted.players.front(), *verdict.player);
    outcome.error_m = length(predicted.players.front().position - verdict.player->position);
    for (const CrateState& actual : verdict.crates) {
        if (const CrateState* crate = find_by_id(predicted.crates, actual.id)) {
            difference = difference ? difference : first_difference(*crate, actual, "crate");
            outcome.error_m = std::max(outcome.error_m, length(crate->position - actual.position));
        }
    }
    if (difference) {
        outcome.mismatch = {verdict.tick, difference->field, difference->first, difference->second,
                            likely_cause(verdict)};
    }
}

MismatchCause Predictor::likely_cause(const Verdict& verdict) const {
    const Tick unchecked_ticks = std::min<Tick>(verdict.tick - confirmed_tick_, UINT8_MAX - late_input_echo_ticks);
    if (verdict.header.missed_input_age < unchecked_ticks + late_input_echo_ticks) {
        return MismatchCause::late_input;
    }
    if (verdict.header.command_age < unchecked_ticks) {
        return MismatchCause::server_command;
    }
    const Tick surprised_at = std::max(water_.surprised_at(), device_surprised_at_);
    const bool has_company = std::ranges::any_of(remote_.tracks(), [&](const auto& entry) {
        const auto& [id, track] = entry;
        const Entity& other = track.newest();
        const bool may_have_moved = kind_of(id) == EntityKind::player || other.velocity != Vec3{};
        return may_have_moved && !simulates(id) && !track.is_gone_by(confirmed_tick_) &&
               length(other.position - verdict.player->position) < touching_distance;
    });
    // Only the server judges a blow, so one that lands on a crate is its doing.
    const PlayerState& predicted = *player_at(verdict.tick);
    const bool struck_a_crate = (predicted.fighter.move != 0 || predicted.fighter.projectile.ticks_left > 0) &&
                                predicted.position == verdict.player->position && !verdict.crates.empty();
    const bool was_moved_away = verdict.player->warp_count != predicted.warp_count;
    if (has_company || (surprised_at != 0 && verdict.tick - surprised_at < surprise_echo_ticks)) {
        return MismatchCause::another_player;
    }
    return was_moved_away || struck_a_crate ? MismatchCause::server_command : MismatchCause::different_rules;
}

void Predictor::adopt(const Verdict& verdict) {
    TickRecord& base = record_of(verdict.tick);
    // Until the server has told of them all, the prediction is the better guess.
    if (knows_all_devices_ || state_at(verdict.tick) == nullptr) {
        base.state.devices = confirmed_devices_;
    }
    base.state.tick = verdict.tick;
    base.state.seed = seed_;
    if (verdict.player) {
        base.state.players.assign(1, *verdict.player);
        base.state.crates = verdict.crates;
        base.hash = verdict.header.own_hash;
    }
    water_.rewind(verdict.tick);
}

void Predictor::predict(const Input& input) {
    find_neighbours();
    record_of(tick_ + 1).input = input;
    step_tick(++tick_);
    for (const Event& event : output_.events) {
        events_.add_new(tick_, event);
    }
}

void Predictor::find_neighbours() {
    neighbours_.clear();
    const PlayerState* then = player_at(confirmed_tick_);
    const PlayerState* now = player_at(tick_);
    if (then == nullptr || now == nullptr) {
        return;
    }
    for (const auto& [id, track] : remote_.tracks()) {
        const Vec3 position = track.newest().position;
        const float nearest =
            std::min(length_squared(position - then->position), length_squared(position - now->position));
        if (nearest < neighbourhood * neighbourhood && kind_of(id) != EntityKind::projectile &&
            !track.is_gone_by(tick_) && find_by_id(record_of(confirmed_tick_).state.crates, id) == nullptr) {
            neighbours_.push_back(&track);
        }
    }
}

void Predictor::step_tick(Tick tick) {
    TickRecord& next = record_of(tick);
    next.state = record_of(tick - 1).state;
    const Rules& rules = *rules_.at(tick);
    reckoned_.clear();
    for (const Track* track : neighbours_) {
        if (find_by_id(next.state.crates, track->newest().id) == nullptr) {
            reckoned_.push_back(reckoned_beside(*track, next.state.players.front(), tick - 1, rules.tuning));
        }
    }
    others_.rebuild(rules.tuning, next.state, reckoned_);
    if (!inputs_.empty()) {
        inputs_.back() = next.input;
    }
    step({level_, rules, water_.predicted(), others_}, next.state, inputs_, {}, output_);
    water_.predict(tick, output_.splashes);
    next.hash = next.state.players.empty() ? 0 : own_hash(next.state.players.front(), next.state.crates);
}

const State* Predictor::state_at(Tick tick) const {
    return has_begun_ && tick >= 0 && tick <= tick_ && record_of(tick).state.tick == tick ? &record_of(tick).state
                                                                                          : nullptr;
}

const PlayerState* Predictor::player_at(Tick tick) const {
    const State* state = state_at(tick);
    return state == nullptr || state->players.empty() ? nullptr : state->players.data();
}

bool Predictor::simulates(EntityId id) const {
    if (kind_of(id) != EntityKind::crate) {
        return player_ != no_entity && (id == player_ || id == projectile_id(player_));
    }
    // One that has run out in the prediction is not brought back by the server's older word.
    return find_by_id(record_of(tick_).state.crates, id) != nullptr ||
           find_by_id(record_of(confirmed_tick_).state.crates, id) != nullptr;
}

}  // namespace breakwater
