// What a vote may choose to play next.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/admin/config/config.h"
#include "shared/net/match_status.h"

namespace breakwater {

struct Candidate {
    PollOption option;
    RotationEntry entry;
    std::optional<std::size_t> position;  ///< In the rotation, if it comes from there.
};

/// A rematch of `current`, and then the entries that follow `position` in the rotation.
std::vector<Candidate> rotation_candidates(const RotationEntry& current, std::span<const RotationEntry> rotation,
                                           std::size_t position);

/// A rematch of `current`, and then bundled maps, each with the mode that it was built for. Not all of them fit in
/// one poll, so they take turns as `matches_played` rises. Throws InputError.
std::vector<Candidate> catalogue_candidates(const RotationEntry& current, std::size_t matches_played);

}  // namespace breakwater
