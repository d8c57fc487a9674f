#include "shared/link/impaired_transport.h"

namespace breakwater {

ImpairedTransport::ImpairedTransport(Transport& inner, LinkConditions conditions, std::uint64_t seed)
    : inner_(&inner),
      conditions_(std::move(conditions)),
      up_{.path = link::LossyPath(link::Direction::up, seed)},
      down_{.path = link::LossyPath(link::Direction::down, seed)} {}

std::optional<NetEvent> ImpairedTransport::poll(Seconds now) {
    release(now);
    while (const std::optional<NetEvent> event = inner_->poll(now)) {
        hold(down_, {*event, {event->bytes.begin(), event->bytes.end()}}, now);
    }
    std::optional<Held> due = down_.held.pop(now);
    if (!due) {
        return std::nullopt;
    }
    polled_ = std::move(*due);
    polled_.event.bytes = polled_.bytes;
    return polled_.event;
}

void ImpairedTransport::send(PeerId peer, Channel channel, Bytes message) {
    unflushed_.push_back({{.peer = peer, .channel = channel}, {message.begin(), message.end()}});
}

void ImpairedTransport::flush(Seconds now) {
    for (Held& item : unflushed_) {
        hold(up_, std::move(item), now);
    }
    unflushed_.clear();
    release(now);
    inner_->flush(now);
}

// The caller may be about to exit, so the messages that are being held back are sent at once.
void ImpairedTransport::disconnect(PeerId peer) {
    release(link::never);
    for (const Held& item : unflushed_) {
        inner_->send(item.event.peer, item.event.channel, item.bytes);
    }
    unflushed_.clear();
    down_.held = {};
    inner_->disconnect(peer);
}

bool ImpairedTransport::redial() {
    unflushed_.clear();
    up_.held = {};
    down_.held = {};
    return inner_->redial();
}

void ImpairedTransport::hold(Lane& lane, Held item, Seconds now) {
    if (item.event.kind != NetEvent::Kind::message || item.event.channel != Channel::state) {
        const Seconds due = reliable_arrival(lane, item, now);
        lane.held.push(due, std::move(item));
        return;
    }
    const link::Fate fate = lane.path.carry(conditions_, now, item.bytes.size());
    for (const std::optional<Seconds>& due : {fate.arrival, fate.duplicate}) {
        if (due) {
            lane.held.push(std::max(*due, lane.connected_at), item);
        }
    }
}

Seconds ImpairedTransport::reliable_arrival(Lane& lane, const Held& item, Seconds now) {
    constexpr int most_resends = 8;
    const Seconds resend_after = (conditions_.latency_ms + 2 * conditions_.jitter_ms + 20) / 1000;
    Seconds due = now + lane.path.flight_time(conditions_);
    for (int resends = 0; resends < most_resends && !lane.path.carry(conditions_, now, 0).arrival; ++resends) {
        due += resend_after;
    }
    if (item.event.kind == NetEvent::Kind::message) {
        Seconds& last = lane.last_due[static_cast<int>(item.event.channel)];
        last = std::max(last, due);
        return last;
    }
    // A connection or disconnection arrives after all that was sent before it, and before all that is sent later.
    lane.connected_at = std::max(due, std::ranges::max(lane.last_due));
    lane.last_due.fill(lane.connected_at);
    return lane.connected_at;
}

void ImpairedTransport::release(Seconds now) {
    while (const std::optional<Held> item = up_.held.pop(now)) {
        inner_->send(item->event.peer, item->event.channel, item->bytes);
    }
}

}  // namespace breakwater
