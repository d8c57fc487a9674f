#include "shared/net/enet_internals.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "shared/net/resending.h"

static_assert(ENET_VERSION >= ENET_VERSION_CREATE(1, 3, 17) && ENET_VERSION <= ENET_VERSION_CREATE(1, 3, 18),
              "This file was tested with ENet 1.3.17 and 1.3.18. Add another once net_tests pass with it.");

namespace breakwater::enet_internals {
namespace {

constexpr enet_uint8 unsequenced_command =
    ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | int{ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED};

}  // namespace

void check_version() {
    const auto text = [](ENetVersion version) {
        return fmt::format("{}.{}.{}", ENET_VERSION_GET_MAJOR(version), ENET_VERSION_GET_MINOR(version),
                           ENET_VERSION_GET_PATCH(version));
    };
    if (enet_linked_version() != ENET_VERSION) {
        throw std::runtime_error(fmt::format("this program was built for ENet {}, and found {}: build it again",
                                             text(ENET_VERSION), text(enet_linked_version())));
    }
}

void set_datagram_size(ENetHost& host, enet_uint32 bytes) {
    host.mtu = bytes;
    for (ENetPeer& peer : std::span(host.peers, host.peerCount)) {
        set_datagram_size(peer, bytes);
    }
}

void set_datagram_size(ENetPeer& peer, enet_uint32 bytes) {
    peer.mtu = bytes;
}

UnsequencedHeader next_unsequenced_header(ENetPeer& peer, Channel channel, std::size_t packet_bytes) {
    const auto address = ENET_HOST_TO_NET_16(static_cast<enet_uint16>(
        peer.outgoingPeerID | peer.outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
    const ENetProtocolSendUnsequenced command{{unsequenced_command, static_cast<enet_uint8>(channel), 0},
                                              ENET_HOST_TO_NET_16(++peer.outgoingUnsequencedGroup),
                                              ENET_HOST_TO_NET_16(static_cast<enet_uint16>(packet_bytes))};
    UnsequencedHeader header{};
    static_assert(header.size() == sizeof address + sizeof command);
    std::memcpy(header.data(), &address, sizeof address);
    std::memcpy(&header[sizeof address], &command, sizeof command);
    return header;
}

std::optional<Bytes> lone_unsequenced_packet(const ENetHost& host, Channel channel) {
    const Bytes datagram(host.receivedData, host.receivedDataLength);
    enet_uint16 address = 0;
    ENetProtocolSendUnsequenced command{};
    if (datagram.size() <= sizeof address + sizeof command) {
        return std::nullopt;
    }
    std::memcpy(&address, datagram.data(), sizeof address);
    std::memcpy(&command, &datagram[sizeof address], sizeof command);
    address = ENET_NET_TO_HOST_16(address);
    const Bytes packet = datagram.subspan(sizeof address + sizeof command);
    const std::size_t id = address & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (id >= host.peerCount || command.header.command != unsequenced_command ||
        command.header.channelID != static_cast<enet_uint8>(channel) ||
        ENET_NET_TO_HOST_16(command.dataLength) != packet.size()) {
        return std::nullopt;
    }
    const ENetPeer& peer = host.peers[id];
    const bool is_from_peer = peer.state == ENET_PEER_STATE_CONNECTED &&
                              address == (id | peer.incomingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT) &&
                              peer.address.host == host.receivedAddress.host &&
                              peer.address.port == host.receivedAddress.port;
    return is_from_peer ? std::optional(packet) : std::nullopt;
}

void limit_back_off(ENetPeer& peer) {
    // An answer to a handshake keeps backing off, as its address may be forged.
    if (peer.state != ENET_PEER_STATE_CONNECTED) {
        return;
    }
    const Seconds first_wait = (peer.roundTripTime + 4 * peer.roundTripTimeVariance) / 1000.0;
    const auto longest_ms = static_cast<enet_uint32>(longest_resend_wait(first_wait) * 1000);
    ENetList* const sent = &peer.sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent); node = enet_list_next(node)) {
        auto& command = *reinterpret_cast<ENetOutgoingCommand*>(node);
        if (command.roundTripTimeout > longest_ms) {
            command.roundTripTimeout = longest_ms;
            peer.nextTimeout = command.sentTime;  // Until this time ENet does not look at the list.
        }
    }
}

std::size_t count_early_packets(const ENetPeer& peer) {
    std::size_t count = 0;
    for (ENetChannel& channel : std::span(peer.channels, peer.channelCount)) {
        count +=
            enet_list_size(&channel.incomingReliableCommands) + enet_list_size(&channel.incomingUnreliableCommands);
    }
    return count;
}

std::uint32_t connection_number(const ENetPeer& peer) {
    return peer.connectID;
}

}  // namespace breakwater::enet_internals
