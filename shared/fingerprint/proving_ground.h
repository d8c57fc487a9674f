#pragma once

#include <string>

#include "shared/fingerprint/tour_guide.h"

namespace breakwater {

/// Tours proving_ground.map with proving_moves.toml, both from `folder`, in 3D and in 2D. Returns a hash of every
/// tick. Throws InputError.
std::uint64_t tour_proving_ground(const std::string& folder, const TourWatcher& watcher = {});

}  // namespace breakwater
