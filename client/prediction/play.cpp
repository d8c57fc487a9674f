#include "client/prediction/play.h"

#include <bit>
#include <stdexcept>
#include <utility>

#include "shared/net/packing.h"
#include "shared/sim/fight/hits.h"

namespace breakwater {
namespace {

/// A slow frame's ticks are all played. After a longer stall they are skipped, as the server has already done.
constexpr Tick most_ticks_at_once = 12;

/// With no word from the server, a client plays on for this long, and then waits.
constexpr double blind_seconds = 0.5;

/// A server drops a client that is silent for less than this, so a snapshot further off is not a true one.
constexpr Tick longest_leap_seconds = 12;

void require(bool fits, const char* what) {
    if (!fits) {
        throw std::runtime_error(std::string(what) + " that does not fit the match");
    }
}

}  // namespace

Play::Play(const Link& link, Controller& controller, Tally& tally, const LoadedMatch& match, const Start& start,
           Seconds now)
    : link_(link),
      controller_(controller),
      tally_(tally),
      match_(match),
      tick_rate_(match.rules.at(start.tick)->tuning.tick_rate),
      first_tick_(start.tick),
      tick_(start.tick),
      due_tick_(start.tick),
      pacing_(tick_rate_, start.tick, now, link.round_trip),
      sender_(link.transport, link.server, start.epoch) {
    if (match.map) {
        require(start.devices.size() == match.map->level.devices.size(), "a list of devices");
        predictor_ = std::make_unique<Predictor>(match.map->level, match.rules, match.offer.player_id,
                                                 match.offer.seed, start);
    }
    snapshot_.entities = start.entities;
    see_players();
}

bool Play::on_snapshot(Bytes bytes, Seconds now) {
    if (!decode(bytes, snapshot_) || snapshot_.header.epoch != match_.offer.epoch) {
        return false;
    }
    const SnapshotHeader& header = snapshot_.header;
    const Tick newest = pacing_.newest_snapshot();
    const Tick tick = restore_tick(header.tick, newest);
    if (tick <= first_tick_ || tick == newest || std::abs(tick - newest) > longest_leap_seconds * tick_rate_) {
        return false;
    }
    count_snapshot(bytes.size());
    if (predictor_) {
        require(predictor_->learn(snapshot_, tick, pacing_.drawn_tick(now)), "a snapshot");
    }
    if (tick < newest) {
        tally_.stats.snapshots_lost = std::max<std::int64_t>(tally_.stats.snapshots_lost - 1, 0);
        return false;
    }

    tally_.stats.snapshots_lost += std::exchange(has_snapshot_, true) ? tick - newest - 1 : 0;
    newest_input_at_server_ = header.has_input ? restore_tick(header.newest_input, tick_) : 0;
    pacing_.on_snapshot(tick, newest_input_at_server_, now);
    verdict_.tick = tick;
    verdict_.header = header;
    verdict_.player = snapshot_.player;
    verdict_.crates = snapshot_.crates;
    has_verdict_ = true;
    // The server puts such a client's own entity first.
    if (!predictor_ && !snapshot_.entities.empty() && snapshot_.entities.front().id == match_.offer.player_id) {
        move_to(unpack(snapshot_.entities.front().position), snapshot_.entities.front().warp_count);
    }
    return true;
}

void Play::see_players() {
    for (const PackedEntity& entity : snapshot_.entities) {
        if (entity.id < max_players && entity.id != match_.offer.player_id && !tally_.players_seen[entity.id]) {
            tally_.players_seen[entity.id] = true;
            ++tally_.stats.others_seen;
        }
    }
}

void Play::count_snapshot(std::size_t bytes) {
    see_players();
    BytesByKind& total = tally_.stats.bytes;
    const std::size_t own =
        (snapshot_.player ? sizeof(PlayerState) : 0) + snapshot_.crates.size() * sizeof(CrateState);
    const std::size_t entities = snapshot_.entities.size() * sizeof(PackedEntity);
    const std::size_t water =
        snapshot_.splashes.size() * sizeof(PackedSplash) + sizeof snapshot_.header.water_checksum;
    total.own_state += own;
    total.entities += entities;
    total.water += water;
    total.other += bytes - std::min(bytes, own + entities + water);
    ++tally_.stats.snapshots;
}

void Play::on_keyframe_chunk(const Chunk& chunk) {
    const Tick latest = pacing_.newest_snapshot() + longest_leap_seconds * tick_rate_;
    require(predictor_ != nullptr && chunk.tick >= first_tick_ && chunk.tick <= latest, "a keyframe");
    PredictedWater& water = predictor_->water();
    if (const auto bytes = keyframe_.add(chunk, water.confirmed().max_keyframe_bytes())) {
        require(water.add_keyframe(*bytes, chunk.tick), "a keyframe");
    }
}

void Play::on_history(const SplashHistory& history) {
    require(predictor_ != nullptr && predictor_->water().add(history), "a splash");
}

void Play::update(Seconds now) {
    pacing_.advance(now);
    if (std::exchange(has_verdict_, false) && predictor_) {
        reconcile(now);
    }
    run_due_ticks(now);

    ClientStats& stats = tally_.stats;
    stats.predicted_tick = stats.present_tick = tick_;
    stats.rtt_ms = std::max(pacing_.round_trip(), 0.0) * 1000;
    stats.loss = pacing_.loss();
    stats.buffer_ticks = pacing_.buffered();
    stats.interpolation_ticks = pacing_.interpolation_delay();
}

void Play::reconcile(Seconds now) {
    ClientStats& stats = tally_.stats;
    if (std::optional<Request> request = predictor_->water().catch_up()) {
        request->epoch = match_.offer.epoch;
        link_.transport.send(link_.server, Channel::control, encode(*request));
        stats.water_resyncs += request->want == Want::keyframe ? 1 : 0;
    }
    const PlayerState* player = predictor_->player_at(tick_);
    const std::optional<PlayerState> before = player != nullptr ? std::optional(*player) : std::nullopt;
    const Predictor::Outcome outcome = predictor_->reconcile(verdict_);
    tick_ = predictor_->tick();
    if (outcome.rewound) {
        ++stats.rewinds;
        presenter_.on_water_change();
        if (before) {
            const PlayerState& after = *predictor_->player_at(tick_);
            presenter_.on_correction(*before, after, now);
            if (const float moved = length(after.position - before->position);
                moved > least_jump && after.warp_count == before->warp_count) {
                ++stats.jumps;
                stats.last_jump_m = moved;
            }
        }
    }
    if (outcome.mismatch && verdict_.tick - first_tick_ > Tick{settling_seconds} * tick_rate_) {
        ++stats.corrections;
        stats.last_correction_m = outcome.error_m;
        stats.max_correction_m = std::max(stats.max_correction_m, outcome.error_m);
        stats.last_mismatch = outcome.mismatch;
        stats.first_mismatch = stats.first_mismatch ? stats.first_mismatch : outcome.mismatch;
    }
}

void Play::run_due_ticks(Seconds now) {
    // Rounding must not put off a tick that next_tick_time() promised.
    const auto due = static_cast<Tick>(std::floor(pacing_.predicted_tick(now) + 1e-6));
    const bool is_new_tick = std::exchange(due_tick_, due) != due;
    const Tick confirmed = predictor_ ? predictor_->confirmed_tick() : pacing_.newest_snapshot();
    const Tick last = std::min(due, confirmed + static_cast<Tick>(pacing_.lead() + blind_seconds * tick_rate_));
    if (!has_begun() || last <= tick_) {
        // The server still needs acknowledgements, and to know that the client is there.
        if (is_new_tick) {
            send_inputs();
        }
        return;
    }
    if (sender_.last_tick() == 0 || last - sender_.last_tick() > most_ticks_at_once) {
        skip_to(last - 1);
    }
    while (tick_ < last) {
        run_tick(now);
    }
}

void Play::skip_to(Tick tick) {
    while (predictor_ && tick_ < tick) {
        predictor_->predict(repeated_input(sender_.last(), ++tick_ - sender_.last_tick(), tick_rate_));
    }
    tick_ = tick;
}

void Play::run_tick(Seconds now) {
    Situation situation{.time = std::min(pacing_.time_of(tick_ + 1), now)};
    const double drawn_tick = pacing_.drawn_tick(situation.time);
    if (predictor_) {
        situation.level = &match_.map->level;
        situation.rules = match_.rules.at(tick_ + 1).get();
        situation.self = predictor_->player_at(tick_);
        predictor_->remote().draw(drawn_tick, situation.rules->tuning, drawn_);
        situation.others = drawn_;
    }
    Input input = next_input(sender_.last(), controller_.next(situation));
    ++tick_;
    const double view_delay = (static_cast<double>(tick_) - drawn_tick) * view_delay_steps;
    input.view_delay = static_cast<std::uint16_t>(std::lround(std::clamp<double>(view_delay, 0, UINT16_MAX)));
    if (predictor_) {
        predictor_->predict(input);
        presenter_.on_water_change();
        if (const PlayerState* player = predictor_->player_at(tick_)) {
            move_to(player->position, player->warp_count);
            foresee_hits(*player);
        }
    }
    sender_.add(tick_, input);
    send_inputs();
    pacing_.on_input_sent(tick_, now);
    ++tally_.stats.ticks;
    tally_.stats.presses +=
        std::popcount<Buttons>(take_presses(counted_presses_, input.press_counts) & attack_buttons);
}

void Play::foresee_hits(const PlayerState& player) {
    if (player.fighter.move == 0 && player.fighter.projectile.ticks_left == 0) {
        return;
    }
    for (const Entity& target : drawn_) {
        if (const std::optional<Event> hit = foresee_hit(*match_.rules.at(tick_), player, target)) {
            predictor_->events().add_reported(tick_, *hit, 0);
        }
    }
}

void Play::send_inputs() {
    tally_.stats.bytes.inputs += sender_.send(newest_input_at_server_, pacing_.newest_snapshot(), predictor_.get());
}

void Play::move_to(Vec3 position, std::uint8_t warp_count) {
    if (std::exchange(warp_count_, warp_count) == warp_count) {
        tally_.stats.distance_m += length(position - tally_.stats.position);
    }
    tally_.stats.position = position;
}

void Play::view(bool shows_prediction, Seconds now, WorldView& view) {
    view.map = match_.map;
    view.rules = match_.rules.at(tick_);
    presenter_.fill(*predictor_, pacing_, shows_prediction, now, view);
}

}  // namespace breakwater
