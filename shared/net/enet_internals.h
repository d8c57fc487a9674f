// All that the transport does to ENet beyond its public API, each with its reason. For .cpp files only, as it
// brings in ENet.
#pragma once

#include <enet/enet.h>

#include <array>
#include <optional>
#include <span>

#include "shared/net/transport.h"

namespace breakwater::enet_internals {

/// Throws std::runtime_error unless the library that is loaded is the one that this was built for.
void check_version();

/// ENet takes a client's word for the size of a datagram, and a small one would turn snapshots into reliable
/// fragments. It has no call to set the size.
void set_datagram_size(ENetHost& host, enet_uint32 bytes);
void set_datagram_size(ENetPeer& peer, enet_uint32 bytes);

/// What ENet would put before an unsequenced packet that is alone in its datagram. ENet can only send by flushing a
/// whole host, which visits every peer, makes a system call for each, and gives up when one is refused. With this a
/// snapshot goes straight to the socket.
using UnsequencedHeader = std::array<std::uint8_t, 10>;
UnsequencedHeader next_unsequenced_header(ENetPeer& peer, Channel channel, std::size_t packet_bytes);

/// The reverse: the packet of a datagram that the host has just received, if that is one unsequenced packet of
/// `channel` from a connected peer, and nothing else. ENet would make three allocations and walk its lists for it.
/// Taken this way it is not checked for being a repeat, which does an input no harm.
std::optional<Bytes> lone_unsequenced_packet(const ENetHost& host, Channel channel);

/// ENet doubles its wait at each resend, with no limit, so after an outage of 5 s it may be silent for 5 s more.
/// This holds the wait to longest_resend_wait(). Call it more often than that.
void limit_back_off(ENetPeer& peer);

/// The packets that wait for an earlier one. ENet limits their bytes but not their number, and searches them for
/// each new one, so thousands of empty ones would stall it.
std::size_t count_early_packets(const ENetPeer& peer);

/// Tells one connection from the next in the same slot, which ENet may begin without an event.
std::uint32_t connection_number(const ENetPeer& peer);

}  // namespace breakwater::enet_internals
