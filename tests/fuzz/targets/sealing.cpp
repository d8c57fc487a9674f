// The handshake and the seal, at a real server and at a real client.
#include "shared/net/handshake.h"
#include "shared/net/key_file.h"
#include "tests/fuzz/targets/conversation.h"

namespace breakwater::fuzz {
namespace {

const Identity& known_identity() {
    static const Identity identity(std::string(Identity::seed_bytes, '\0'));
    return identity;
}

/// Keys are new on every run, so no fixed bytes could get far. Instead an input says how a relay meddles with a
/// real exchange: each step applies to the next message, in either direction.
enum class Meddling : std::uint8_t { pass, flip_bits, replace, repeat, drop, send_back, add_before };
static_assert(static_cast<int>(Meddling::add_before) + 1 == Step::act_count);

class RelayedJoin {
public:
    explicit RelayedJoin(Steps steps) : steps_(std::move(steps)) {
        at_server_.connect(0);
        at_client_.connect(0);
    }

    /// Returns whether the client got to play.
    bool run() {
        constexpr int ticks = 12;
        for (int tick = 0; tick < ticks; ++tick) {
            client_.update(tick * tick_seconds);
            relay(at_client_, at_server_);
            server_.tick(tick * tick_seconds);
            relay(at_server_, at_client_);
            for (const PlayerReport& player : server_.players()) {
                insist(player.key == player_.fingerprint() && player.name == name, "only the player gets in");
            }
        }
        const bool plays = client_.phase() == ClientPhase::playing;
        insist(!plays || client_.server_name() == ServerOptions().name, "the client plays only on its own server");
        return plays;
    }

private:
    static constexpr std::string_view name = "a name to be kept secret";

    void relay(Postbox& from, Postbox& to) {
        for (Postbox::Letter& letter : from.take_sent()) {
            insist(text_of(letter.bytes).find(name) == std::string::npos, "no name travels in plain");
            if (letter.kind == NetEvent::Kind::disconnected) {
                to.hang_up(0);
                continue;
            }
            const Step step = next_step_ < steps_.size() ? steps_[next_step_++] : Step{};
            const auto meddling = static_cast<Meddling>(step.act);
            const Bytes given = bytes_in(step.message);
            for (std::size_t place = 0;
                 meddling == Meddling::flip_bits && place < std::min(given.size(), letter.bytes.size()); ++place) {
                letter.bytes[place] ^= given[place];
            }
            if (meddling == Meddling::replace || meddling == Meddling::add_before) {
                to.deliver(0, static_cast<Channel>((step.pause + 1) % channel_count), given);
            } else if (meddling == Meddling::repeat || meddling == Meddling::send_back) {
                (meddling == Meddling::repeat ? to : from).deliver(0, letter.channel, letter.bytes);
            }
            if (meddling != Meddling::replace && meddling != Meddling::drop) {
                to.deliver(0, letter.channel, letter.bytes);
            }
        }
    }

    Steps steps_;
    std::size_t next_step_ = 0;
    Identity player_ = known_identity().relative(1);
    Postbox at_server_;
    Postbox at_client_;
    Diver diver_;
    SmallMapStore maps_;
    Server server_{at_server_, {.max_players = 2, .password = "kelp", .identity = known_identity()}, small_match()};
    Client client_{
        at_client_, diver_, {.name = std::string(name), .password = "kelp", .maps = &maps_, .identity = player_}};
};

bool take_handshake(const std::string& bytes) {
    return RelayedJoin(steps_in(bytes, {})).run();
}

Seeds handshake_seeds() {
    const auto step = [](Meddling meddling, std::string message = "") {
        return Step{static_cast<Step::Act>(meddling), 0, std::move(message)};
    };
    // None of these stops the join. Each holds the bytes of a message that the fuzzer can then put to use.
    Steps carrying{
        step(Meddling::pass, text_of(encode(Greeting{}))),
        step(Meddling::pass, text_of(encode(KeyOffer{std::string(32, 'k')}))),
        step(Meddling::pass, text_of(encode(Greeting{.protocol = protocol_version}))),
        step(Meddling::pass,
             text_of(encode(KeyAnswer{std::string(32, 'k'), known_identity().public_key(), std::string(64, 's')}))),
        step(Meddling::pass, text_of(encode(Join{"other", "proof"}))),
        step(Meddling::pass, text_of(encode(Welcome{"proof", true})))};
    return {bytes_of(0, carrying), bytes_of(0, Steps(16, step(Meddling::flip_bits, std::string(40, '\0'))))};
}

bool take_key_file(const std::string& bytes) {
    const Identity identity = parse_key_file(bytes, "a.key");
    insist(is_signature(identity.sign("text"), "text", identity.public_key()), "a key that is read can sign");
    return true;
}

Seeds key_file_seeds() {
    return {"version = 1\nfingerprint = \"" + known_identity().fingerprint() + "\"\nsecret = \"" +
            std::string(2 * Identity::seed_bytes, '0') + "\"\n"};
}

}  // namespace

std::vector<Target> sealing_targets() {
    return {{"handshake", take_handshake, handshake_seeds}, {"key_file", take_key_file, key_file_seeds}};
}

}  // namespace breakwater::fuzz
