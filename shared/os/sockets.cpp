#include "shared/os/sockets.h"

#include <fmt/core.h>
#include <linux/filter.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <netinet/udp.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <bit>
#include <cerrno>
#include <stdexcept>

namespace breakwater {
namespace {

sockaddr socket_address(const Endpoint& endpoint) {
    return std::bit_cast<sockaddr>(sockaddr_in{
        .sin_family = AF_INET, .sin_port = htons(endpoint.port), .sin_addr = {htonl(endpoint.address)}});
}

Endpoint endpoint_of(const sockaddr& address) {
    const auto ipv4 = std::bit_cast<sockaddr_in>(address);
    return {ntohl(ipv4.sin_addr.s_addr), ntohs(ipv4.sin_port)};
}

Endpoint bound_endpoint(const Descriptor& socket) {
    sockaddr address{};
    socklen_t size = sizeof address;
    ::getsockname(socket.number(), &address, &size);
    return endpoint_of(address);
}

void turn_on_option(int socket, int level, int option) {
    const int on = 1;
    ::setsockopt(socket, level, option, &on, sizeof on);
}

/// `type` is SOCK_DGRAM or SOCK_STREAM.
Descriptor listening_socket(int type, const Endpoint& local, bool reuses_address) {
    Descriptor socket(::socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const sockaddr address = socket_address(local);
    const bool is_tcp = type == SOCK_STREAM;
    if (socket.is_open() && reuses_address) {
        turn_on_option(socket.number(), SOL_SOCKET, SO_REUSEADDR);
    }
    if (!socket.is_open() || ::bind(socket.number(), &address, sizeof address) != 0 ||
        (is_tcp && ::listen(socket.number(), SOMAXCONN) != 0)) {
        const std::string cause = last_system_error();
        throw std::runtime_error(
            fmt::format("cannot listen on {} {}: {}", is_tcp ? "TCP" : "UDP", to_string(local), cause));
    }
    return socket;
}

}  // namespace

UdpSocket::UdpSocket(const Endpoint& local, Sharing sharing)
    : socket_(listening_socket(SOCK_DGRAM, local, sharing == Sharing::shared)) {}

void UdpSocket::allow_broadcast() const {
    turn_on_option(descriptor(), SOL_SOCKET, SO_BROADCAST);
}

bool UdpSocket::send(const Endpoint& to, std::string_view bytes) const {
    const sockaddr address = socket_address(to);
    return ::sendto(descriptor(), bytes.data(), bytes.size(), 0, &address, sizeof address) >= 0;
}

std::optional<Datagram> UdpSocket::receive() const {
    std::array<char, 4096> buffer{};
    sockaddr address{};
    socklen_t size = sizeof address;
    const ssize_t count = ::recvfrom(descriptor(), buffer.data(), buffer.size(), 0, &address, &size);
    if (count < 0) {
        return std::nullopt;
    }
    return Datagram{endpoint_of(address), std::string(buffer.data(), count)};
}

Endpoint UdpSocket::local_endpoint() const {
    return bound_endpoint(socket_);
}

bool TcpStream::send_some(std::string& bytes) const {
    if (bytes.empty()) {
        return true;
    }
    const ssize_t count = ::send(descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count < 0) {
        return errno == EAGAIN || errno == EINTR;
    }
    bytes.erase(0, count);
    return true;
}

// Reusing the address lets a restarted program listen at once. Two programs still cannot share the port.
TcpListener::TcpListener(const Endpoint& local) : socket_(listening_socket(SOCK_STREAM, local, true)) {}

std::optional<TcpStream> TcpListener::accept() const {
    sockaddr address{};
    socklen_t size = sizeof address;
    Descriptor socket(::accept4(descriptor(), &address, &size, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (!socket.is_open()) {
        return std::nullopt;
    }
    turn_on_option(socket.number(), IPPROTO_TCP, TCP_NODELAY);
    turn_on_option(socket.number(), SOL_SOCKET, SO_KEEPALIVE);
    return TcpStream(std::move(socket), endpoint_of(address));
}

Endpoint TcpListener::local_endpoint() const {
    return bound_endpoint(socket_);
}

bool send_local_datagram(std::string_view name, std::string_view bytes) {
    sockaddr_un address{.sun_family = AF_UNIX};
    if (name.empty() || name.size() >= sizeof address.sun_path) {
        return false;
    }
    name.copy(address.sun_path, name.size());
    if (name.front() == '@') {
        address.sun_path[0] = '\0';
    }
    const Descriptor socket(::socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const auto size = static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + name.size());
    return ::sendto(socket.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL,
                    reinterpret_cast<sockaddr*>(&address), size) >= 0;
}

int receive_buffer_bytes(int socket) {
    int bytes = 0;
    socklen_t length = sizeof bytes;
    getsockopt(socket, SOL_SOCKET, SO_RCVBUF, &bytes, &length);
    // Linux reports twice what it granted, to allow for its own bookkeeping.
    return bytes / 2;
}

bool discard_empty_and_long_datagrams(int socket, unsigned most_bytes) {
    constexpr unsigned header_bytes = sizeof(udphdr);
    // A BPF program. A jump holds the steps to skip if true, then if false. The result is how many bytes to keep.
    std::array<sock_filter, 5> steps{{{BPF_LD | BPF_W | BPF_LEN, 0, 0, 0},
                                      {BPF_JMP | BPF_JGT | BPF_K, 0, 2, header_bytes},
                                      {BPF_JMP | BPF_JGT | BPF_K, 1, 0, header_bytes + most_bytes},
                                      {BPF_RET | BPF_K, 0, 0, ~0U},
                                      {BPF_RET | BPF_K, 0, 0, 0}}};
    const sock_fprog program{steps.size(), steps.data()};
    return setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program) == 0;
}

void send_promptly(int socket, int most_unsent_bytes) {
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_bytes, sizeof most_unsent_bytes);
}

}  // namespace breakwater
