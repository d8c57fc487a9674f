#pragma once

#include <cstdint>

namespace breakwater {

/// A hash of the simulation's code, taken as it was built. Builds that share it step alike. Builds that do not may
/// still, as it also changes when the code is only rearranged.
std::uint64_t rules_fingerprint();

}  // namespace breakwater
