#pragma once

#include <functional>
#include <memory>
#include <string>

#include "shared/net/transport.h"

namespace breakwater {

constexpr std::uint16_t default_port = 27015;

/// An IPv4 address and a port, both in the machine's own byte order.
struct Endpoint {
    std::uint32_t address = 0;
    std::uint16_t port = 0;

    bool operator==(const Endpoint&) const = default;
};

/// Such as "127.0.0.1:27015".
std::string to_string(const Endpoint& endpoint);

/// Resolves HOST[:PORT] to IPv4. Throws InputError for a bad port, and std::runtime_error for an unknown name.
Endpoint resolve_endpoint(const std::string& host_and_port, std::uint16_t port_if_absent = default_port);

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

    /// Before exit: waits up to `timeout` for the peers that were disconnected to hear of it.
    virtual void linger(Seconds timeout) = 0;
};

}  // namespace breakwater
