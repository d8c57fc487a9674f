#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "server/admin/monitoring/query_responder.h"
#include "shared/net/enet_transport.h"
#include "shared/os/sockets.h"

namespace breakwater {

/// Answers the A2S queries that reach the game's port. A socket that is bound to one address hears no broadcast, so
/// then a second one listens at that network's broadcast address. Every reply leaves from the game's own.
class QueryPort {
public:
    QueryPort(EnetTransport& transport, std::shared_ptr<const StatusBoard> board);
    ~QueryPort();
    QueryPort(const QueryPort&) = delete;
    QueryPort& operator=(const QueryPort&) = delete;

    /// These two serve the broadcast socket, and may be called while another thread ticks. Neither waits.
    void list_descriptors(std::vector<int>& readers) const;
    void poll();

private:
    void answer(const Endpoint& from, std::string_view datagram);

    EnetTransport* transport_;
    std::shared_ptr<const StatusBoard> board_;
    std::optional<UdpSocket> broadcasts_;
    std::mutex mutex_;
    QueryResponder responder_;
};

}  // namespace breakwater
