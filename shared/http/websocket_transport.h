#pragma once

#include <memory>

#include "shared/net/transport.h"
#include "shared/os/descriptor.h"
#include "shared/os/endpoint.h"

namespace breakwater {

/// Where a server takes WebSockets, beside its page.
constexpr const char* websocket_path = "/play";

/// The transport of browsers. Each binary message is a byte for the channel, and then the game's message.
///
/// TCP queues what UDP would drop. So the kernel is given little at a time, a message on `state` that is still
/// waiting gives way to the next, and a peer that stops reading is dropped.
class WebSocketTransport : public Transport {
public:
    static constexpr Seconds longest_blocked_write = 8;

    /// A connection that has asked over HTTP to become a WebSocket, and has had no answer yet.
    struct Caller {
        Descriptor socket;
        std::string key;      ///< Its Sec-WebSocket-Key.
        std::string version;  ///< Its Sec-WebSocket-Version.
        std::string address;
        Carrier carrier = Carrier::web;
    };

    /// A server for `max_clients`, with spare slots for those who are joining or being refused.
    static std::unique_ptr<WebSocketTransport> serve(int max_clients);

    static std::unique_ptr<WebSocketTransport> connect(const Endpoint& server);

    /// Takes over a connection, or closes it if there is no room. It is the only call that is safe from any thread.
    virtual void welcome(Caller caller) = 0;
};

}  // namespace breakwater
