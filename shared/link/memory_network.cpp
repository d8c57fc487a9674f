#include "shared/link/memory_network.h"

namespace breakwater {

std::optional<NetEvent> MemoryTransport::poll(Seconds now) {
    for (; polling_ < peers_.size(); ++polling_) {
        if (std::optional<NetEvent> event = peers_[polling_].session->poll(now)) {
            event->peer = static_cast<PeerId>(polling_);
            return event;
        }
    }
    polling_ = 0;
    flush(now);  // As ENet does whenever it is serviced, so acknowledgements never wait for a tick.
    return std::nullopt;
}

void MemoryTransport::send(PeerId peer, Channel channel, Bytes message) {
    peers_.at(peer).session->send(channel, message);
}

void MemoryTransport::flush(Seconds now) {
    for (const Peer& peer : peers_) {
        peer.session->flush(now);
    }
}

void MemoryTransport::disconnect(PeerId peer) {
    peers_.at(peer).session->close();
}

bool MemoryTransport::redial() {
    if (network_ == nullptr) {
        return false;
    }
    const LinkConditions kept = conditions();
    network_->abandon(*this);
    peers_.clear();
    polling_ = 0;
    network_->dial(*this, kept);
    return true;
}

PeerStatus MemoryTransport::status(PeerId peer) const {
    return {peers_.at(peer).address, peers_.at(peer).session->unsent_bytes()};
}

Seconds MemoryTransport::next_arrival() const {
    Seconds soonest = link::never;
    for (const Peer& peer : peers_) {
        soonest = std::min(soonest, peer.session->next_arrival());
    }
    return soonest;
}

void MemoryTransport::add_peer(std::shared_ptr<link::Wire> wire, link::Direction sends, std::uint64_t seed,
                               std::string address) {
    const auto free = std::ranges::find_if(peers_, [](const Peer& peer) { return peer.session->has_ended(); });
    Peer& peer = free != peers_.end() ? *free : peers_.emplace_back();
    peer = {std::make_unique<link::LinkSession>(std::move(wire), sends, seed, traffic_), std::move(address)};
}

MemoryTransport& MemoryNetwork::connect(const LinkConditions& conditions) {
    MemoryTransport& client = clients_.emplace_back();
    client.network_ = this;
    dial(client, conditions);
    return client;
}

void MemoryNetwork::remove(const MemoryTransport& client) {
    abandon(client);
    clients_.remove_if([&](const MemoryTransport& each) { return &each == &client; });
}

void MemoryNetwork::dial(MemoryTransport& client, const LinkConditions& conditions) {
    const std::size_t number = ++connections_made_;
    const std::uint64_t seed = Random(seed_, 0, number).next();
    const auto wire = std::make_shared<link::Wire>(link::Wire{.conditions = conditions});
    client.add_peer(wire, link::Direction::up, seed, "10.255.0.1");
    server_.add_peer(wire, link::Direction::down, seed,
                     "10.0." + std::to_string(number / 256) + "." + std::to_string(number % 256));
}

void MemoryNetwork::abandon(const MemoryTransport& client) {
    // A server's end that never heard from its client has no timeout running, so close it or it waits for ever.
    for (const MemoryTransport::Peer& peer : server_.peers_) {
        if (&peer.session->conditions() == &client.conditions() && !peer.session->is_open()) {
            peer.session->close();
        }
    }
}

}  // namespace breakwater
