// The two messages of the state channel as a client that simulates has them. They say the same as those of
// snapshot.h, in under half the bytes, because what flows on every tick is packed as changes.
#pragma once

#include "shared/net/entity_coding.h"
#include "shared/net/snapshot.h"

namespace breakwater {

/// Only this many of a packet's inputs, the newest, carry their predicted hash. For an input that arrives without
/// one, the server sends the player's state.
constexpr std::size_t inputs_with_hash = 2;

/// `baselines` is empty, or has one for each entity, of age 0 for all but players. The bytes are valid until this
/// thread next encodes.
Bytes encode_terse(const Snapshot& snapshot, std::span<const EntityBaseline> baselines, int tick_rate);
Bytes encode_terse(const InputPacket& packet);

/// Returns false for bytes that are damaged or out of range.
bool decode_terse(Bytes bytes, InputPacket& packet);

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
    std::array<Kept, std::size_t{2} * (oldest_entity_baseline + 1)> kept_;
};

}  // namespace breakwater
