#pragma once

#include <bitset>
#include <memory>

#include "client/prediction/client_stats.h"
#include "shared/net/terse.h"

namespace breakwater {

/// A client's totals, which outlast a match.
struct ClientTotals {
    ClientStats stats;
    std::bitset<max_players> players_seen;

    void see_players(std::span<const PackedEntity> entities, EntityId own);
};

/// Decodes one match's snapshots, dates them, and counts them.
class SnapshotReader {
public:
    SnapshotReader(ClientTotals& totals, EntityId player, std::uint8_t epoch, Tick first_tick, int tick_rate,
                   bool simulates)
        : totals_(totals),
          player_(player),
          epoch_(epoch),
          first_tick_(first_tick),
          longest_leap_(longest_leap_seconds * tick_rate),
          newest_(first_tick),
          terse_(simulates ? std::make_unique<TerseSnapshotDecoder>(tick_rate) : nullptr) {}

    /// Returns the snapshot's tick. Nothing for a damaged datagram, one of another match, or the newest again.
    std::optional<Tick> read(Bytes bytes);

    /// Counts the snapshot that was just read, once its user has found it sound.
    void accept(Tick tick, std::size_t bytes);

    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] Tick first_tick() const { return first_tick_; }
    [[nodiscard]] Tick newest() const { return newest_; }
    [[nodiscard]] bool has_any() const { return newest_ != first_tick_; }

    /// Whether a sound server could be speaking of this tick.
    [[nodiscard]] bool is_plausible(Tick tick) const {
        return tick >= first_tick_ && tick <= newest_ + longest_leap_;
    }

private:
    /// A server drops a silent client sooner than this, so a snapshot that is further off cannot be a true one.
    static constexpr Tick longest_leap_seconds = 12;

    ClientTotals& totals_;
    EntityId player_;
    std::uint8_t epoch_;
    Tick first_tick_;
    Tick longest_leap_;
    Tick newest_;
    std::unique_ptr<TerseSnapshotDecoder> terse_;  ///< Null for a client that simulates nothing.
    Snapshot snapshot_;
};

}  // namespace breakwater
