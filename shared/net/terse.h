// The two messages of the state channel as a client that simulates has them. They say the same as those of
// snapshot.h, in under half the bytes, because what flows on every tick is packed as changes.
#pragma once

#include "shared/net/entity_coding.h"
#include "shared/net/snapshot.h"

namespace breakwater {

/// Only this many of a packet's inputs, the newest, carry their predicted hash. For an input that arrives without
/// one, the server sends the player's state.
constexpr std::size_t inputs_with_hash = 2;

/// The bytes are valid until this thread next encodes.
Bytes encode_terse(const InputPacket& packet);

/// Returns false for bytes that are damaged or out of range.
bool decode_terse(Bytes bytes, InputPacket& packet);

/// Writes the snapshots of one match. Most clients hold the same few baselines of a player, so a sample is written
/// once for each of those, and its bits are copied after that.
class TerseSnapshotEncoder {
public:
    explicit TerseSnapshotEncoder(int tick_rate) : tick_rate_(tick_rate) {}

    /// Call it on each tick, with the players' samples by id.
    void begin_tick(std::span<const PackedEntity> players);

    /// `baseline_ages` is empty, or has one for each entity. An age above 0 is only for a sample that begin_tick()
    /// was just given, of a player that it was also given then. The bytes are valid until this thread next encodes.
    Bytes encode(const Snapshot& snapshot, std::span<const std::uint8_t> baseline_ages = {});

private:
    void write_entity(BitWriter& out, const PackedEntity& entity, unsigned age) const;
    const BitString& bits_of(const PackedEntity& player, unsigned age);

    int tick_rate_;
    unsigned id_bits_ = std::bit_width(max_players - 1U);
    std::size_t ticks_ = 0;
    std::array<std::vector<PackedEntity>, oldest_baseline + 1> past_players_;  ///< By tick, and then id.
    std::vector<BitString> written_;                                           ///< On this tick.
    /// By id, and then age: one more than the place in `written_`, or 0.
    std::vector<std::array<std::uint16_t, oldest_baseline + 1>> places_;
};

/// Reads the snapshots of one match, and keeps the samples that later ones may build on.
class TerseSnapshotDecoder {
public:
    explicit TerseSnapshotDecoder(int tick_rate) : tick_rate_(tick_rate) {}

    /// Returns false for bytes that are damaged or out of range, or that build on a sample which is not kept.
    bool decode(Bytes bytes, Snapshot& snapshot);

    /// How much of the last snapshot that was decoded went on its entities.
    [[nodiscard]] std::size_t entity_bytes() const { return entity_bytes_; }

    /// Call it for each snapshot that is to be acknowledged.
    void keep(const Snapshot& snapshot);

private:
    struct Kept {
        std::uint32_t tick = 0;
        std::vector<PackedEntity> samples;
    };

    bool read_entities(BitReader& in, unsigned id_bits, Snapshot& snapshot) const;

    int tick_rate_;
    std::size_t entity_bytes_ = 0;
    /// By tick. It reaches back twice as far as a baseline does, for the snapshots that come late.
    std::array<Kept, std::size_t{2} * (oldest_baseline + 1)> kept_;
};

}  // namespace breakwater
