#pragma once

#include "server/core/contenders.h"
#include "server/core/entity_feed.h"
#include "server/core/event_feed.h"
#include "server/core/interest.h"
#include "server/core/neighbourhood.h"
#include "server/core/snapshot_pace.h"
#include "server/core/splash_log.h"
#include "shared/net/terse.h"
#include "shared/sim/simulation.h"

namespace breakwater {

/// What replication remembers of one client.
struct Subscriber {
    EntityId player = no_entity;
    bool simulates = true;
    Tick acknowledged = 0;  ///< The newest snapshot that it has.
    Tick sent = 0;          ///< The newest that it was sent.
    std::optional<Tick> newest_input;
    std::optional<std::uint16_t> predicted_hash;  ///< For the tick just stepped.
    Tick missed_input_at = 0;

    Tick next_refresh = 0;
    std::uint16_t refresh_turn = 0;  ///< Clients take their turns on different ticks.
    std::uint16_t refresh_key = 0;
    Neighbourhood neighbourhood;
    Interest interest;
    NoticeLog::Cursor entity_notices;
    NoticeLog::Cursor device_notices;
    RecentTicks all_acknowledged;
    std::vector<RecentTicks> samples_sent;  ///< By player.
};

/// Turns a match into snapshots. What all clients share is worked out once a tick.
class Replication {
public:
    Replication(const Simulation& simulation, std::uint8_t epoch, Relay::InputLister list_inputs);

    /// Call it after each tick, with that tick's commands, how many neighbours each client may now have, and how
    /// often clients get snapshots.
    void update(std::span<const Command> commands, int neighbours, SnapshotPace pace);

    /// Begins a subscription, and returns what the client must know first, apart from the roster.
    Start subscribe(Subscriber& subscriber, EntityId player, bool simulates);

    /// Whether the client has a snapshot on this tick. At a slow pace, clients take turns.
    [[nodiscard]] bool is_due(const Subscriber& subscriber) const;

    /// The client's snapshot of this tick. It fits in one datagram, and is valid until the next call.
    Bytes snapshot_for(Subscriber& subscriber);

    [[nodiscard]] const SplashLog& splashes() const { return splashes_; }

private:
    void follow(Subscriber& subscriber, const PlayerState* player);
    void add_own_state(Subscriber& subscriber, const PlayerState& player);
    void add_company(Subscriber& subscriber, const PlayerState& player);
    void add_notices(Subscriber& subscriber);
    void add_entities(const Subscriber& subscriber);
    Bytes encode_for(Subscriber& subscriber);

    /// How many more elements of this size the snapshot can take, up to `most`.
    [[nodiscard]] std::size_t room_for(std::size_t element_bytes, std::size_t most) const;

    const Simulation& simulation_;
    const State& state_;
    Relay relay_;
    int neighbours_ = 0;
    SnapshotPace pace_;
    Contenders contenders_;
    EntityFeed entities_;
    EventFeed events_;
    SplashLog splashes_;
    std::vector<DeviceState> devices_;
    NoticeLog device_notices_;
    Snapshot snapshot_;
    TerseSnapshotEncoder terse_;
    std::vector<CrateState> named_crates_;
    std::vector<std::uint8_t> baseline_ages_;
    std::uint16_t spectators_seen_ = 0;
};

}  // namespace breakwater
