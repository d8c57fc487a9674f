#include "client/prediction/client_core.h"

#include <bit>
#include <stdexcept>
#include <utility>

#include "shared/net/packing.h"

namespace breakwater {
namespace {

/// A slow frame's ticks are all played. After a longer stall they are skipped, as the server has already done.
constexpr Tick most_ticks_at_once = 12;

/// With no word from the server, a client plays on for this long, and then waits.
constexpr double blind_seconds = 0.5;

/// Rounds down, with a margin so that a tick is due at the very time that next_tick_time() gave.
Tick whole_tick(double tick) {
    return static_cast<Tick>(std::floor(tick + 1e-6));
}

bool is_jump(const std::optional<Entity>& before, const std::optional<Entity>& after) {
    return before && after && after->warp_count == before->warp_count &&
           length(after->position - before->position) > least_jump;
}

void require(bool fits, const char* what) {
    if (!fits) {
        throw std::runtime_error(std::string(what) + " that does not fit the match");
    }
}

}  // namespace

Client::Core::Core(Transport& plain, Controller& controller, ClientOptions chosen)
    : transport(plain),
      options(std::move(chosen)),
      connection(transport, options, *this, totals.stats),
      controller_(controller) {}

void Client::Core::update(Seconds now) {
    now_ = now;
    connection.update(now);
    if (pace && !connection.has_ended()) {
        pace->clock.advance(now);
        if (foresight && foresight->verdict) {
            reconcile(*foresight->verdict);
            foresight->verdict.reset();
        }
        run_due_ticks();

        ClientStats& stats = totals.stats;
        stats.predicted_tick = pace->tick;
        stats.present_tick = present_tick();
        stats.input_delay_ticks = pace->clock.input_delay();
        stats.rtt_ms = std::max(pace->clock.round_trip(), 0.0) * 1000;
        stats.loss = pace->clock.loss();
        stats.buffer_ticks = pace->clock.buffered();
        stats.interpolation_ticks = pace->clock.interpolation_delay();
        if (foresight && is_playing()) {
            foresight->narrator.update(stats.present_tick, pace->clock.drawn_tick(now), stats.blows);
        }
    }
    transport.flush(now);
}

bool Client::Core::is_playing() const {
    return foresight ? foresight->predictor.has_begun() : pace && pace->snapshots.has_any();
}

Tick Client::Core::present_tick() const {
    return std::min(whole_tick(pace->clock.present_tick(now_)), pace->tick);
}

int Client::Core::tick_rate() const {
    return connection.match().rules.at(pace->tick)->tuning.tick_rate;
}

void Client::Core::on_match_over() {
    foresight.reset();
    pace.reset();
}

void Client::Core::on_start(const Start& start, PeerId server, Seconds round_trip) {
    const LoadedMatch& match = connection.match();
    require(!match.map || start.devices.size() == match.map->level.devices.size(), "a list of devices");
    const int rate = match.rules.at(start.tick)->tuning.tick_rate;
    const bool has_picture = match.map && match.offer.player_id != no_entity;
    pace.emplace(
        Pace{.snapshots = {totals, match.offer.player_id, start.epoch, start.tick, rate, options.simulate},
             .clock = {rate, start.tick, now_, round_trip, has_picture ? options.input_delay.value_or(0) : 0},
             .inputs = {transport, server, start.epoch, options.simulate},
             .tick = start.tick,
             .due_tick = start.tick});
    if (match.map) {
        foresight = std::make_unique<Foresight>(match, start, pace->clock, options);
    }
    counted_presses_ = 0;
    warp_count_.reset();
    totals.see_players(start.entities, match.offer.player_id);
}

bool Client::Core::on_snapshot(Bytes bytes) {
    const std::optional<Tick> tick = pace->snapshots.read(bytes);
    const Snapshot& snapshot = pace->snapshots.snapshot();
    const bool is_newest = tick > pace->snapshots.newest();
    // A snapshot whose neighbours cannot be read must not be acknowledged, or later changes would build on it.
    if (!tick || (foresight && is_newest && !foresight->predictor.learn_neighbours(snapshot, *tick))) {
        return false;
    }
    pace->snapshots.accept(*tick, bytes.size());
    if (foresight) {
        require(foresight->predictor.learn(snapshot, *tick, pace->clock.drawn_tick(now_)), "a snapshot");
        foresight->narrator.on_snapshot(snapshot, *tick);
    }
    if (!is_newest) {
        return false;
    }
    const Tick echo = snapshot.header.has_input ? restore_tick(snapshot.header.newest_input, pace->tick) : 0;
    pace->inputs.on_echo(echo);
    pace->clock.on_snapshot(*tick, echo, now_);
    if (foresight) {
        foresight->verdict = {*tick, snapshot.header, snapshot.player, snapshot.crates, snapshot.landed};
        foresight->has_met_neighbour |= !snapshot.neighbours.empty();
    } else if (!snapshot.entities.empty() && snapshot.entities.front().id == connection.match().offer.player_id) {
        // For a client that simulates nothing, the server puts its own entity first.
        move_to(unpack(snapshot.entities.front().position), snapshot.entities.front().warp_count);
    }
    return true;
}

void Client::Core::on_keyframe_chunk(const Chunk& chunk) {
    require(foresight && pace->snapshots.is_plausible(chunk.tick), "a keyframe");
    PredictedWater& water = foresight->predictor.water();
    if (const auto bytes = foresight->keyframe.add(chunk, water.confirmed().max_keyframe_bytes())) {
        require(water.add_keyframe(*bytes, chunk.tick), "a keyframe");
    }
}

void Client::Core::on_history(const SplashHistory& history) {
    require(foresight && foresight->predictor.water().add(history), "a splash");
}

void Client::Core::reconcile(const Predictor::Verdict& verdict) {
    Predictor& predictor = foresight->predictor;
    ClientStats& stats = totals.stats;
    count_correction(verdict);
    const Tick present = present_tick();
    const PlayerState* player = predictor.player_at(present);
    const std::optional<Entity> before = player != nullptr ? std::optional(entity_of(*player)) : std::nullopt;
    const std::optional<Entity> ball_before = predictor.ball_at(present);
    if (predictor.has_begun()) {
        foresight->bodies.before_reconcile(now_);
    }
    if (const std::optional<Tick> first_replayed = predictor.reconcile(verdict)) {
        ++stats.rewinds;
        foresight->bodies.after_rewind(now_);
        foresight->narrator.on_rewind(*first_replayed);
        // If the prediction started again, the old present is no longer its newest tick.
        const Tick shown = predictor.tick() == pace->tick ? present : predictor.tick();
        const PlayerState* after = predictor.player_at(shown);
        stats.ball_jumps += is_jump(ball_before, predictor.ball_at(shown)) ? 1 : 0;
        if (before && is_jump(before, entity_of(*after))) {
            ++stats.jumps;
            stats.last_jump_m = length(after->position - before->position);
        }
    }
    pace->tick = predictor.tick();
    if (std::optional<Request> request = predictor.water().take_request()) {
        request->epoch = verdict.header.epoch;
        connection.send(*request);
        stats.water_resyncs += request->want == Want::keyframe ? 1 : 0;
    }
    choose_input_delay();
}

void Client::Core::count_correction(const Predictor::Verdict& verdict) {
    const bool has_settled = verdict.tick - pace->snapshots.first_tick() > Tick{settling_seconds} * tick_rate();
    totals.stats.ball_corrections += has_settled && foresight->predictor.has_missed_the_ball(verdict) ? 1 : 0;
    std::optional<Predictor::Correction> correction =
        has_settled ? foresight->predictor.compare(verdict) : std::nullopt;
    if (!correction) {
        return;
    }
    if (options.find_cause) {
        correction->mismatch.cause = options.find_cause(foresight->predictor.dispute(verdict));
    }
    totals.stats.add_correction(correction->mismatch, correction->error_m);
}

void Client::Core::choose_input_delay() {
    Pacing& clock = pace->clock;
    const Tuning& tuning = connection.match().rules.at(pace->tick)->tuning;
    if (foresight->predictor.player() == no_entity) {
        return;
    }
    if (options.input_delay) {
        clock.aim_input_delay(*options.input_delay);
    } else if (tuning.plane && foresight->has_met_neighbour) {
        clock.aim_input_delay(
            input_delay_for_link(clock.round_trip(), tuning.tick_rate, clock.aimed_input_delay()));
    } else {
        clock.aim_input_delay(0);
    }
}

void Client::Core::run_due_ticks() {
    const Tick due = whole_tick(pace->clock.predicted_tick(now_));
    const bool is_new_tick = due != pace->due_tick;
    pace->due_tick = due;
    const Tick confirmed = foresight ? foresight->predictor.confirmed_tick() : pace->snapshots.newest();
    const Tick last =
        std::min(due, confirmed + static_cast<Tick>(pace->clock.lead() + blind_seconds * tick_rate()));
    if (!is_playing() || last <= pace->tick) {
        // The server still needs acknowledgements, and to know that the client is there.
        if (is_new_tick) {
            send_inputs();
        }
        return;
    }
    if (pace->inputs.last_tick() == 0 || last - pace->inputs.last_tick() > most_ticks_at_once) {
        skip_to(last - 1);
    }
    while (pace->tick < last) {
        run_tick();
    }
}

void Client::Core::skip_to(Tick tick) {
    const InputSender& inputs = pace->inputs;
    while (foresight && pace->tick < tick) {
        foresight->predictor.predict(repeated_input(inputs.last(), ++pace->tick - inputs.last_tick(), tick_rate()));
    }
    pace->tick = tick;
}

void Client::Core::run_tick() {
    Pacing& clock = pace->clock;
    Situation situation{.time = std::min(clock.time_of(pace->tick + 1), now_)};
    if (foresight) {
        show_situation(situation);
    }
    Input input = next_input(pace->inputs.last(), controller_.next(situation));
    const Tick tick = ++pace->tick;
    // By the time that this tick is shown, the others will have been drawn further on by the input delay.
    const double view_delay = static_cast<double>(tick) - clock.input_delay() - clock.drawn_tick(situation.time);
    input.view_delay =
        static_cast<std::uint16_t>(std::lround(std::clamp<double>(view_delay * view_delay_steps, 0, UINT16_MAX)));
    pace->inputs.add(tick, input, foresight ? predict(input) : 0);
    send_inputs();
    clock.on_input_sent(tick, now_);

    ClientStats& stats = totals.stats;
    ++stats.ticks;
    stats.delayed_ticks += clock.input_delay();
    stats.presses += std::popcount<Buttons>(take_presses(counted_presses_, input.press_counts) & attack_buttons);
}

/// Gives the controller the delayed picture that a person would see, so the input delay costs a bot as much.
void Client::Core::show_situation(Situation& situation) {
    const LoadedMatch& match = connection.match();
    const Predictor& predictor = foresight->predictor;
    const State& shown = predictor.state_near(pace->tick - std::lround(pace->clock.input_delay()));
    situation.level = &match.map->level;
    situation.rules = match.rules.at(pace->tick + 1).get();
    situation.self = find_by_id(shown.players, predictor.player());
    foresight->bodies.draw(situation.time, situation.rules->tuning, drawn_);
    std::erase_if(drawn_, [&](const Entity& body) { return body.id == predictor.player(); });
    situation.others = drawn_;
}

std::uint32_t Client::Core::predict(const Input& input) {
    Predictor& predictor = foresight->predictor;
    const std::uint32_t hash = predictor.predict(input);
    if (const PlayerState* player = predictor.player_at(predictor.tick())) {
        move_to(player->position, player->warp_count);
    }
    if (options.tests_sync && !totals.stats.sync_failure) {
        totals.stats.sync_failure = predictor.check_sync();
    }
    return hash;
}

void Client::Core::send_inputs() {
    totals.stats.bytes.inputs += pace->inputs.send(pace->snapshots.newest());
}

void Client::Core::move_to(Vec3 position, std::uint8_t warp_count) {
    if (warp_count_ == warp_count) {
        totals.stats.distance_m += length(position - totals.stats.position);
    }
    warp_count_ = warp_count;
    totals.stats.position = position;
}

}  // namespace breakwater
