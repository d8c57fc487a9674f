#include "server/modes/race_timing.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "shared/math/random.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// A path may grow to 200 kB, so in a crowd not every run is traced.
constexpr int most_traced_runs = 64;

/// Cheap enough for every tick, so that no change of a setting goes unseen.
std::uint64_t checksum_of_settings(Tuning tuning) {
    std::uint64_t sum = 0;
    tuning.for_each_setting([&sum](auto figure, const Setting& /*setting*/) {
        sum = scramble(sum + std::bit_cast<std::uint64_t>(static_cast<double>(figure)));
    });
    return sum;
}

/// When a stored run passed a checkpoint after the start, or 0 if that was not kept.
Tick time_at(const std::optional<BestTime>& run, int checkpoint, int last_checkpoint) {
    if (!run) {
        return 0;
    }
    if (checkpoint == last_checkpoint) {
        return run->ticks;
    }
    return checkpoint <= std::ssize(run->splits) ? run->splits[checkpoint - 1] : 0;
}

RaceGhost::TrailPoint point_of(const PlayerState& player) {
    return {player.position, to_degrees(player.yaw)};
}

}  // namespace

RaceTiming::RaceTiming(const ModeOptions& options)
    : map_hash_(options.map_hash),
      best_times_(options.best_times ? options.best_times : std::make_shared<BestTimes>("")) {}

void RaceTiming::enter(const ModeHost& host, EntityId player) {
    Racer& racer = racers_[player];
    racer.name = host.player_name(player);
    racer.key = host.player_key(player);
    racer.is_bot = host.is_bot(player);
}

std::vector<EntityId> RaceTiming::after_tick(ModeHost& host, Highlights& highlights) {
    const Simulation& simulation = host.simulation();
    now_ = simulation.state().tick;
    learn_course(simulation.level());
    follow_rules(simulation.rules());
    trace_paths(simulation.state());

    std::vector<EntityId> finishers;
    for (const Event& event : simulation.output().events) {
        const bool matters =
            event.kind == EventKind::spawn || (event.kind == EventKind::checkpoint && has_course());
        if (!matters || !racers_.contains(event.owner)) {
            continue;
        }
        host.hurry_status();
        Racer& racer = racers_[event.owner];
        if (event.kind == EventKind::spawn) {
            racer.run = {};
            continue;
        }
        // Checkpoints in one place are one gate. So the end of a lap may be the start of the next, and a course may
        // come through its start on the way.
        const int gate = static_cast<int>(event.amount);
        const bool is_on_course = pass_gate(racer, gate);
        if (racer.run.next_checkpoint > last_checkpoint()) {
            if (now_ > racer.run.started_at) {
                finish(host, highlights, event.owner);
                finishers.push_back(event.owner);
            }
            racer.run.next_checkpoint = 0;
        }
        if (gate == 0 && (!is_on_course || racer.run.next_checkpoint == 0)) {
            start_run(host, event.owner, racer);
        }
    }
    return finishers;
}

void RaceTiming::learn_course(const Level& level) {
    if (!gates_.empty()) {
        return;
    }
    gates_ = level.checkpoint_gates;
    for (const int device : level.checkpoints) {
        gate_centres_.push_back(level.devices[device].brushes.bounds().centre());
    }
}

/// Opens another table of times when a setting changes. A run across the change counts for neither.
void RaceTiming::follow_rules(const Rules& rules) {
    tick_rate_ = rules.tuning.tick_rate;
    if (const std::uint64_t checksum = checksum_of_settings(rules.tuning); checksum != settings_checksum_) {
        settings_checksum_ = checksum;
        best_times_->open(map_hash_, hash_of_rules(rules));
        for (auto& [player, racer] : racers_) {
            racer.run = {};
        }
    }
}

/// Returns whether it is the gate that the racer's run needed next.
bool RaceTiming::pass_gate(Racer& racer, int gate) {
    const int first = racer.run.next_checkpoint;
    while (first > 0 && racer.run.next_checkpoint <= last_checkpoint() &&
           gates_[racer.run.next_checkpoint] == gate) {
        racer.run.splits.push_back(now_ - racer.run.started_at);
        ++racer.run.next_checkpoint;
    }
    if (racer.run.next_checkpoint == first) {
        return false;
    }
    const auto milliseconds_in = [&](const std::optional<BestTime>& run) {
        return milliseconds_of(time_at(run, racer.run.next_checkpoint - 1, last_checkpoint()));
    };
    racer.run.last_split = {.tick = now_,
                            .milliseconds = milliseconds_of(racer.run.splits.back()),
                            .best_milliseconds = milliseconds_in(best_times_->best_run_of(racer.name, racer.key)),
                            .record_milliseconds = milliseconds_in(best_times_->record())};
    return true;
}

void RaceTiming::start_run(const ModeHost& host, EntityId player, Racer& racer) {
    if (racer.run.last_split && racer.run.last_split->tick != now_) {
        racer.run.last_split.reset();
    }
    racer.run.last_time.reset();
    racer.run.started_at = now_;
    racer.run.splits.clear();
    int& next = racer.run.next_checkpoint;
    for (next = 1; next < last_checkpoint() && gates_[next] == 0; ++next) {
        racer.run.splits.push_back(0);
    }
    racer.run.path.clear();
    const auto traced =
        std::ranges::count_if(racers_, [](const auto& entry) { return !entry.second.run.path.empty(); });
    const PlayerState* body = find_by_id(host.simulation().state().players, player);
    if (body != nullptr && !racer.is_bot && traced < most_traced_runs) {
        racer.run.path.push_back(point_of(*body));
    }
}

