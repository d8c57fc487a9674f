// The least that any game on ENet could cost: one sealed packet in and one out for each client on each tick, and no
// game.
#include <enet/enet.h>
#include <fmt/core.h>
#include <sodium.h>

#include <array>
#include <memory>
#include <span>
#include <stdexcept>

#include "shared/os/clock.h"
#include "shared/os/endpoint.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "tests/bench/cost/cost.h"

namespace breakwater::bench {
namespace {

using Host = std::unique_ptr<ENetHost, void (*)(ENetHost*)>;

ENetAddress on_loopback(int port) {
    return {ENET_HOST_TO_NET_32(loopback_address), static_cast<enet_uint16>(port)};
}

Host make_host(int peers) {
    const ENetAddress address = on_loopback(0);
    Host host(enet_host_create(&address, peers, 1, 0, 0), enet_host_destroy);
    if (!host) {
        throw std::runtime_error("cannot open a socket on loopback");
    }
    return host;
}

using Block = std::array<unsigned char, ENET_PROTOCOL_MAXIMUM_MTU>;

/// The message, the nonce and the key. A cipher takes as long whatever they are.
constexpr Block zeros{};

ENetPacket* sealed_packet(int bytes) {
    ENetPacket* packet = enet_packet_create(nullptr, bytes, ENET_PACKET_FLAG_UNSEQUENCED);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet->data, nullptr, zeros.data(),
                                              bytes - crypto_aead_chacha20poly1305_IETF_ABYTES, nullptr, 0, nullptr,
                                              zeros.data(), zeros.data());
    return packet;
}

void open_packet(const ENetPacket& packet) {
    static Block opened;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(opened.data(), nullptr, nullptr, packet.data, packet.dataLength,
                                                  nullptr, 0, zeros.data(), zeros.data()) != 0) {
        throw std::runtime_error("a packet failed its seal");
    }
}

/// Sends to `share` of the peers. `owed` carries the fraction from one call to the next.
void exchange(ENetHost& host, int packet_bytes, double share, double& owed) {
    ENetEvent event{};
    while (enet_host_check_events(&host, &event) > 0 || enet_host_service(&host, &event, 0) > 0) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            open_packet(*event.packet);
        }
        enet_packet_destroy(event.packet);
    }
    for (ENetPeer& peer : std::span(host.peers, host.peerCount)) {
        owed += share;
        if (owed < 1) {
            continue;
        }
        owed -= 1;
        if (peer.state == ENET_PEER_STATE_CONNECTED) {
            enet_peer_send(&peer, 0, sealed_packet(packet_bytes));
        }
    }
    enet_host_flush(&host);
}

template <class Work>
int every_tick(const Work& work) {
    catch_stop_signals();
    if (sodium_init() < 0) {
        throw std::runtime_error("libsodium could not start");
    }
    for (Seconds due = steady_now(); !stop_requested(); sleep_until(due += 1.0 / 60)) {
        work();
    }
    return 0;
}

}  // namespace

int run_floor_server(int players, int packet_bytes, double share) {
    enet_initialize();
    const Host host = make_host(players);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
    log_info(fmt::format("port {}", host->address.port));
    bool is_full = false;
    double owed = 0;
    return every_tick([&] {
        exchange(*host, packet_bytes, share, owed);
        if (!is_full && host->connectedPeers == host->peerCount) {
            is_full = true;
            log_info("all joined");
        }
    });
}

int run_floor_clients(int port, int players, int packet_bytes) {
    enet_initialize();
    raise_open_file_limit();
    std::vector<Host> hosts;
    const ENetAddress server = on_loopback(port);
    return every_tick([&] {
        for (int joining = 0; joining < 32 && std::ssize(hosts) < players; ++joining) {
            enet_host_connect(hosts.emplace_back(make_host(1)).get(), &server, 1, 0);
        }
        for (const Host& host : hosts) {
            double owed = 0;
            exchange(*host, packet_bytes, 1, owed);
        }
    });
}

}  // namespace breakwater::bench
