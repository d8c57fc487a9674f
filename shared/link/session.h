// The protocol of the in-memory network: a small model of ENet's, with its acknowledgements, resends and sizes.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "shared/link/delay_queue.h"
#include "shared/link/path.h"
#include "shared/net/transport.h"

namespace breakwater::link {

/// A peer that is silent for this long is disconnected.
constexpr Seconds timeout = 10;

/// One command in a datagram.
struct Piece {
    enum class Kind : std::uint8_t { unreliable, reliable, fragment, last_fragment, ping, farewell, ack };

    Kind kind = Kind::unreliable;
    Channel channel = Channel::state;  ///< Pings and farewells are numbered on `state`; nothing else is.
    std::uint32_t number = 0;
    Seconds sent_at = 0;  ///< An ack echoes this, which times the round trip.
    std::vector<std::uint8_t> bytes;
};

using Datagram = std::vector<Piece>;

/// What lies between the two ends of one connection.
struct Wire {
    LinkConditions conditions;
    std::array<DelayQueue<Datagram>, 2> in_flight;  ///< By Direction.
};

/// One end of a connection.
class LinkSession {
public:
    LinkSession(std::shared_ptr<Wire> wire, Direction sends, std::uint64_t seed, Traffic& traffic);

    /// The next thing that has happened by `now`. The caller fills in `peer`.
    std::optional<NetEvent> poll(Seconds now);

    void send(Channel channel, Bytes message);
    void flush(Seconds now);
    void close();

    [[nodiscard]] bool is_open() const { return phase_ == Phase::open; }
    [[nodiscard]] bool has_ended() const { return phase_ == Phase::ended; }
    [[nodiscard]] std::size_t unsent_bytes() const;
    [[nodiscard]] Seconds next_arrival() const { return has_ended() ? never : inbox_->next_due(); }
    [[nodiscard]] LinkConditions& conditions() const { return wire_->conditions; }

private:
    enum class Phase : std::uint8_t { opening, open, closing, ended };

    struct Unacknowledged {
        Piece piece;
        Seconds resend_at = 0;
        Seconds patience = 0;  ///< 0 until it is first sent.
    };

    struct Stream {
        std::uint32_t next_out = 0;
        std::uint32_t next_in = 0;
        std::map<std::uint32_t, Piece> early;
        std::vector<std::uint8_t> partial;
    };

    void queue_reliable(Piece::Kind kind, Channel channel, Bytes bytes = {});
    void queue_upkeep(Seconds now);
    void queue_due_reliables(Seconds now);
    void transmit(Datagram datagram, Seconds now);
    void receive(Datagram datagram, Seconds now);
    void take_ack(const Piece& ack, Seconds now);
    void take_reliable(Piece piece);

    std::shared_ptr<Wire> wire_;
    Direction sends_;
    DelayQueue<Datagram>* inbox_;
    LossyPath path_;
    Traffic* traffic_;
    Phase phase_ = Phase::opening;
    bool said_farewell_ = false;

    std::array<Stream, channel_count> streams_;
    std::vector<Piece> outgoing_;
    std::deque<Unacknowledged> unacknowledged_;
    std::deque<Piece> delivered_;
    Piece polled_;

    Seconds give_up_at_ = never;
    Seconds ping_at_ = 0;
    std::optional<Seconds> round_trip_;
    Seconds round_trip_spread_ = 0;
};

}  // namespace breakwater::link
