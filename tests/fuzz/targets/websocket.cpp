// What a browser sends once it has asked for a WebSocket, to a real transport over a pair of sockets.
#include <sys/socket.h>

#include <array>

#include "shared/http/websocket_transport.h"
#include "tests/fuzz/targets/targets.h"

namespace breakwater::fuzz {
namespace {

/// The first line is the request's Sec-WebSocket-Key, and the rest is frames. Returns whether a message came.
bool take_websocket(const std::string& bytes) {
    constexpr std::size_t fits_in_a_socket = 1U << 15U;
    constexpr int rounds = 4;
    const std::size_t key_end = std::min(bytes.find('\n'), bytes.size());
    std::array<int, 2> ends{};
    insist(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "there is a pair of sockets");
    const Descriptor browser(ends[0]);
    write_all(browser.number(), bytes.substr(std::min(key_end + 1, bytes.size()), fits_in_a_socket));

    const auto transport = WebSocketTransport::serve(1);
    transport->welcome(
        {Descriptor(ends[1]), bytes.substr(0, std::min(key_end, fits_in_a_socket)), "13", "10.0.0.1"});
    bool is_connected = false;
    bool has_heard = false;
    for (int round = 0; round < rounds; ++round) {
        while (const std::optional<NetEvent> event = transport->poll(round)) {
            insist(is_connected != (event->kind == NetEvent::Kind::connected), "a peer connects first, and once");
            is_connected = event->kind != NetEvent::Kind::disconnected;
            if (event->kind == NetEvent::Kind::message) {
                insist(static_cast<int>(event->channel) < channel_count, "a message is on a channel that exists");
                transport->send(event->peer, event->channel, event->bytes);
                has_heard = true;
            }
        }
    }
    return has_heard;
}

Seeds websocket_seeds() {
    // Its mask is 0, which leaves the payload as it is.
    const auto frame = [](int first_byte, const std::string& payload) {
        return std::string{static_cast<char>(first_byte), static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0} +
               payload;
    };
    const std::string key = std::string(22, 'A') + "==\n";
    const std::string whole = frame(0x82, "\1hello");
    const std::string ping = frame(0x89, "ping");
    return {key + whole + whole + frame(0x88, "\3\xE8"), key + frame(0x02, "\1in ") + ping + frame(0x80, "parts")};
}

}  // namespace

std::vector<Target> websocket_targets() {
    return {{"websocket", take_websocket, websocket_seeds}};
}

}  // namespace breakwater::fuzz
