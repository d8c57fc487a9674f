// HTTP and WebSockets as bare bytes on loopback, so that tests can also send what no library would.
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <bit>
#include <stdexcept>
#include <string>

#include "shared/os/sockets.h"

namespace breakwater::testing {

/// Waits for the other end.
inline TcpStream connect_to(const Endpoint& server) {
    Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const auto address = std::bit_cast<sockaddr>(sockaddr_in{AF_INET, htons(server.port), {htonl(server.address)}});
    if (::connect(socket.number(), &address, sizeof address) != 0) {
        throw std::runtime_error("cannot connect to " + to_string(server));
    }
    return {std::move(socket), server};
}

inline TcpStream send_raw(const Endpoint& server, std::string_view bytes) {
    TcpStream stream = connect_to(server);
    write_all(stream.descriptor(), bytes);
    return stream;
}

/// All that comes before the server closes the connection, or "open".
inline std::string all_from(const TcpStream& stream, Seconds timeout = 20) {
    std::string bytes;
    while (wait_until_ready(std::array{stream.descriptor()}, {}, timeout)) {
        if (!read_available(stream.descriptor(), bytes, 65'536)) {
            return bytes;
        }
    }
    return "open";
}

inline std::string upgrade_request(const std::string& more_headers = "") {
    return "GET /play HTTP/1.1\r\nHost: game.example\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
           "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n" +
           more_headers + "\r\n";
}

/// A client's frame of under 126 bytes, with a mask of zeros. 0x82 is a whole binary message.
inline std::string client_frame(const std::string& payload, char kind = '\x82') {
    return std::string{kind, static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0} + payload;
}

}  // namespace breakwater::testing
