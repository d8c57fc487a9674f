#include "shared/link/session.h"

#include <cmath>
#include <utility>

#include "shared/net/resending.h"

namespace breakwater::link {
namespace {

using Kind = Piece::Kind;

constexpr std::size_t timed_header_bytes = 4;
constexpr std::size_t fragment_header_bytes = 24;
constexpr std::size_t max_fragment_bytes = max_unsplit_message_bytes;
constexpr std::size_t window_bytes = 65536;
constexpr Seconds ping_interval = 0.5;
constexpr Seconds first_patience = 0.5;
constexpr Seconds least_patience = 0.02;
constexpr Seconds farewell_timeout = 2;

bool needs_ack(const Piece& piece) {
    return piece.kind != Kind::unreliable && piece.kind != Kind::ack;
}

/// A piece's size in bytes, including the header that ENet gives a command of its kind.
std::size_t size_on_wire(const Piece& piece) {
    switch (piece.kind) {
        case Kind::ping:
            return 4;
        case Kind::reliable:
            return 6 + piece.bytes.size();
        case Kind::fragment:
        case Kind::last_fragment:
            return fragment_header_bytes + piece.bytes.size();
        default:
            return 8 + piece.bytes.size();
    }
}

std::size_t size_on_wire(const Datagram& datagram) {
    std::size_t size = std::ranges::any_of(datagram, needs_ack) ? timed_header_bytes : 2;
    for (const Piece& piece : datagram) {
        size += size_on_wire(piece);
    }
    return size;
}

}  // namespace

LinkSession::LinkSession(std::shared_ptr<Wire> wire, Direction sends, std::uint64_t seed, Traffic& traffic)
    : wire_(std::move(wire)),
      sends_(sends),
      inbox_(&wire_->in_flight[1 - static_cast<int>(sends)]),
      path_(sends, seed),
      traffic_(&traffic) {}

std::optional<NetEvent> LinkSession::poll(Seconds now) {
    if (phase_ == Phase::opening && inbox_->next_due() <= now) {
        phase_ = Phase::open;
        give_up_at_ = now + timeout;
        return NetEvent{.kind = NetEvent::Kind::connected};
    }
    while (!has_ended() && delivered_.empty()) {
        std::optional<Datagram> datagram = inbox_->pop(now);
        if (!datagram) {
            break;
        }
        receive(std::move(*datagram), now);
    }
    if (has_ended() || phase_ == Phase::closing || (delivered_.empty() && now < give_up_at_)) {
        return std::nullopt;
    }
    if (delivered_.empty() || delivered_.front().kind == Kind::farewell) {
        flush(now);
        phase_ = Phase::ended;
        return NetEvent{.kind = NetEvent::Kind::disconnected};
    }
    polled_ = std::move(delivered_.front());
    delivered_.pop_front();
    return NetEvent{.channel = polled_.channel, .bytes = polled_.bytes};
}

void LinkSession::send(Channel channel, Bytes message) {
    if (!is_open()) {
        return;
    }
    if (channel == Channel::state) {
        outgoing_.push_back({.bytes = {message.begin(), message.end()}});
    } else if (message.size() <= max_fragment_bytes) {
        queue_reliable(Kind::reliable, channel, message);
    } else {
        for (; message.size() > max_fragment_bytes; message = message.subspan(max_fragment_bytes)) {
            queue_reliable(Kind::fragment, channel, message.first(max_fragment_bytes));
        }
        queue_reliable(Kind::last_fragment, channel, message);
    }
}

void LinkSession::flush(Seconds now) {
    if (has_ended()) {
        return;
    }
    queue_upkeep(now);
    queue_due_reliables(now);
    Datagram datagram;
    for (Piece& piece : outgoing_) {
        if (!datagram.empty() && size_on_wire(datagram) + size_on_wire(piece) + 2 > max_datagram_bytes) {
            transmit(std::exchange(datagram, {}), now);
        }
        datagram.push_back(std::move(piece));
    }
    outgoing_.clear();
    if (!datagram.empty()) {
        transmit(std::move(datagram), now);
    }
}

void LinkSession::close() {
    if (phase_ == Phase::opening) {
        phase_ = Phase::ended;
    } else if (is_open()) {
        phase_ = Phase::closing;
        give_up_at_ = never;
        delivered_.clear();
    }
}

std::size_t LinkSession::unsent_bytes() const {
    std::size_t bytes = 0;
    for (const Unacknowledged& entry : unacknowledged_) {
        bytes += entry.piece.bytes.size();
    }
    return bytes;
}

void LinkSession::queue_reliable(Kind kind, Channel channel, Bytes bytes) {
    const std::uint32_t number = streams_[static_cast<int>(channel)].next_out++;
    unacknowledged_.push_back(
        {.piece = {.kind = kind, .channel = channel, .number = number, .bytes = {bytes.begin(), bytes.end()}}});
}

void LinkSession::queue_upkeep(Seconds now) {
    if (phase_ == Phase::opening && sends_ == Direction::down) {
        return;  // The server sends nothing until it has heard from the client.
    }
    if (give_up_at_ == never) {
        give_up_at_ = now + (phase_ == Phase::closing ? farewell_timeout : timeout);
    }
    if (phase_ != Phase::closing) {
        if (unacknowledged_.empty() && now >= ping_at_) {
            queue_reliable(Kind::ping, Channel::state);
        }
    } else if (unacknowledged_.empty() || now >= give_up_at_) {
        if (said_farewell_) {
            phase_ = Phase::ended;
        } else {
            said_farewell_ = true;
            queue_reliable(Kind::farewell, Channel::state);
            give_up_at_ = now + farewell_timeout;
        }
    }
}

void LinkSession::queue_due_reliables(Seconds now) {
    std::size_t in_flight = 0;
    for (Unacknowledged& entry : unacknowledged_) {
        in_flight += entry.piece.bytes.size();
        if (in_flight > window_bytes) {
            break;
        }
        if (now >= entry.resend_at) {
            const Seconds expected = round_trip_ ? *round_trip_ + 4 * round_trip_spread_ : first_patience;
            const Seconds wait = entry.patience > 0 ? 2 * entry.patience : std::max(expected, least_patience);
            entry.patience = is_open() ? std::min(wait, longest_resend_wait(expected)) : wait;
            entry.resend_at = now + entry.patience;
            entry.piece.sent_at = now;
            outgoing_.push_back(entry.piece);
        }
    }
}

void LinkSession::transmit(Datagram datagram, Seconds now) {
    const std::size_t size = size_on_wire(datagram);
    traffic_->bytes_sent += size;
    const Fate fate = path_.carry(wire_->conditions, now, size);
    DelayQueue<Datagram>& in_flight = wire_->in_flight[static_cast<int>(sends_)];
    if (fate.duplicate) {
        in_flight.push(*fate.duplicate, datagram);
    }
    if (fate.arrival) {
        in_flight.push(*fate.arrival, std::move(datagram));
    }
}

void LinkSession::receive(Datagram datagram, Seconds now) {
    traffic_->bytes_received += size_on_wire(datagram);
    if (is_open()) {
        give_up_at_ = now + timeout;
    }
    for (Piece& piece : datagram) {
        if (piece.kind == Kind::ack) {
            take_ack(piece, now);
        } else if (needs_ack(piece)) {
            outgoing_.push_back({Kind::ack, piece.channel, piece.number, piece.sent_at});
            take_reliable(std::move(piece));
        } else {
            delivered_.push_back(std::move(piece));
        }
    }
    if (!is_open()) {
        delivered_.clear();
    }
}

// The round trip is smoothed as TCP's is (RFC 6298).
void LinkSession::take_ack(const Piece& ack, Seconds now) {
    const auto found = std::ranges::find_if(unacknowledged_, [&](const Unacknowledged& entry) {
        return entry.piece.channel == ack.channel && entry.piece.number == ack.number;
    });
    if (found == unacknowledged_.end()) {
        return;
    }
    unacknowledged_.erase(found);
    ping_at_ = now + ping_interval;
    const Seconds sample = now - ack.sent_at;
    const Seconds before = round_trip_.value_or(sample);
    round_trip_spread_ += round_trip_ ? (std::abs(sample - before) - round_trip_spread_) / 4 : sample / 2;
    round_trip_ = before + (sample - before) / 8;
}

void LinkSession::take_reliable(Piece piece) {
    Stream& stream = streams_[static_cast<int>(piece.channel)];
    if (const std::uint32_t number = piece.number; number >= stream.next_in) {
        stream.early.emplace(number, std::move(piece));
    }
    while (auto node = stream.early.extract(stream.next_in)) {
        ++stream.next_in;
        Piece& next = node.mapped();
        stream.partial.insert(stream.partial.end(), next.bytes.begin(), next.bytes.end());
        if (next.kind != Kind::fragment && next.kind != Kind::ping) {
            next.bytes = std::exchange(stream.partial, {});
            delivered_.push_back(std::move(next));
        }
    }
}

}  // namespace breakwater::link
