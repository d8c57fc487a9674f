#include "shared/net/enet_transport.h"

#include <enet/enet.h>
#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <utility>
#include <vector>

#include "shared/net/enet_internals.h"
#include "shared/net/fragment_guard.h"
#include "shared/net/inbox.h"
#include "shared/net/messages.h"
#include "shared/net/prefetch.h"
#include "shared/net/resending.h"
#include "shared/os/clock.h"
#include "shared/os/datagram_batch.h"
#include "shared/os/log.h"
#include "shared/os/sockets.h"

namespace breakwater {
namespace {

static_assert(max_unsplit_message_bytes ==
              max_datagram_bytes - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment));

constexpr std::size_t longest_read_datagram = 4096;
static_assert(longest_read_datagram == ENET_PROTOCOL_MAXIMUM_MTU);

/// A message of up to this many times its limit is still read, so that its sender can be told of the limit.
constexpr std::size_t oversize_factor = 16;

constexpr int spare_slots = 96;
constexpr int slots_kept_from_one_address = 16;
constexpr std::size_t most_early_from_client = 256;
constexpr std::size_t most_early_from_server = 8192;
constexpr int receive_buffer_per_client = 4096;
constexpr enet_uint32 silence_limit_ms = 12000;

/// A ping and its answer each cost a datagram of their own, and the game already hears from a peer on every tick.
constexpr enet_uint32 ping_interval_ms = 4000;

/// ENet's fourth try at a handshake is at 3.5 s.
constexpr Seconds longest_handshake = 4;
constexpr Seconds longest_farewell = 1.5;
constexpr Seconds sweep_interval = longest_resend_wait(0) / 2;

ENetAddress to_enet(const Endpoint& endpoint) {
    return {ENET_HOST_TO_NET_32(endpoint.address), endpoint.port};
}

Endpoint from_enet(const ENetAddress& address) {
    return {ENET_NET_TO_HOST_32(address.host), address.port};
}

/// The ENet peer id in a datagram of two bytes or more. A request to connect has the highest id.
PeerId peer_id_of(Bytes datagram) {
    return (datagram[0] << 8U | datagram[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

/// ENet's timeouts run on the time of day, so setting that would drop players. A small error is left alone, as ENet
/// ignores an acknowledgement that seems to come before its packet went.
void steady_enet_clock() {
    constexpr int most_error_ms = 100;
    const auto steady_ms = [] { return static_cast<enet_uint32>(static_cast<std::int64_t>(steady_now() * 1000)); };
    const auto error_ms = static_cast<std::int32_t>(enet_time_get() - steady_ms());
    if (error_ms < -most_error_ms || error_ms > most_error_ms) {
        enet_time_set(steady_ms());
    }
}

void start_enet() {
    enet_internals::check_version();
    // Zeroed, as ENet delivers a packet whose fragments leave gaps, and old memory in them could be echoed as chat.
    const ENetCallbacks allocator{[](std::size_t bytes) { return std::calloc(1, bytes); }, std::free};
    static const int result = enet_initialize_with_callbacks(ENET_VERSION, &allocator);
    if (result != 0) {
        throw std::runtime_error("ENet could not start");
    }
    steady_enet_clock();
}

class EnetHost final : public EnetTransport {
public:
    EnetHost(const Endpoint& local, int slots, std::size_t max_message_bytes, std::size_t most_early_packets)
        : local_(local),
          max_message_bytes_(max_message_bytes),
          most_early_packets_(most_early_packets),
          slots_(slots),
          host_(open_host()) {}

    ~EnetHost() override {
        enet_packet_destroy(last_packet_);
        enet_host_destroy(host_);
    }

    EnetHost(const EnetHost&) = delete;
    EnetHost& operator=(const EnetHost&) = delete;

    void connect_to(const Endpoint& server) {
        server_ = server;
        const ENetAddress address = to_enet(server);
        enet_host_connect(host_, &address, channel_count, 0);
    }

    /// Dials from a new port, so that nothing of the old connection can reach the new one.
    bool redial() override {
        if (!server_) {
            return false;
        }
        tally();
        enet_host_destroy(std::exchange(host_, open_host()));
        slots_.front() = {};
        batch_ = {};
        connect_to(*server_);
        return true;
    }

    void reserve_receive_buffer(int clients) {
        const int wanted = std::max<int>(clients * receive_buffer_per_client, ENET_HOST_RECEIVE_BUFFER_SIZE);
        enet_socket_set_option(host_->socket, ENET_SOCKOPT_RCVBUF, wanted);
        if (const int granted = receive_buffer_bytes(host_->socket);
            granted < clients * receive_buffer_per_client) {
            log_warning(
                fmt::format("the system allows a receive buffer of {} bytes, and {} players need {}, so inputs "
                            "may be lost: raise net.core.rmem_max",
                            granted, clients, wanted));
        }
    }

    std::optional<NetEvent> poll(Seconds now) override {
        enet_packet_destroy(std::exchange(last_packet_, nullptr));
        if (now >= next_sweep_) {
            next_sweep_ = now + sweep_interval;
            for (ENetPeer& peer : peers()) {
                enet_internals::limit_back_off(peer);
                end_if_stuck(peer, now);
            }
        }
        for (;;) {
            ENetEvent event{};
            if (enet_host_check_events(host_, &event) > 0 || (inbox_.is_empty() && service(event))) {
                if (auto translated = translate(event)) {
                    return translated;
                }
            } else if (inbox_.is_empty()) {
                return std::nullopt;
            } else if (const Inbox::Letter letter = inbox_.take(); is_still_open(letter)) {
                return NetEvent{NetEvent::Kind::message, letter.peer, Channel::state, letter.bytes};
            }
        }
    }

    void send(PeerId peer, Channel channel, Bytes message) override {
        const bool reliable = channel != Channel::state;
        // A message that can share a datagram with a reliable one waits for it in ENet.
        if (!reliable && slots_[peer].queued_in_flush != flushes_ && message.size() <= max_unsplit_message_bytes) {
            prefetch(&peers()[(peer + 1) % slots_.size()]);  // A server sends to its peers in turn.
            send_alone(peers()[peer], message);
            return;
        }
        slots_[peer].queued_in_flush = flushes_;
        ENetPacket* packet = enet_packet_create(
            message.data(), message.size(), reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
        if (reliable) {
            // ENet frees a reliable packet when it is acknowledged, or when its peer is gone.
            packet->userData = &(slots_[peer].unsent_bytes += message.size());
            packet->freeCallback = [](ENetPacket* done) {
                *static_cast<std::size_t*>(done->userData) -= done->dataLength;
            };
        }
        // ENet has one limit for both ways, and allocates for a packet as soon as its first fragment comes.
        const std::size_t longest_received = std::exchange(host_->maximumPacketSize, max_server_message_bytes);
        if (enet_peer_send(&peers()[peer], static_cast<enet_uint8>(channel), packet) != 0) {
            enet_packet_destroy(packet);
        }
        host_->maximumPacketSize = longest_received;
    }

    void flush(Seconds /*now*/) override {
        send_batch();
        steady_enet_clock();
        enet_host_flush(host_);
        ++flushes_;
        tally();
    }

    void disconnect(PeerId peer) override {
        slots_[peer].is_open = false;
        enet_peer_disconnect_later(&peers()[peer], 0);
    }

    [[nodiscard]] PeerStatus status(PeerId peer) const override {
        return {address_text(from_enet(peers()[peer].address).address), slots_[peer].unsent_bytes};
    }

    [[nodiscard]] Traffic traffic() const override { return traffic_; }
    [[nodiscard]] Endpoint local_endpoint() const override { return from_enet(host_->address); }

    void wait(Seconds timeout) override {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        enet_socket_wait(host_->socket, &condition,
                         static_cast<enet_uint32>(std::ceil(std::max(timeout, 0.0) * 1000)));
    }

    void set_query_handler(QueryHandler handler) override { query_handler_ = std::move(handler); }

    void send_datagram(const Endpoint& to, Bytes datagram) override {
        const ENetAddress address = to_enet(to);
        const ENetBuffer buffer{const_cast<std::uint8_t*>(datagram.data()), datagram.size()};
        enet_socket_send(host_->socket, &address, &buffer, 1);
    }

    void linger(Seconds timeout) override {
        const auto is_leaving = [](const ENetPeer& peer) { return peer.state > ENET_PEER_STATE_CONNECTED; };
        for (const Seconds end = steady_now() + timeout;
             steady_now() < end && std::ranges::any_of(peers(), is_leaving);) {
            if (!poll(steady_now())) {
                wait(0.002);
            }
        }
    }

private:
    struct Slot {
        bool is_open = false;  ///< From `connected` until either end disconnects.
        std::uint32_t times_opened = 0;
        std::size_t unsent_bytes = 0;
        std::uint64_t queued_in_flush = 0;            ///< `flushes_` when a packet was last queued.
        std::optional<enet_uint32> stuck_connection;  ///< The connection that the last sweep found half open.
        Seconds stuck_since = 0;
    };

    [[nodiscard]] std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }

    [[nodiscard]] PeerId id_of(const ENetPeer& peer) const { return static_cast<PeerId>(&peer - host_->peers); }

    [[nodiscard]] ENetHost* open_host() const {
        start_enet();
        const ENetAddress address = to_enet(local_);
        ENetHost* host = enet_host_create(&address, slots_.size(), channel_count, 0, 0);
        if (host == nullptr) {
            const std::string cause = std::generic_category().message(errno);
            throw std::runtime_error(fmt::format("cannot listen on UDP {}: {}", to_string(local_), cause));
        }
        // ENet stops reading at an empty or an overlong datagram, so a trickle of them would keep everyone's inputs
        // waiting.
        if (!discard_empty_and_long_datagrams(host->socket, longest_read_datagram)) {
            log_debug("the system has no socket filters, so empty datagrams can delay others");
        }
        enet_internals::set_datagram_size(*host, max_datagram_bytes);
        host->maximumPacketSize = std::min(oversize_factor * max_message_bytes_, max_server_message_bytes);
        host->duplicatePeers = std::max<std::ptrdiff_t>(std::ssize(slots_) - slots_kept_from_one_address, 1);
        host->maximumWaitingData = 64 * max_message_bytes_;
        host->intercept = intercept;
        return host;
    }

    void send_alone(ENetPeer& peer, Bytes message) {
        if (peer.state != ENET_PEER_STATE_CONNECTED) {
            return;
        }
        batch_.add(from_enet(peer.address),
                   enet_internals::next_unsequenced_header(peer, Channel::state, message.size()), message);
        if (batch_.is_full()) {
            send_batch();
        }
    }

    void send_batch() { traffic_.bytes_sent += batch_.send(host_->socket); }

    /// ENet's intercept has no argument of ours, so the host that is being serviced is noted here.
    static EnetHost*& serviced() {
        thread_local EnetHost* host = nullptr;
        return host;
    }

    static int intercept(ENetHost* host, ENetEvent* /*event*/) {
        const Bytes datagram(host->receivedData, host->receivedDataLength);
        if (datagram.size() < 4) {
            return 0;
        }
        if (std::memcmp(datagram.data(), "\xFF\xFF\xFF\xFF", 4) != 0) {
            return serviced()->take_past_enet(datagram) || !serviced()->admits(datagram) ? 1 : 0;
        }
        if (serviced()->query_handler_) {
            serviced()->query_handler_(from_enet(host->receivedAddress), datagram);
        }
        return 1;
    }

    /// Nearly all that a server receives is one input packet in a datagram, which needs nothing from ENet.
    bool take_past_enet(Bytes datagram) {
        const std::optional<Bytes> packet =
            server_ ? std::nullopt : enet_internals::lone_unsequenced_packet(*host_, Channel::state);
        if (packet) {
            const PeerId peer = peer_id_of(datagram);
            inbox_.add({peer, slots_[peer].times_opened, *packet});
        }
        return packet.has_value();
    }

    [[nodiscard]] bool is_still_open(const Inbox::Letter& letter) const {
        return slots_[letter.peer].is_open && slots_[letter.peer].times_opened == letter.connection;
    }

    /// A peer that piles up packets behind one that is missing is no longer read, and so times out.
    bool admits(Bytes datagram) {
        const PeerId peer = peer_id_of(datagram);
        if (peer == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
            make_room_for_a_newcomer();
        }
        return !has_impossible_fragment(datagram) &&
               (peer >= slots_.size() || enet_internals::count_early_packets(peers()[peer]) <= most_early_packets_);
    }

    /// With every slot taken, drops an unfinished handshake. Slots take turns, so the newest lasts longest.
    void make_room_for_a_newcomer() {
        const std::span<ENetPeer> all = peers();
        const auto can_serve = [from = from_enet(host_->receivedAddress)](const ENetPeer& peer) {
            return peer.state == ENET_PEER_STATE_DISCONNECTED || from_enet(peer.address) == from;
        };
        if (std::ranges::any_of(all, can_serve)) {
            return;
        }
        for (std::size_t tried = 0; tried < all.size(); ++tried) {
            ENetPeer& peer = all[next_to_give_way_++ % all.size()];
            if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
                enet_peer_disconnect_now(&peer, 0);
                return;
            }
        }
    }

    /// Reads the socket, and returns whether ENet made an event of it. This walks every peer, so whatever is
    /// already waiting should go first.
    bool service(ENetEvent& event) {
        if (has_drained_socket_) {
            has_drained_socket_ = false;
            return false;
        }
        serviced() = this;
        steady_enet_clock();
        // One service reads at most 256 datagrams, and fails if one cannot be sent. Neither means that none are
        // left.
        constexpr int most_rounds = 16;
        constexpr enet_uint32 full_round = 256;
        int result = 0;
        for (int round = 0; round < most_rounds && result <= 0; ++round) {
            const enet_uint32 before = host_->totalReceivedPackets;
            result = enet_host_service(host_, &event, 0);
            const bool is_short_round = host_->totalReceivedPackets - before < full_round;
            // A service stops reading early for a connection or a disconnection, but never for a message.
            has_drained_socket_ =
                is_short_round && (result > 0 ? event.type == ENET_EVENT_TYPE_RECEIVE : !inbox_.is_empty());
            if (result == 0 && is_short_round) {
                break;
            }
        }
        tally();
        return result > 0;
    }

    std::optional<NetEvent> translate(const ENetEvent& event) {
        const PeerId id = id_of(*event.peer);
        Slot& slot = slots_[id];
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            // The throttle would drop snapshots whenever the round trip varies.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            enet_peer_timeout(event.peer, 0, silence_limit_ms, silence_limit_ms);
            enet_internals::set_datagram_size(*event.peer, max_datagram_bytes);
            enet_peer_ping_interval(event.peer, ping_interval_ms);
            slot.is_open = true;
            ++slot.times_opened;
            slot.stuck_connection.reset();
            return NetEvent{NetEvent::Kind::connected, id};
        }
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            const bool was_open = std::exchange(slot.is_open, false);
            return was_open ? std::optional(NetEvent{NetEvent::Kind::disconnected, id}) : std::nullopt;
        }
        enet_packet_destroy(std::exchange(last_packet_, event.packet));
        if (!slot.is_open) {
            return std::nullopt;
        }
        return NetEvent{NetEvent::Kind::message, id, static_cast<Channel>(event.channelID),
                        Bytes(event.packet->data, event.packet->dataLength)};
    }

    /// ENet alone would let a connection that never answers hold its slot for half a minute.
    void end_if_stuck(ENetPeer& peer, Seconds now) {
        Slot& slot = slots_[id_of(peer)];
        const std::uint32_t connection = enet_internals::connection_number(peer);
        const bool is_arriving = peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
        const bool is_leaving =
            peer.state == ENET_PEER_STATE_DISCONNECT_LATER || peer.state == ENET_PEER_STATE_DISCONNECTING;
        if (slot.is_open || !(is_arriving || is_leaving)) {
            slot.stuck_connection.reset();
        } else if (slot.stuck_connection != connection) {
            slot.stuck_connection = connection;
            slot.stuck_since = now;
        } else if (now - slot.stuck_since >= (is_arriving ? longest_handshake : longest_farewell)) {
            enet_peer_disconnect_now(&peer, 0);
        }
    }

    /// ENet's own totals are 32 bits.
    void tally() {
        traffic_.bytes_sent += std::exchange(host_->totalSentData, 0);
        traffic_.bytes_received += std::exchange(host_->totalReceivedData, 0);
    }

    Endpoint local_;
    std::size_t max_message_bytes_;
    std::size_t most_early_packets_;
    std::vector<Slot> slots_;
    ENetHost* host_;
    std::optional<Endpoint> server_;  ///< The server that a client dials.
    DatagramBatch batch_;
    Inbox inbox_;
    std::uint64_t flushes_ = 1;
    ENetPacket* last_packet_ = nullptr;
    QueryHandler query_handler_;
    Traffic traffic_;
    Seconds next_sweep_ = 0;
    std::size_t next_to_give_way_ = 0;
    bool has_drained_socket_ = false;
};

}  // namespace

std::unique_ptr<EnetTransport> EnetTransport::listen(const Endpoint& endpoint, int max_clients) {
    auto host = std::make_unique<EnetHost>(endpoint, max_clients + spare_slots, max_client_message_bytes,
                                           most_early_from_client);
    host->reserve_receive_buffer(max_clients);
    return host;
}

std::unique_ptr<EnetTransport> EnetTransport::connect(const Endpoint& server) {
    // A game on this machine opens no port to the network.
    const Endpoint local{is_loopback(server.address) ? loopback_address : any_address};
    auto host = std::make_unique<EnetHost>(local, 1, max_server_message_bytes, most_early_from_server);
    host->connect_to(server);
    return host;
}

}  // namespace breakwater
