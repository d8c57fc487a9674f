#include "client/web/glue/socket_transport.h"

#include <string>
#include <utility>

namespace breakwater::web {
namespace {

/// TCP queues where UDP drops. Inputs behind this much would come too late, and the next ones repeat them.
constexpr std::size_t most_unsent_bytes_before_inputs = 4096;

}  // namespace

SocketTransport::SocketTransport(Value link) : link_(std::move(link)) {
    link_.call<void>("dial");
}

SocketTransport::~SocketTransport() {
    link_.call<void>("hangUp");
}

std::optional<NetEvent> SocketTransport::poll(Seconds /*now*/) {
    for (Value event; !(event = link_.call<Value>("next")).isUndefined();) {
        if (event.isString()) {
            const bool has_opened = event.as<std::string>() == "opened";
            return NetEvent{has_opened ? NetEvent::Kind::connected : NetEvent::Kind::disconnected};
        }
        received_.resize(length_of(event));
        copy_into(received_.data(), event);
        traffic_.bytes_received += received_.size();
        if (!received_.empty() && received_.front() < channel_count) {
            return NetEvent{.channel = static_cast<Channel>(received_.front()),
                            .bytes = Bytes(received_).subspan(1)};
        }
    }
    return std::nullopt;
}

void SocketTransport::send(PeerId peer, Channel channel, Bytes message) {
    if (channel == Channel::state && status(peer).unsent_bytes > most_unsent_bytes_before_inputs) {
        return;
    }
    sending_.assign(1, static_cast<std::uint8_t>(channel));
    sending_.insert(sending_.end(), message.begin(), message.end());
    traffic_.bytes_sent += sending_.size();
    link_.call<void>("send", view_of(sending_.data(), sending_.size()));
}

void SocketTransport::disconnect(PeerId /*peer*/) {
    link_.call<void>("hangUp");
}

bool SocketTransport::redial() {
    link_.call<void>("dial");
    return true;
}

PeerStatus SocketTransport::status(PeerId /*peer*/) const {
    return {.unsent_bytes = link_.call<std::size_t>("unsentBytes")};
}

}  // namespace breakwater::web
