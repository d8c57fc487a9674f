#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "shared/math/time.h"

namespace breakwater {

using Bytes = std::span<const std::uint8_t>;

/// One end of a connection, as a transport names it. An id may be used again after its `disconnected`.
using PeerId = std::uint16_t;

enum class Channel : std::uint8_t {
    state,    ///< Snapshots and inputs. These may be lost, repeated or reordered.
    control,  ///< Reliable and in order.
    bulk,     ///< Reliable and in order, apart from `control` so that a download delays nothing else.
};
constexpr int channel_count = 3;

/// The limit on a datagram's UDP payload. Some VPNs carry no more.
constexpr std::size_t max_datagram_bytes = 1200;

/// ENet splits a longer message, and sends the parts reliably.
constexpr std::size_t max_unsplit_message_bytes = max_datagram_bytes - 28;

/// What sealing adds to a message on `state`: 16 bits of its number, and its tag.
constexpr std::size_t state_seal_bytes = 2 + 16;

/// The longest message on `state`. Sealed, it is still one datagram.
constexpr std::size_t max_state_message_bytes = max_unsplit_message_bytes - state_seal_bytes;

struct NetEvent {
    enum class Kind : std::uint8_t {
        connected,
        disconnected,
        message,
        forged,  ///< From a SealedTransport alone: a message was changed, repeated or made up, and is not given.
    };

    Kind kind = Kind::message;
    PeerId peer = 0;
    Channel channel = Channel::state;
    Bytes bytes;  ///< Valid until the next poll().
};

/// How a peer reaches a server.
enum class Carrier : std::uint8_t {
    direct,
    /// From a page that came by plain HTTP. Whoever altered it on its way can read the player's key.
    web,
    secure_web,  ///< From a page that came through the host's HTTPS proxy.
};

struct PeerStatus {
    std::string address;           ///< Such as "192.168.1.7", without the port.
    std::size_t unsent_bytes = 0;  ///< Reliable bytes that the peer has not yet acknowledged.
    Carrier carrier = Carrier::direct;
};

/// UDP payload, with the transport's own headers.
struct Traffic {
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
};

/// What the server and client cores know of the network: ENet or WebSockets in the programs, and an in-memory link
/// in the lab. A client's transport is already connecting to its one peer when it is made.
class Transport {
public:
    virtual ~Transport() = default;

    /// The next thing that has happened by `now`, if any.
    virtual std::optional<NetEvent> poll(Seconds now) = 0;

    /// Queues a copy of a message.
    virtual void send(PeerId peer, Channel channel, Bytes message) = 0;

    /// Puts what is queued on the wire. Some may have gone already.
    virtual void flush(Seconds now) = 0;

    /// Ends a connection once its reliable messages are out, or soon if they cannot be. Only the other end gets
    /// `disconnected`, and this end hears no more of the peer.
    virtual void disconnect(PeerId peer) = 0;

    /// A client's transport forgets its connection, and starts another to the same server. Returns false if it
    /// cannot.
    virtual bool redial() { return false; }

    /// Before exit: waits up to `timeout` for the peers that were disconnected to hear of it. This call alone
    /// blocks.
    virtual void linger(Seconds /*timeout*/) {}

    [[nodiscard]] virtual PeerStatus status(PeerId peer) const = 0;
    [[nodiscard]] virtual Traffic traffic() const = 0;
};

}  // namespace breakwater
