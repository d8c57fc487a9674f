// cpp-httplib's server is not used: it bounds neither a request's size and time, nor the connections that wait.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/admin/status.h"
#include "server/admin/tcp_service.h"

namespace breakwater {

constexpr std::size_t max_http_request_bytes = 8192;

/// The whole HTTP response to the request that `stream` starts with, or nothing until its headers have ended.
std::optional<std::string> http_reply(std::string_view stream, const StatusBoard& board, Seconds now);

/// Serves /metrics and /health, one request to a connection. No call waits.
class MetricsServer {
public:
    /// Past this, the oldest gives way to a newcomer.
    static constexpr std::size_t max_connections = 32;
    static constexpr Seconds longest_connection = 5;

    /// Throws std::runtime_error, naming the address and port.
    MetricsServer(const Endpoint& local, std::shared_ptr<const StatusBoard> board);

    /// Adds the descriptors that poll() is waiting on.
    void list_descriptors(std::vector<int>& readers, std::vector<int>& writers) const {
        service_.list_descriptors(readers, writers);
    }

    void poll(Seconds now);

    [[nodiscard]] Endpoint local_endpoint() const { return service_.local_endpoint(); }

private:
    struct Scrape {
        TcpStream stream;
        Seconds opened_at = 0;
        std::string request;
        std::optional<std::string> unsent_reply;

        [[nodiscard]] bool wants_input() const { return !unsent_reply; }
        [[nodiscard]] bool has_output() const { return unsent_reply.has_value(); }
        [[nodiscard]] static bool gives_way() { return true; }
    };

    /// Returns false once the connection is done with.
    bool serve(Scrape& connection, Seconds now) const;

    TcpService<Scrape> service_;
    std::shared_ptr<const StatusBoard> board_;
};

}  // namespace breakwater
