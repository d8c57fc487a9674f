// An entity's sample as its difference from an earlier one that the client is known to hold. Nothing is lost: the
// client gets the very PackedEntity that the server had. docs/protocol.md has the format.
#pragma once

#include "schemas/packed_state.h"
#include "shared/net/bits.h"

namespace breakwater {

/// In ticks, for a sample and for a neighbour's state. At 60 Hz it covers a round trip of 0.3 s, with the
/// longest gap between two samples.
constexpr unsigned oldest_baseline = 31;

struct EntityBaseline {
    unsigned age = 0;  ///< In ticks. With 0 there is none, and the sample is written whole.
    PackedEntity sample;
};

/// These leave out the id and the baseline's age. `tick_rate` must be the same at both ends.
void write_sample(BitWriter& out, const PackedEntity& sample, const EntityBaseline& baseline, int tick_rate);
PackedEntity read_sample(BitReader& in, const EntityBaseline& baseline, int tick_rate);

void write_position(BitWriter& out, const PackedPosition& position);
PackedPosition read_position(BitReader& in);

}  // namespace breakwater
