// Plain sockets, for queries and administration. The game's own are ENet's and Beast's, and only tuned here.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/os/descriptor.h"
#include "shared/os/endpoint.h"

namespace breakwater {

struct Datagram {
    Endpoint from;
    std::string bytes;
};

/// A non-blocking UDP socket.
class UdpSocket {
public:
    /// Each socket that shares a broadcast address and port hears all that is sent there.
    enum class Sharing : std::uint8_t { alone, shared };

    /// Throws std::runtime_error, naming the address and port.
    explicit UdpSocket(const Endpoint& local = {}, Sharing sharing = Sharing::alone);

    void allow_broadcast() const;

    /// Returns false if it could not be sent.
    bool send(const Endpoint& to, std::string_view bytes) const;
    [[nodiscard]] std::optional<Datagram> receive() const;

    [[nodiscard]] Endpoint local_endpoint() const;
    [[nodiscard]] int descriptor() const { return socket_.number(); }

private:
    Descriptor socket_;
};

/// A TCP connection. Read from its descriptor() with read_available().
class TcpStream {
public:
    TcpStream(Descriptor socket, const Endpoint& remote) : socket_(std::move(socket)), remote_(remote) {}

    /// Sends what fits now, and removes that from `bytes`. Returns false once the connection has ended.
    bool send_some(std::string& bytes) const;

    [[nodiscard]] const Endpoint& remote() const { return remote_; }
    [[nodiscard]] int descriptor() const { return socket_.number(); }

private:
    Descriptor socket_;
    Endpoint remote_;
};

/// Accepts TCP connections without blocking.
class TcpListener {
public:
    /// Throws std::runtime_error, naming the address and port.
    explicit TcpListener(const Endpoint& local);

    [[nodiscard]] std::optional<TcpStream> accept() const;

    [[nodiscard]] Endpoint local_endpoint() const;
    [[nodiscard]] int descriptor() const { return socket_.number(); }

private:
    Descriptor socket_;
};

/// The size that the system gave a socket's receive buffer, which may be less than was asked for.
int receive_buffer_bytes(int socket);

/// Has the system discard a UDP socket's empty datagrams, and those over `most_bytes`. Returns false if it cannot.
bool discard_empty_and_long_datagrams(int socket, unsigned most_bytes);

/// Has a TCP socket send each write at once, and take no more while `most_unsent_bytes` are still waiting to go.
void send_promptly(int socket, int most_unsent_bytes);

/// Sends to a Unix socket, without waiting. `name` is a path, or after '@' an abstract name. Returns false on
/// failure.
bool send_local_datagram(std::string_view name, std::string_view bytes);

}  // namespace breakwater
