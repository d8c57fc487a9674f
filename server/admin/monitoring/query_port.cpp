#include "server/admin/monitoring/query_port.h"

#include "shared/os/clock.h"
#include "shared/os/log.h"

namespace breakwater {
namespace {

std::optional<UdpSocket> listen_for_broadcasts(const Endpoint& bound) {
    for (const NetworkInterface& interface : local_interfaces()) {
        if (interface.address != bound.address || interface.broadcast == 0 ||
            interface.broadcast == bound.address) {
            continue;
        }
        try {
            return UdpSocket({interface.broadcast, bound.port}, UdpSocket::Sharing::shared);
        } catch (const std::runtime_error& error) {
            log_warning(std::string("LAN searches will not find this server: ") + error.what());
        }
    }
    return std::nullopt;
}

}  // namespace

QueryPort::QueryPort(EnetTransport& transport, std::shared_ptr<const StatusBoard> board)
    : transport_(&transport),
      board_(std::move(board)),
      broadcasts_(listen_for_broadcasts(transport.local_endpoint())) {
    transport.set_query_handler([this](const Endpoint& from, Bytes datagram) {
        answer(from, std::string(datagram.begin(), datagram.end()));
    });
}

QueryPort::~QueryPort() {
    transport_->set_query_handler(nullptr);
}

void QueryPort::list_descriptors(std::vector<int>& readers) const {
    if (broadcasts_) {
        readers.push_back(broadcasts_->descriptor());
    }
}

void QueryPort::poll() {
    if (const std::optional<Datagram> query = broadcasts_ ? broadcasts_->receive() : std::nullopt) {
        answer(query->from, query->bytes);
    }
}

void QueryPort::answer(const Endpoint& from, std::string_view datagram) {
    std::unique_lock lock(mutex_);
    const std::vector<std::string> replies = responder_.answer(from, datagram, *board_->latest(), steady_now());
    lock.unlock();
    for (const std::string& reply : replies) {
        transport_->send_datagram(from, std::vector<std::uint8_t>(reply.begin(), reply.end()));
    }
}

}  // namespace breakwater
