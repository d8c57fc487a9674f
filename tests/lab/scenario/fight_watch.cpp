#include "tests/lab/scenario/fight_watch.h"

#include <fmt/core.h>

#include <cmath>
#include <ostream>

namespace breakwater::lab {
namespace {

constexpr std::size_t trail_ticks = 64;
constexpr float opponent_reach = 6;
constexpr int most_moments = 600;

/// A picture is taken on a whole tick, up to the rounding of the clocks.
constexpr double same_tick = 1e-3;

}  // namespace

void TrueTrails::record(VirtualMatch& match) {
    const State& state = match.server().simulation().state();
    std::vector<Place>& places = ticks_[state.tick];
    places.clear();
    const auto add = [&](const Entity& body) {
        places.push_back({body.id, body.warp_count, -1, body.position, body.frozen});
    };
    for (const PlayerState& player : state.players) {
        add(entity_of(player));
    }
    if (state.ball) {
        add(entity_of(*state.ball));
    }
    for (int client = 0; client < match.client_count(); ++client) {
        if (const PlayerState* player = match.true_player(client)) {
            find_by_id(places, player->id)->client = client;
        }
    }
    if (ticks_.size() > trail_ticks) {
        ticks_.erase(ticks_.begin());
    }
}

TrueTrails::Everyone TrueTrails::at(double tick) const {
    const auto places_on = [&](Tick whole) {
        const auto found = ticks_.find(whole);
        return found != ticks_.end() ? found->second : std::span<const Place>();
    };
    const auto whole = static_cast<Tick>(std::floor(tick + same_tick));
    return {places_on(whole), places_on(whole + 1), static_cast<float>(tick - static_cast<double>(whole))};
}

std::optional<TrueTrails::Place> TrueTrails::Everyone::place_of(EntityId id) const {
    const Place* from = find_by_id(before, id);
    if (from == nullptr) {
        return std::nullopt;
    }
    Place place = *from;
    if (const Place* to = find_by_id(after, id); to != nullptr && to->warp_count == from->warp_count) {
        place.feet = lerp(from->feet, to->feet, fraction);
    }
    return place;
}

FightWatch::FightWatch(VirtualMatch& match, int client, const TrueTrails& truth, Seconds seconds,
                       std::ostream* tick_rows)
    : match_(match), number_(client), truth_(truth), moment_length_(seconds / most_moments), tick_rows_(tick_rows) {
    match.watch_client(client, [this](Seconds tick_was_due) { after_update(tick_was_due); });
}

void FightWatch::after_update(Seconds tick_was_due) {
    Client& client = match_.client(number_);
    const ClientStats& stats = client.stats();
    if (client.phase() != ClientPhase::playing) {
        return;
    }
    for (const ShownEvent& shown : client.take_shown_events()) {
        if (!shown.is_withdrawn && (shown.event.owner == client.id() || shown.event.other == client.id())) {
            blows_.note_shown(shown.event, shown.tick, stats.present_tick);
            if (shown.event.kind == EventKind::ball_strike) {
                strikes_shown_.insert(stats.present_tick);
            }
        }
    }
    if (stats.jumps != jumps_) {
        jumps_ = stats.jumps;
        moment().jump_m = std::max(moment().jump_m, stats.last_jump_m);
    }
    if (stats.present_tick == present_tick_) {
        return;
    }
    if (stats.present_tick == present_tick_ + 1) {
        take_picture(tick_was_due);
    }
    present_tick_ = stats.present_tick;
    const PlayerState* player = client.predicted_player(present_tick_);
    first_predicted_ = player != nullptr ? std::optional(player->position) : std::nullopt;
}

void FightWatch::take_picture(Seconds time) {
    match_.client(number_).view(time, view_);
    Glimpse& picture = unjudged_.emplace_back(static_cast<double>(view_.tick) + view_.fraction, first_predicted_);
    picture.bodies.reserve(view_.entities.size());
    for (const Entity& entity : view_.entities) {
        if (kind_of(entity.id) == EntityKind::player || entity.id == ball_id) {
            picture.bodies.push_back({entity.id, entity.position});
        }
    }
}

void FightWatch::after_tick() {
    const Client& client = match_.client(number_);
    const Simulation& simulation = match_.server().simulation();
    for (const Event& event : simulation.output().events) {
        if (event.owner == client.id() || event.other == client.id()) {
            blows_.note_true(event, simulation.state().tick);
        }
        if (event.kind == EventKind::ball_strike && event.owner == client.id()) {
            true_strikes_.push_back(simulation.state().tick);
        }
    }
    judge_strikes();
    blows_.settle(std::min(simulation.state().tick, present_tick_), client.id(), record_.blows);
    for (; !unjudged_.empty() && unjudged_.front().tick + 1 <= static_cast<double>(truth_.newest());
         unjudged_.pop_front()) {
        judge(unjudged_.front());
        if (tick_rows_ != nullptr) {
            write_rows(unjudged_.front());
        }
    }
}

void FightWatch::judge_strikes() {
    for (; !true_strikes_.empty() && true_strikes_.front() <= present_tick_; true_strikes_.pop_front()) {
        ++record_.strikes;
        record_.strikes_on_time += strikes_shown_.contains(true_strikes_.front()) ? 1 : 0;
    }
    std::erase_if(strikes_shown_,
                  [&](Tick tick) { return tick < truth_.newest() - static_cast<Tick>(trail_ticks); });
}

void FightWatch::judge(const Glimpse& picture) {
    const TrueTrails::Everyone truth = truth_.at(picture.tick);
    const std::optional<TrueTrails::Place> self = truth.place_of(match_.client(number_).id());
    for (const Glimpse::Drawn& drawn : picture.bodies) {
        const std::optional<TrueTrails::Place> other = truth.place_of(drawn.id);
        if (!self || !other) {
            continue;
        }
        const float error = length(drawn.position - other->feet);
        if (other->id == ball_id) {
            if (!other->is_frozen) {
                record_.ball_errors.add(error);
            }
        } else if (other->id != self->id && length(other->feet - self->feet) <= opponent_reach) {
            record_.opponent_errors.add(error);
            moment().opponent_error_m = std::max(moment().opponent_error_m, error);
        }
    }
}

void FightWatch::write_rows(const Glimpse& picture) const {
    const Tick tick = std::llround(picture.tick);
    const TrueTrails::Everyone truth = truth_.at(picture.tick);
    for (const Glimpse::Drawn& drawn : picture.bodies) {
        const std::optional<TrueTrails::Place> actual = truth.place_of(drawn.id);
        if (!actual || actual->client < 0) {
            continue;
        }
        const auto write = [&](std::string_view kind, Vec3 feet) {
            *tick_rows_ << fmt::format("{},{},{},{},{:.4f},{:.4f},{:.4f}\n", number_, tick, actual->client, kind,
                                       feet.x, feet.y, feet.z);
        };
        write("true", actual->feet);
        write("drawn", drawn.position);
        if (actual->client == number_ && picture.predicted) {
            write("predicted", *picture.predicted);
        }
    }
}

FightMoment& FightWatch::moment() {
    const Seconds start = std::floor(match_.now() / moment_length_) * moment_length_;
    if (record_.moments.empty() || record_.moments.back().time < start) {
        record_.moments.push_back({.time = start});
    }
    return record_.moments.back();
}

}  // namespace breakwater::lab
