#pragma once

#include "shared/net/transport.h"

namespace breakwater {

/// Whether an ENet datagram claims that a packet has more fragments than bytes. ENet 1.3.17 believes it, and keeps
/// 128 kB for each such claim, outside its own limit on waiting data.
bool has_impossible_fragment(Bytes datagram);

}  // namespace breakwater
