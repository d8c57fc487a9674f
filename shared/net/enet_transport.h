#pragma once

#include <functional>
#include <memory>

#include "shared/net/transport.h"
#include "shared/os/endpoint.h"

namespace breakwater {

constexpr std::uint16_t default_port = 27015;

/// The real transport.
class EnetTransport : public Transport {
public:
    /// Sees each datagram that starts with FF FF FF FF, which is never ENet's own.
    using QueryHandler = std::function<void(const Endpoint& from, Bytes datagram)>;

    /// A server for `max_clients`, with spare slots for those who are joining or being refused. Port 0 picks a free
    /// one. Throws std::runtime_error, naming the address and port.
    static std::unique_ptr<EnetTransport> listen(const Endpoint& endpoint, int max_clients);

    static std::unique_ptr<EnetTransport> connect(const Endpoint& server);

    [[nodiscard]] virtual Endpoint local_endpoint() const = 0;

    /// Sleeps until a datagram or a signal comes, for `timeout` at most.
    virtual void wait(Seconds timeout) = 0;

    virtual void set_query_handler(QueryHandler handler) = 0;

    /// Sends one bare datagram from this transport's port.
    virtual void send_datagram(const Endpoint& to, Bytes datagram) = 0;
};

}  // namespace breakwater
