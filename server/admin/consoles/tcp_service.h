#pragma once

#include <algorithm>
#include <vector>

#include "shared/math/time.h"
#include "shared/os/sockets.h"

namespace breakwater {

/// A listener, and a bounded number of its connections. No call waits.
///
/// A `Connection` starts with the members `stream` and `opened_at`, and has wants_input(), has_output() and
/// gives_way(). When there is no room for a newcomer, the oldest connection that gives_way() is closed.
template <class Connection>
class TcpService {
public:
    /// Throws std::runtime_error, naming the address and port.
    TcpService(const Endpoint& local, std::size_t max_connections)
        : listener_(local), max_connections_(max_connections) {}

    /// Adds the descriptors that poll() is waiting on.
    void list_descriptors(std::vector<int>& readers, std::vector<int>& writers) const {
        readers.push_back(listener_.descriptor());
        for (const Connection& connection : connections_) {
            if (connection.wants_input()) {
                readers.push_back(connection.stream.descriptor());
            } else if (connection.has_output()) {
                writers.push_back(connection.stream.descriptor());
            }
        }
    }

    /// Calls `serve` with each connection, and closes those for which it returns false.
    template <class Serve>
    void poll(Seconds now, const Serve& serve) {
        if (std::optional<TcpStream> stream = listener_.accept(); stream && make_room()) {
            connections_.push_back({.stream = std::move(*stream), .opened_at = now});
        }
        for (auto connection = connections_.begin(); connection != connections_.end();) {
            connection = serve(*connection) ? std::next(connection) : connections_.erase(connection);
        }
    }

    [[nodiscard]] Endpoint local_endpoint() const { return listener_.local_endpoint(); }

private:
    bool make_room() {
        const auto oldest =
            std::ranges::find_if(connections_, [](const Connection& one) { return one.gives_way(); });
        if (connections_.size() == max_connections_ && oldest != connections_.end()) {
            connections_.erase(oldest);
        }
        return connections_.size() < max_connections_;
    }

    TcpListener listener_;
    std::size_t max_connections_;
    std::vector<Connection> connections_;
};

}  // namespace breakwater
