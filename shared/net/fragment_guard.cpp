#include "shared/net/fragment_guard.h"

#include <enet/enet.h>

#include <cstring>

namespace breakwater {
namespace {

int number_of(const ENetProtocol& command) {
    return command.header.command & ENET_PROTOCOL_COMMAND_MASK;
}

bool is_fragment(const ENetProtocol& command) {
    return number_of(command) == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
           number_of(command) == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT;
}

std::size_t bytes_that_follow(const ENetProtocol& command) {
    switch (number_of(command)) {
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
            return ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
            return ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
            return ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
        default:
            return is_fragment(command) ? ENET_NET_TO_HOST_16(command.sendFragment.dataLength) : 0;
    }
}

}  // namespace

bool has_impossible_fragment(Bytes datagram) {
    const bool has_time = !datagram.empty() && (datagram[0] << 8U & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    std::size_t place = has_time ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
    // This stops where ENet does: at a command that is unknown or cut short.
    while (place < datagram.size() &&
           (datagram[place] & ENET_PROTOCOL_COMMAND_MASK) < ENET_PROTOCOL_COMMAND_COUNT) {
        const std::size_t size = enet_protocol_command_size(datagram[place]);
        if (size == 0 || size > datagram.size() - place) {
            break;
        }
        ENetProtocol command{};
        std::memcpy(&command, &datagram[place], size);
        if (is_fragment(command) && ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount) >
                                        ENET_NET_TO_HOST_32(command.sendFragment.totalLength)) {
            return true;
        }
        place += size + bytes_that_follow(command);
    }
    return false;
}

}  // namespace breakwater
