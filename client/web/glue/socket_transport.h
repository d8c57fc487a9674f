#pragma once

#include <string>
#include <utility>
#include <vector>

#include "client/web/glue/values.h"
#include "shared/net/transport.h"

namespace breakwater::web {

/// A client's transport over a WebSocket, which is a Link of page/link.ts. Each of the socket's messages is a byte
/// for the channel, and then the payload.
class SocketTransport final : public Transport {
public:
    explicit SocketTransport(Value link) : link_(std::move(link)) { link_.call<void>("dial"); }
    ~SocketTransport() override { link_.call<void>("hangUp"); }
    SocketTransport(const SocketTransport&) = delete;
    SocketTransport& operator=(const SocketTransport&) = delete;

    std::optional<NetEvent> poll(Seconds /*now*/) override {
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

    void send(PeerId peer, Channel channel, Bytes message) override {
        if (channel == Channel::state && status(peer).unsent_bytes > most_unsent_bytes_before_inputs) {
            return;
        }
        sending_.assign(1, static_cast<std::uint8_t>(channel));
        sending_.insert(sending_.end(), message.begin(), message.end());
        traffic_.bytes_sent += sending_.size();
        link_.call<void>("send", view_of(sending_.data(), sending_.size()));
    }

    void flush(Seconds /*now*/) override {}
    void disconnect(PeerId /*peer*/) override { link_.call<void>("hangUp"); }

    bool redial() override {
        link_.call<void>("dial");
        return true;
    }

    [[nodiscard]] PeerStatus status(PeerId /*peer*/) const override {
        return {.unsent_bytes = link_.call<std::size_t>("unsentBytes")};
    }
    [[nodiscard]] Traffic traffic() const override { return traffic_; }

private:
    /// TCP queues where UDP drops. Inputs behind this much would come too late, and the next ones repeat them.
    static constexpr std::size_t most_unsent_bytes_before_inputs = 4096;

    Value link_;
    std::vector<std::uint8_t> received_;
    std::vector<std::uint8_t> sending_;
    Traffic traffic_;
};

}  // namespace breakwater::web
