#pragma once

#include <memory>
#include <string>

#include "server/admin/status.h"
#include "shared/os/background_worker.h"
#include "shared/os/endpoint.h"

namespace httplib {
class Server;
}

namespace breakwater {

/// In Prometheus's text format. No label holds a player's name or address.
std::string metrics_text(const Status& status);

/// Serves /metrics and /health over HTTP, on threads of its own.
class MetricsServer {
public:
    /// Throws std::runtime_error, naming the address and port.
    MetricsServer(const Endpoint& local, const std::shared_ptr<const StatusBoard>& board);
    ~MetricsServer();
    MetricsServer(const MetricsServer&) = delete;
    MetricsServer& operator=(const MetricsServer&) = delete;

    [[nodiscard]] Endpoint local_endpoint() const { return local_; }

private:
    Endpoint local_;
    std::shared_ptr<httplib::Server> http_;
    BackgroundWorker listener_;
};

}  // namespace breakwater
