#pragma once

#include <array>
#include <vector>

#include "shared/link/delay_queue.h"
#include "shared/link/path.h"
#include "shared/net/transport.h"

namespace breakwater {

/// Makes a client's real transport worse, in both directions. With perfect conditions it delays nothing.
/// A reliable message cannot be lost above ENet, so it is held for as long as its resends would take.
class ImpairedTransport final : public Transport {
public:
    /// `inner` must outlive this.
    explicit ImpairedTransport(Transport& inner, LinkConditions conditions = {}, std::uint64_t seed = 0);

    std::optional<NetEvent> poll(Seconds now) override;
    void send(PeerId peer, Channel channel, Bytes message) override;
    void flush(Seconds now) override;
    void disconnect(PeerId peer) override;
    bool redial() override;
    [[nodiscard]] PeerStatus status(PeerId peer) const override { return inner_->status(peer); }
    [[nodiscard]] Traffic traffic() const override { return inner_->traffic(); }

    /// The conditions may be changed at any time.
    [[nodiscard]] LinkConditions& conditions() { return conditions_; }

private:
    struct Held {
        NetEvent event;
        std::vector<std::uint8_t> bytes;
    };

    struct Lane {
        link::LossyPath path;
        link::DelayQueue<Held> held;
        Seconds connected_at = 0;
        std::array<Seconds, channel_count> last_due{};
    };

    void hold(Lane& lane, Held item, Seconds now);
    Seconds reliable_arrival(Lane& lane, const Held& item, Seconds now);
    void release(Seconds now);

    Transport* inner_;
    LinkConditions conditions_;
    Lane up_;
    Lane down_;
    std::vector<Held> unflushed_;
    Held polled_;
};

}  // namespace breakwater
