#pragma once

#include <optional>
#include <vector>

#include "client/prediction/client_stats.h"
#include "client/prediction/event_filter.h"
#include "client/prediction/predicted_water.h"
#include "client/prediction/remote_entities.h"
#include "shared/sim/step.h"

namespace breakwater {

/// Runs the game ahead of the server for one player, and rewinds when the server disagrees.
///
/// It keeps the state and the input of each recent tick. When a snapshot matches what was predicted, nothing is
/// done. When it does not, the server's state replaces that tick's, and the inputs since are stepped again.
class Predictor {
public:
    static constexpr Tick history_ticks = 256;

    /// The server's word on one tick.
    struct Verdict {
        Tick tick = 0;
        SnapshotHeader header;
        std::optional<PlayerState> player;  ///< Nothing if the server found the prediction right.
        std::vector<CrateState> crates;
    };

    struct Outcome {
        bool rewound = false;
        std::optional<Mismatch> mismatch;
        float error_m = 0;  ///< How far off the player or a crate was.
    };

    /// `player` is no_entity for a spectator, for whom it steps only the devices and the water.
    Predictor(const Level& level, const RulesTimeline& rules, EntityId player, std::uint64_t seed,
              const Start& start);

    /// Takes what a snapshot says of others, in any order. Returns false if it does not fit this level.
    bool learn(const Snapshot& snapshot, Tick tick, double drawn_tick);

    /// With the newest snapshot's verdict. If that is of a tick not yet predicted, the prediction starts again from
    /// it.
    Outcome reconcile(const Verdict& verdict);

    /// Steps the next tick.
    void predict(const Input& input);

    /// Whether the server has said where the player is. Nothing can be predicted before.
    [[nodiscard]] bool has_begun() const { return has_begun_; }

    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] Tick confirmed_tick() const { return confirmed_tick_; }

    /// Null if that tick is not in the history.
    [[nodiscard]] const State* state_at(Tick tick) const;
    [[nodiscard]] const PlayerState* player_at(Tick tick) const;

    /// The own_hash of a tick in the history.
    [[nodiscard]] std::uint32_t hash_at(Tick tick) const { return record_of(tick).hash; }

    /// Whether an entity is simulated here, so that the server's samples of it are not to be used.
    [[nodiscard]] bool simulates(EntityId id) const;

    [[nodiscard]] const RemoteEntities& remote() const { return remote_; }
    [[nodiscard]] PredictedWater& water() { return water_; }
    [[nodiscard]] EventFilter& events() { return events_; }

private:
    struct TickRecord {
        State state{.tick = -1};  ///< After the tick. One that was never stepped is of no tick.
        Input input;
        std::uint32_t hash = 0;
    };

    [[nodiscard]] const TickRecord& record_of(Tick tick) const {
        return records_[static_cast<std::size_t>(tick % history_ticks)];
    }
    [[nodiscard]] TickRecord& record_of(Tick tick) {
        return records_[static_cast<std::size_t>(tick % history_ticks)];
    }

    void compare(const State& predicted, const Verdict& verdict, Outcome& outcome) const;
    [[nodiscard]] MismatchCause likely_cause(const Verdict& verdict) const;
    void adopt(const Verdict& verdict);
    void find_neighbours();
    void step_tick(Tick tick);

    const Level& level_;
    const RulesTimeline& rules_;
    EntityId player_;
    std::uint64_t seed_;
    std::vector<TickRecord> records_;
    Tick tick_;
    Tick confirmed_tick_;
    Tick learned_tick_;
    Tick device_surprised_at_ = 0;
    bool has_begun_ = false;
    bool knows_all_devices_ = true;

    std::vector<DeviceState> confirmed_devices_;
    RemoteEntities remote_;
    PredictedWater water_;
    EventFilter events_;

    // Kept so that a tick allocates nothing.
    std::vector<const Track*> neighbours_;
    std::vector<Entity> reckoned_;
    std::vector<Input> inputs_;
    Others others_;
    StepOutput output_;
};

}  // namespace breakwater