void RaceTiming::trace_paths(const State& state) {
    const std::shared_ptr<const RaceGhost> rival = ghost();
    for (auto& [player, racer] : racers_) {
        if (racer.run.path.empty()) {
            continue;
        }
        const Tick elapsed = now_ - racer.run.started_at;
        const PlayerState* body = find_by_id(state.players, player);
        const bool is_beaten = rival && milliseconds_of(elapsed) >= rival->milliseconds;
        if (body == nullptr || is_beaten || racer.run.path.size() == RaceGhost::max_points) {
            racer.run.path = std::vector<RaceGhost::TrailPoint>();
        } else if (elapsed * RaceGhost::points_per_second >= std::ssize(racer.run.path) * tick_rate_) {
            racer.run.path.push_back(point_of(*body));
        }
    }
}

void RaceTiming::finish(ModeHost& host, Highlights& highlights, EntityId player) {
    Racer& racer = racers_[player];
    const Tick ticks = now_ - racer.run.started_at;
    const std::optional<BestTime> record = best_times_->record();
    const bool is_record = !racer.is_bot && (!record || ticks < record->ticks);
    const bool is_own_best =
        !racer.is_bot && ticks < best_times_->best_of(racer.name, racer.key).value_or(INT64_MAX);
    const char* praise = is_own_best ? ", a personal best" : "";
    praise = is_record ? ", a new record" : praise;
    const std::string text = fmt::format("{} finished in {}", racer.name, race_time_text(milliseconds_of(ticks)));
    highlights.add(host,
                   {.kind = is_record ? Highlight::Kind::record : Highlight::Kind::finish,
                    .player = player,
                    .text = text + praise},
                   fmt::format("{} ({} ticks){}", text, ticks, praise));

    ++racer.finishes;
    racer.best_of_match = racer.best_of_match == 0 ? ticks : std::min(racer.best_of_match, ticks);
    racer.run.last_time = ticks;
    racer.run.splits.pop_back();
    if (is_own_best) {
        best_times_->add({racer.name, ticks, racer.key, racer.run.splits});
    }
    if (!racer.run.path.empty()) {
        best_times_->add_ghost({racer.name, milliseconds_of(ticks), std::move(racer.run.path)});
        racer.run.path.clear();
    }
}

std::int32_t RaceTiming::milliseconds_of(Tick ticks) const {
    constexpr Tick most = INT32_MAX;
    return static_cast<std::int32_t>(std::min(std::min(ticks, most) * 1000 / tick_rate_, most));
}

std::string RaceTiming::headline() const {
    if (!has_course()) {
        return "No race here: the map needs two checkpoints";
    }
    const std::optional<BestTime> record = best_times_->record();
    return record ? fmt::format("Record {} by {}", race_time_text(milliseconds_of(record->ticks)), record->name)
                  : "No record yet";
}

RaceRun RaceTiming::run_of(EntityId player) const {
    const Racer& racer = racers_.at(player);
    if (!has_course()) {
        return {};
    }
    RaceRun run{.clock = {MatchClock::Kind::stopped, racer.run.last_time.value_or(0)},
                .gates = static_cast<std::uint16_t>(last_checkpoint()),
                .next_gate = gate_centres_[racer.run.next_checkpoint],
                .split = racer.run.last_split};
    if (racer.run.next_checkpoint > 0) {
        run.clock = {MatchClock::Kind::counts_up, racer.run.started_at};
        run.gates_passed = static_cast<std::uint16_t>(racer.run.next_checkpoint - 1);
    } else if (racer.run.last_time) {
        run.gates_passed = run.gates;
    }
    return run;
}

std::int32_t RaceTiming::best_milliseconds(EntityId player) const {
    const Racer& racer = racers_.at(player);
    return milliseconds_of(racer.is_bot ? racer.best_of_match
                                        : best_times_->best_of(racer.name, racer.key).value_or(0));
}

std::string RaceTiming::namesake_text(EntityId player) const {
    const std::optional<Tick> named =
        best_milliseconds(player) > 0 ? std::nullopt : best_times_->best_of(racers_.at(player).name);
    return named ? race_time_text(milliseconds_of(*named)) + " under this name" : "";
}

std::string RaceTiming::progress_text(EntityId player) const {
    const Racer& racer = racers_.at(player);
    const std::int32_t best = best_milliseconds(player);
    std::string text = best > 0 ? "best " + race_time_text(best) : "no time yet";
    if (const std::string namesake = namesake_text(player); !namesake.empty()) {
        text += " (" + namesake + ")";
    }
    if (racer.run.next_checkpoint > 0) {
        text +=
            fmt::format(", {}/{} at {}", racer.run.next_checkpoint - 1, last_checkpoint(),
                        race_time_text(milliseconds_of(racer.run.splits.empty() ? 0 : racer.run.splits.back())));
    }
    return text;
}

}  // namespace breakwater
