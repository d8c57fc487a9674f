#pragma once

#include <map>

#include "server/core/allowance.h"
#include "server/web/page.h"
#include "shared/http/http_server.h"
#include "shared/http/websocket_transport.h"

namespace breakwater {

/// Serves the page from a thread of its own, and hands each WebSocket to a transport that the tick reads.
class WebPort {
public:
    /// Enough for a whole LAN party behind one router to load the page together.
    static constexpr Allowance requests_per_address{50, 2000};
    static constexpr HttpLimits limits{.connections = 512, .connections_per_address = 128, .longest_response = 120};

    /// `proxy` is the one peer whose X-Forwarded-For is believed. Throws std::runtime_error, naming the address
    /// and port.
    WebPort(const Endpoint& local, WebPage page, std::optional<std::uint32_t> proxy, int max_clients);

    [[nodiscard]] WebSocketTransport& transport() { return *transport_; }
    [[nodiscard]] Endpoint local_endpoint() const { return http_.local_endpoint(); }

private:
    void answer(HttpCall& call);
    bool spend_request(std::uint32_t address);

    WebPage page_;
    std::optional<std::uint32_t> proxy_;
    std::unique_ptr<WebSocketTransport> transport_;
    std::map<std::uint32_t, Allowance> requests_;  ///< Of the addresses that have asked lately.
    Seconds next_sweep_ = 0;
    HttpServer http_;  ///< It is last, so that its thread ends first.
};

}  // namespace breakwater
