// The wire form of match_status.h. For .cpp files only, as it brings in FlatBuffers.
#pragma once

#include "schemas/match_status_generated.h"
#include "shared/net/field_reader.h"
#include "shared/net/match_status.h"

namespace breakwater {

constexpr std::uint8_t no_vote = 255;

flatbuffers::Offset<wire::MatchStatus> write_table(flatbuffers::FlatBufferBuilder& out, const MatchStatus& status);
flatbuffers::Offset<wire::Wish> write_table(flatbuffers::FlatBufferBuilder& out, const Wish& wish);
flatbuffers::Offset<wire::RaceGhost> write_table(flatbuffers::FlatBufferBuilder& out, const RaceGhost& ghost);

/// In a sound status, each player has a figure for each column, and each vote, team and choice names one that is
/// there.
MatchStatus read_table(FieldReader& in, const wire::MatchStatus& status);
Wish read_table(FieldReader& in, const wire::Wish& wish);
RaceGhost read_table(FieldReader& in, const wire::RaceGhost& ghost);

}  // namespace breakwater
