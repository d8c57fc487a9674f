#pragma once

#include <cstdint>

namespace breakwater {

/// A hash of how this build's simulation plays a fixed match, of its state's layout and of its settings' keys. Code
/// that is only rearranged keeps it. The build measures it with shared/fingerprint, and writes this function.
std::uint64_t rules_fingerprint();

}  // namespace breakwater
