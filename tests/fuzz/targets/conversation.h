// What one end of a connection does, as steps that a fuzzer can change, reorder and splice.
#pragma once

#include <deque>

#include "client/prediction/client.h"
#include "server/core/server.h"
#include "tests/fuzz/targets/targets.h"

namespace breakwater::fuzz {

struct Step {
    /// The first three send the message on that channel.
    enum class Act : std::uint8_t { state, control, bulk, hang_up, swap_peer, change_match, stall };
    static constexpr int act_count = 7;

    Act act = Act::state;
    int pause = 0;  ///< Ticks to wait before the step, up to 7.
    std::string message;

    [[nodiscard]] bool is_message() const { return act <= Act::bulk; }
};

using Steps = std::vector<Step>;

/// The first byte says how many steps of `opening` come first, so most inputs reach a late phase of joining. Then
/// come steps, with a marker between them. Any bytes give some steps, and never more than a second's worth.
Steps steps_in(std::string_view bytes, const Steps& opening);
std::string bytes_of(std::size_t opening_steps, std::span<const Step> steps);

/// One side of a real client's visit to a real server.
struct HonestSide {
    Steps opening;  ///< Until the client is playing.
    Steps rest;     ///< Play, chat, new settings, and the other player's leaving.

    [[nodiscard]] Seeds seeds() const;
};

struct HonestVisit {
    HonestSide from_client;
    HonestSide from_server;
};

const HonestVisit& honest_visit();

/// The server that was visited, where the client is the second player.
ServerOptions small_server_options();
MatchSetup small_match(std::string_view mode = "sandbox");

/// Has the small map, and keeps no other.
class SmallMapStore final : public MapStore {
public:
    std::shared_ptr<const GameMap> find(const std::string& name, std::uint64_t hash) override;
    void keep(std::shared_ptr<const GameMap> /*map*/) override {}
};

/// Runs forward, and attacks.
class Diver final : public Controller {
public:
    Controls next(const Situation& /*situation*/) override {
        return {.forward = 1, .tapped = bit(++ticks_ % 16 < 8 ? Button::x : Button::a)};
    }

private:
    int ticks_ = 0;
};

constexpr Seconds tick_seconds = 1.0 / 60;

/// A transport with no network behind it: its owner puts messages in, and takes out what was sent.
class Postbox final : public Transport {
public:
    struct Letter {
        NetEvent::Kind kind = NetEvent::Kind::message;
        PeerId peer = 0;
        Channel channel = Channel::state;
        std::vector<std::uint8_t> bytes;
    };

    void connect(PeerId peer) { inbox_.push_back({NetEvent::Kind::connected, peer}); }
    void hang_up(PeerId peer) { inbox_.push_back({NetEvent::Kind::disconnected, peer}); }
    void deliver(PeerId peer, Channel channel, Bytes message);

    /// A `disconnected` among them is a call of disconnect().
    std::vector<Letter> take_sent();

    std::optional<NetEvent> poll(Seconds now) override;
    void send(PeerId peer, Channel channel, Bytes message) override;
    void flush(Seconds /*now*/) override {}
    void disconnect(PeerId peer) override;
    [[nodiscard]] PeerStatus status(PeerId peer) const override { return {"10.0.0." + std::to_string(peer + 1)}; }
    [[nodiscard]] Traffic traffic() const override { return {}; }

private:
    std::deque<Letter> inbox_;
    Letter polled_;
    std::vector<Letter> sent_;
};

/// Joins the first match as a player who simulates nothing, before its first tick.
void seat_player(Server& server, Postbox& postbox, PeerId peer, const std::string& name);

}  // namespace breakwater::fuzz
