#include "shared/net/backlog_guard.h"

#include "shared/net/enet_internals.h"

namespace breakwater {
namespace {

/// A peer's backlog is counted only this often, as counting on every datagram would cost each input a cache miss.
constexpr std::size_t bytes_between_counts = 2048;

}  // namespace

bool BacklogGuard::admits(ENetHost& host, Bytes datagram) {
    const std::size_t peer = peer_id_of(datagram);
    if (peer >= unchecked_bytes_.size()) {
        return true;
    }
    unchecked_bytes_[peer] += datagram.size();
    if (unchecked_bytes_[peer] < bytes_between_counts) {
        return true;
    }
    if (enet_internals::count_early_packets(host.peers[peer]) > most_early_packets_) {
        return false;
    }
    unchecked_bytes_[peer] = 0;
    return true;
}

}  // namespace breakwater
