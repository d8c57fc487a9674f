// Against the clock: the map's checkpoints in order, timed in ticks.
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>

#include "server/modes/best_times.h"
#include "server/modes/makers.h"
#include "shared/math/random.h"

namespace breakwater {
namespace {

/// Cheap enough for every tick, so that no change of a setting goes unseen.
std::uint64_t checksum_of_settings(Tuning tuning) {
    std::uint64_t sum = 0;
    tuning.for_each_setting([&sum](auto figure, const Setting& /*setting*/) {
        sum = scramble(sum + std::bit_cast<std::uint64_t>(static_cast<double>(figure)));
    });
    return sum;
}

class Race final : public Mode {
public:
    explicit Race(const ModeOptions& options)
        : map_hash_(options.map_hash),
          best_times_(options.best_times ? options.best_times : std::make_shared<BestTimes>("")) {}

    [[nodiscard]] std::string_view name() const override { return "race"; }

    void on_join(ModeHost& host, EntityId player) override {
        racers_[player] = {.name = host.player_name(player), .key = host.player_key(player)};
    }
    void on_leave(ModeHost& /*host*/, EntityId player) override { racers_.erase(player); }

    bool on_away(ModeHost& /*host*/, EntityId player) override {
        racers_[player].next_checkpoint = 0;
        return true;
    }

    void after_tick(ModeHost& host) override {
        const Simulation& simulation = host.simulation();
        now_ = simulation.state().tick;
        const std::vector<int>& gates = simulation.level().checkpoint_gates;
        last_checkpoint_ = static_cast<int>(gates.size()) - 1;
        follow_rules(simulation.rules());
        for (const Event& event : simulation.output().events) {
            const bool matters = event.kind == EventKind::spawn || event.kind == EventKind::checkpoint;
            if (!matters || !racers_.contains(event.owner)) {
                continue;
            }
            Racer& racer = racers_[event.owner];
            if (event.kind == EventKind::spawn) {
                racer.next_checkpoint = 0;
            } else if (last_checkpoint_ > 0) {
                enter_gate(host, racer, gates, static_cast<int>(event.amount));
            }
        }
    }

    [[nodiscard]] Scoreboard scoreboard() const override {
        std::multimap<Tick, ScoreRow> by_best;
        for (const auto& [player, racer] : racers_) {
            const std::optional<Tick> best = best_times_->best_of(racer.name, racer.key);
            by_best.emplace(best.value_or(INT64_MAX), ScoreRow{player, racer.finishes, progress(racer, best)});
        }
        Scoreboard board{.headline = headline()};
        for (auto& [best, row] : by_best) {
            board.rows.push_back(std::move(row));
        }
        return board;
    }

private:
    struct Racer {
        std::string name;
        std::string key;
        int next_checkpoint = 0;  ///< 0 between runs.
        Tick started_at = 0;
        Tick split = 0;  ///< From the start to the last checkpoint passed.
        int finishes = 0;
    };

    /// Times under other rules are another table, and a run across a change counts for neither.
    void follow_rules(const Rules& rules) {
        tick_rate_ = rules.tuning.tick_rate;
        if (const std::uint64_t checksum = checksum_of_settings(rules.tuning); checksum != settings_checksum_) {
            settings_checksum_ = checksum;
            best_times_->open(map_hash_, hash_of_rules(rules));
            for (auto& [player, racer] : racers_) {
                racer.next_checkpoint = 0;
            }
        }
    }

    /// Checkpoints in one place are one gate. So the end of a lap may be the start of the next, and a course may
    /// come through its start on the way.
    void enter_gate(ModeHost& host, Racer& racer, const std::vector<int>& gates, int gate) {
        const auto pass_up_to = [&](int last) {
            for (; racer.next_checkpoint <= last && gates[racer.next_checkpoint] == gate; ++racer.next_checkpoint) {
                racer.split = now_ - racer.started_at;
            }
        };
        if (racer.next_checkpoint > 0 && gates[racer.next_checkpoint] == gate) {
            pass_up_to(last_checkpoint_);
            if (racer.next_checkpoint <= last_checkpoint_) {
                return;
            }
            if (racer.split > 0) {
                finish(host, racer);
            }
            racer.next_checkpoint = 0;
        }
        if (gate == 0) {
            racer.started_at = now_;
            racer.next_checkpoint = 0;
            pass_up_to(last_checkpoint_ - 1);
        }
    }

    void finish(ModeHost& host, Racer& racer) {
        const std::optional<BestTime> record = best_times_->record();
        const bool is_record = !record || racer.split < record->ticks;
        const bool is_own_best = racer.split < best_times_->best_of(racer.name, racer.key).value_or(INT64_MAX);
        const char* praise = is_own_best ? ", a personal best" : "";
        host.announce(fmt::format("{} finished in {} ({} ticks){}", racer.name, clock_text(racer.split),
                                  racer.split, is_record ? ", a new record" : praise));
        ++racer.finishes;
        if (is_own_best) {
            best_times_->add({racer.name, racer.split, racer.key});
        }
    }

    [[nodiscard]] std::string clock_text(Tick ticks) const {
        const Tick seconds = ticks / tick_rate_;
        return fmt::format("{}:{:02}.{:03}", seconds / 60, seconds % 60, ticks % tick_rate_ * 1000 / tick_rate_);
    }

    [[nodiscard]] std::string progress(const Racer& racer, std::optional<Tick> best) const {
        std::string text = best ? "best " + clock_text(*best) : "no time yet";
        // Anyone may take a name, so a time with no key is shown but is not theirs.
        if (const std::optional<Tick> named = best ? std::nullopt : best_times_->best_of(racer.name)) {
            text += fmt::format(" ({} under this name)", clock_text(*named));
        }
        if (racer.next_checkpoint > 0) {
            text +=
                fmt::format(", {}/{} at {}", racer.next_checkpoint - 1, last_checkpoint_, clock_text(racer.split));
        }
        return text;
    }

    [[nodiscard]] std::string headline() const {
        if (last_checkpoint_ < 1) {
            return "No race here: the map needs two checkpoints";
        }
        const std::optional<BestTime> record = best_times_->record();
        return record ? fmt::format("Record {} by {}", clock_text(record->ticks), record->name) : "No record yet";
    }

    std::uint64_t map_hash_;
    std::optional<std::uint64_t> settings_checksum_;
    std::shared_ptr<BestTimes> best_times_;
    std::map<EntityId, Racer> racers_;
    Tick now_ = 0;
    int last_checkpoint_ = 0;
    int tick_rate_ = 1;
};

}  // namespace

std::unique_ptr<Mode> make_race(const ModeOptions& options) {
    return std::make_unique<Race>(options);
}

}  // namespace breakwater
