// The two messages of the state channel, and their form for a client that simulates nothing. terse.h has the other.
#pragma once

#include <optional>
#include <vector>

#include "schemas/packed_state.h"
#include "schemas/snapshot_state.h"
#include "shared/net/transport.h"
#include "shared/sim/input.h"
#include "shared/sim/state.h"

namespace breakwater {

/// The most crates that one client predicts.
constexpr std::size_t max_predicted_crates = 4;

/// The most landed blows in a snapshot. A client that lacks one may show a hit twice, and is then corrected.
constexpr std::size_t max_landed_blows = 24;

/// The most inputs in a packet. An older one could no longer be in time.
constexpr std::size_t max_inputs_per_packet = 8;

/// One of the players that a snapshot's client simulates. `neighbour_changes` holds their inputs and their state.
struct NeighbourHeader {
    EntityId id = 0;
    /// The changes are against the state and the input that were sent this many ticks ago, or against zeros if 0.
    std::uint8_t baseline_age = 0;
    /// For consecutive ticks, from the one before the snapshot's own. Those after its own are still queued.
    std::uint8_t input_count = 0;
    bool has_state = false;
};

struct Snapshot {
    SnapshotHeader header;
    std::vector<PackedEntity> entities;
    std::vector<PackedEvent> events;
    std::vector<PackedSplash> splashes;  ///< The oldest first.
    std::vector<EntityId> removed;
    std::vector<DeviceChange> devices;
    bool devices_left_out = false;

    // This and the rest are only for a client that simulates.
    std::optional<PlayerState> player;
    std::vector<CrateState> crates;               ///< In order of id.
    std::vector<NeighbourHeader> neighbours;      ///< In order of id.
    std::vector<std::uint8_t> neighbour_changes;  ///< Not checked until they are read.
    std::vector<LandedBlow> landed;               ///< In the order that State keeps them.
    std::optional<BallState> ball;

    /// Empties it, and keeps its memory.
    void clear();

    /// An upper bound on the encoded size. It counts empty lists' framing, so an element adds only its size.
    [[nodiscard]] std::size_t size_bound() const;

    /// Whether a server could have sent it: it fits a datagram, and its ids exist and are in order.
    [[nodiscard]] bool is_sound() const;
};

struct InputPacket {
    InputHeader header;
    std::vector<PackedInput> inputs;  ///< The oldest first.
};

/// The bytes are valid until this thread next encodes one of these two.
Bytes encode(const Snapshot& snapshot);
Bytes encode(const InputPacket& packet);

/// These return false for bytes that are damaged or out of range. Pass the same object again, and nothing
/// allocates.
bool decode(Bytes bytes, Snapshot& snapshot);
bool decode(Bytes bytes, InputPacket& packet);

/// The hash of a client's own player and crates, which it and the server compare for each tick.
std::uint32_t own_hash(const PlayerState& player, std::span<const CrateState> crates);

/// The input for a tick that has none, `missed_ticks` after the last that did. What was held stays held, briefly.
Input repeated_input(const Input& last, Tick missed_ticks, int tick_rate);

}  // namespace breakwater
