#pragma once

#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <vector>

#include "server/modes/best_times.h"
#include "server/modes/highlights.h"
#include "server/modes/modes.h"

namespace breakwater {

/// Times each racer through the map's checkpoints, in ticks, and keeps the best times and the ghost. Both kinds of
/// race use it.
class RaceTiming {
public:
    explicit RaceTiming(const ModeOptions& options);

    /// Adds the racer, or takes up their new name.
    void enter(const ModeHost& host, EntityId player);
    void leave(EntityId player) { racers_.erase(player); }

    /// Ends the player's run with no time.
    void abandon_run(EntityId player) { racers_.at(player).run = {}; }

    /// Follows the tick's events. Returns those who finished on it, and adds a highlight for each.
    std::vector<EntityId> after_tick(ModeHost& host, Highlights& highlights);

    [[nodiscard]] bool has_course() const { return gate_centres_.size() > 1; }

    /// The record, or why there is none.
    [[nodiscard]] std::string headline() const;
    [[nodiscard]] std::shared_ptr<const RaceGhost> ghost() const { return best_times_->ghost(); }

    [[nodiscard]] auto racers() const { return std::views::keys(racers_); }

    /// These need a racer who has entered. A best time of 0 means none.
    [[nodiscard]] RaceRun run_of(EntityId player) const;
    [[nodiscard]] std::int32_t best_milliseconds(EntityId player) const;
    [[nodiscard]] int finishes(EntityId player) const { return racers_.at(player).finishes; }

    /// In words, a time that was stored under the racer's name with no key, as by release 0.1.0. Anyone may take a
    /// name, so it is only shown. Empty if there is none, or once they have their own.
    [[nodiscard]] std::string namesake_text(EntityId player) const;

    /// Their best time and their last split, in words.
    [[nodiscard]] std::string progress_text(EntityId player) const;

    [[nodiscard]] std::int32_t milliseconds_of(Tick ticks) const;

private:
    struct Attempt {
        int next_checkpoint = 0;  ///< 0 between runs.
        Tick started_at = 0;
        std::vector<Tick> splits;                 ///< From the start to each later checkpoint of this run.
        std::vector<RaceGhost::TrailPoint> path;  ///< Empty once this run cannot become the ghost.
        std::optional<Split> last_split;          ///< It stays after the finish.
        std::optional<Tick> last_time;            ///< Of the run just finished, until they start again or respawn.
    };

    struct Racer {
        std::string name;
        std::string key;
        bool is_bot = false;
        int finishes = 0;
        Tick best_of_match = 0;  ///< All that a bot has, as it sets no stored time. 0 is none.
        Attempt run;
    };

    [[nodiscard]] int last_checkpoint() const { return static_cast<int>(gate_centres_.size()) - 1; }
    void learn_course(const Level& level);
    void follow_rules(const Rules& rules);
    bool pass_gate(Racer& racer, int gate);
    void start_run(const ModeHost& host, EntityId player, Racer& racer);
    void trace_paths(const State& state);
    void finish(ModeHost& host, Highlights& highlights, EntityId player);

    std::uint64_t map_hash_;
    std::optional<std::uint64_t> settings_checksum_;
    std::shared_ptr<BestTimes> best_times_;
    std::map<EntityId, Racer> racers_;
    std::vector<int> gates_;  ///< Level::checkpoint_gates.
    std::vector<Vec3> gate_centres_;
    Tick now_ = 0;
    int tick_rate_ = 1;
};

}  // namespace breakwater
