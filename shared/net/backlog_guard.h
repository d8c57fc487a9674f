// For the transport's .cpp only, as it brings in ENet.
#pragma once

#include <enet/enet.h>

#include <vector>

#include "shared/net/transport.h"

namespace breakwater {

/// The ENet peer id in a datagram of two bytes or more. A request to connect has the highest id.
inline std::size_t peer_id_of(Bytes datagram) {
    return (datagram[0] << 8U | datagram[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

/// Stops reading a peer that piles up packets behind one that is missing. That peer then times out.
class BacklogGuard {
public:
    BacklogGuard(std::size_t peer_count, std::size_t most_early_packets)
        : unchecked_bytes_(peer_count), most_early_packets_(most_early_packets) {}

    /// Whether ENet may read this datagram, of two bytes or more.
    bool admits(ENetHost& host, Bytes datagram);

private:
    std::vector<std::size_t> unchecked_bytes_;  ///< By peer.
    std::size_t most_early_packets_;
};

}  // namespace breakwater
