#pragma once

#include <optional>
#include <vector>

#include "client/prediction/client_stats.h"
#include "client/prediction/dispute.h"
#include "client/prediction/neighbours.h"
#include "client/prediction/predicted_water.h"
#include "client/prediction/remote_entities.h"
#include "shared/sim/stepper.h"

namespace breakwater {

/// Runs the game ahead of the server, for one player, their neighbours, the crates near them and the ball.
///
/// It keeps the state and the input of each recent tick. While snapshots bear out what was predicted, nothing is
/// done. When an input or a state proves it wrong, it goes back to the server's tick and steps the later ones
/// again.
class Predictor {
public:
    static constexpr Tick history_ticks = 256;

    /// The server's word on one tick.
    struct Verdict {
        Tick tick = 0;
        SnapshotHeader header;
        std::optional<PlayerState> player;  ///< Nothing if the hash that went with that tick's input was right.
        std::vector<CrateState> crates;
        std::vector<LandedBlow> landed;
    };

    struct Correction {
        Mismatch mismatch;
        float error_m = 0;  ///< How far off the player or a crate was.
    };

    /// `player` is no_entity for a spectator, for whom it steps only the devices and the water. It can check_sync()
    /// only if `tests_sync`, which costs memory, and leaves `shared_memo` unused.
    Predictor(const Level& level, const RulesTimeline& rules, EntityId player, std::uint64_t seed,
              const Start& start, bool tests_sync = false, WaterMemo* shared_memo = nullptr);

    /// Takes the neighbours from each snapshot that is the newest so far. Returns false if they are damaged.
    bool learn_neighbours(const Snapshot& snapshot, Tick tick) { return neighbours_.learn(snapshot, tick); }

    /// Takes what a snapshot says of the rest, in any order. Returns false if it does not fit this level.
    bool learn(const Snapshot& snapshot, Tick tick, double drawn_tick);

    /// How the player or their crates differ from what was predicted for the verdict's tick, if they do. Ask before
    /// reconcile(), and so for the client's side of that difference.
    [[nodiscard]] std::optional<Correction> compare(const Verdict& verdict) const;
    [[nodiscard]] Dispute dispute(const Verdict& verdict) const;

    /// Whether the ball was not where, or as, it was predicted to be on the verdict's tick. Ask before reconcile().
    [[nodiscard]] bool has_missed_the_ball(const Verdict& verdict) const;

    /// Nothing if that tick is not in the history, or has no ball.
    [[nodiscard]] std::optional<Entity> ball_at(Tick tick) const;

    /// With the newest snapshot's verdict. Returns the first tick that it stepped again, if it rewound. If the
    /// verdict is of a tick not yet predicted, the prediction starts again from there, which counts as a rewind.
    std::optional<Tick> reconcile(const Verdict& verdict);

    /// Steps the next tick. Returns the hash of the player and their crates, for the server to check.
    std::uint32_t predict(const Input& input);

    /// Steps every unconfirmed tick again from the same causes, and returns the first difference.
    std::optional<Mismatch> check_sync();

    /// Whether the server has said where the player is. Nothing can be predicted before.
    [[nodiscard]] bool has_begun() const { return has_begun_; }

    [[nodiscard]] EntityId player() const { return player_; }
    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] Tick confirmed_tick() const { return confirmed_tick_; }

    /// Null if that tick is not in the history.
    [[nodiscard]] const State* state_at(Tick tick) const;
    [[nodiscard]] const PlayerState* player_at(Tick tick) const;

    /// The state of that tick or, if it is not in the history, of one near it. Only once the prediction has begun.
    [[nodiscard]] const State& state_near(Tick tick) const;

    /// The events from the last time that the tick was stepped. Empty if it is not in the history.
    [[nodiscard]] std::span<const Event> events_at(Tick tick) const;

    [[nodiscard]] const RemoteEntities& remote() const { return remote_; }
    [[nodiscard]] PredictedWater& water() { return water_; }
    [[nodiscard]] const PredictedWater& water() const { return water_; }

private:
    /// The part of a state that the server checks.
    struct OwnState {
        PlayerState player;
        std::vector<CrateState> crates;
    };

    struct TickRecord {
        State state{.tick = -1};  ///< After the tick. One that was never stepped is of no tick.
        Input input;
        std::vector<Event> events;
        /// The own state as first predicted. Its hash went to the server, which sends no state if it matched.
        OwnState claim;
        std::uint32_t claimed_hash = 0;
    };

    /// All that goes into a tick besides the state and the water.
    struct Causes {
        std::shared_ptr<const Rules> rules;
        std::vector<std::pair<EntityId, Input>> inputs;
        std::vector<Entity> reckoned;
        std::vector<Entity> sighted;
        std::uint32_t water_checksum = 0;  ///< What came of them. Only for check_sync().
    };

    [[nodiscard]] const TickRecord& record_of(Tick tick) const {
        return records_[static_cast<std::size_t>(tick % history_ticks)];
    }
    [[nodiscard]] TickRecord& record_of(Tick tick) {
        return records_[static_cast<std::size_t>(tick % history_ticks)];
    }
    [[nodiscard]] Causes& causes_of(Tick tick) { return causes_[static_cast<std::size_t>(tick) % causes_.size()]; }

    /// Nothing for a spectator, or if the server's 16 bits of hash were right by chance.
    [[nodiscard]] std::optional<OwnState> true_own_state(const Verdict& verdict) const;

    void start_from(const Verdict& verdict);
    bool bring_neighbours_up_to(Tick tick, Tick first_news);
    bool adopt(const Verdict& verdict, State& state) const;
    void rewind_to(Tick tick);
    void find_nearby_strangers();
    void gather_causes(const State& before, const Input& input, Causes& causes) const;
    void run_causes(const Causes& causes, State& state);
    void step_tick(Tick tick);

    const Level& level_;
    const RulesTimeline& rules_;
    EntityId player_;
    std::uint64_t seed_;
    std::vector<TickRecord> records_;
    std::vector<Causes> causes_;  ///< Of each tick for check_sync(), and otherwise of the one being stepped.
    Tick tick_;
    Tick confirmed_tick_;
    Tick learned_tick_;
    bool has_begun_ = false;
    bool knows_all_devices_ = true;

    std::vector<DeviceState> confirmed_devices_;
    std::optional<BallState> confirmed_ball_;  ///< Of `learned_tick_`. A spectator has none.
    Neighbours neighbours_;
    RemoteEntities remote_;
    PredictedWater water_;
    Stepper stepper_{history_ticks};

    // Kept so that a tick allocates nothing.
    std::vector<const Track*> nearby_strangers_;
    std::vector<Input> inputs_;
};

/// Whether a state holds the body with this id, or a projectile's owner, so that the server's samples of it are not
/// to be used.
bool simulates(const State& state, EntityId id);

}  // namespace breakwater
