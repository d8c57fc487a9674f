#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "server/admin/monitoring/status.h"
#include "shared/os/background_worker.h"

namespace breakwater {

/// The port of the sidecar, which Agones puts in a game server's environment. Throws InputError for a bad one.
std::optional<std::uint16_t> agones_port();

/// Reports to the Agones sidecar on this machine, from a thread of its own. What fails is tried again.
class AgonesClient {
public:
    explicit AgonesClient(std::uint16_t port);

    /// Tells the sidecar that the server is shutting down.
    ~AgonesClient();
    AgonesClient(const AgonesClient&) = delete;
    AgonesClient& operator=(const AgonesClient&) = delete;

    /// Call it often. Once a second it reports health, and what has changed: ready, allocated when the first player
    /// comes, and the `players` counter.
    void update(const StatusBoard& board, Seconds now);

private:
    class Sidecar;
    std::shared_ptr<Sidecar> sidecar_;
    Seconds next_report_ = 0;
    BackgroundWorker worker_;
};

}  // namespace breakwater
