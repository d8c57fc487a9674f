#include "tests/fuzz/targets/conversation.h"

#include <algorithm>
#include <utility>

#include "server/modes/modes.h"
#include "shared/net/messages.h"
#include "tests/fuzz/targets/small_game.h"

namespace breakwater::fuzz {
namespace {

constexpr std::string_view step_marker = "\n~>~";
constexpr int pause_count = 8;

/// Keeps only the settings that are not defaults, as reading them all would take most of an input's time.
std::string shortened(const Postbox::Letter& letter) {
    std::optional<Message> message =
        letter.channel == Channel::control ? decode_message(letter.bytes) : std::nullopt;
    if (!message) {
        return text_of(letter.bytes);
    }
    std::visit(
        [](auto& content) {
            if constexpr (requires { content.settings; }) {
                std::erase_if(content.settings, [defaults = values_of({})](const SettingValue& value) {
                    return std::ranges::count(defaults, value) > 0;
                });
            }
        },
        *message);
    return text_of(encode(*message));
}

/// A server and two clients in lockstep. It notes what passes between the server and the second.
class Eavesdropper {
public:
    Eavesdropper() {
        for (const PeerId peer : {PeerId{0}, visitor}) {
            server_postbox_.connect(peer);
            guests_[peer].postbox.connect(0);
        }
    }

    HonestVisit record() && {
        run(7);
        visit_.from_client.opening = std::exchange(visit_.from_client.rest, {});
        visit_.from_server.opening = std::exchange(visit_.from_server.rest, {});
        insist(guests_[visitor].client.phase() == ClientPhase::playing, "an honest client joins");
        guests_[visitor].client.say("hello");
        server_.change_tuning(small_rules().tuning);
        run(24);
        server_.kick(guests_[0].client.name(), "enough");
        run(10);
        return std::move(visit_);
    }

private:
    static constexpr PeerId visitor = 1;

    struct Guest {
        Postbox postbox;
        Diver diver;
        SmallMapStore maps;
        Client client{
            postbox, diver, {.maps = &maps, .sealed = false}};  ///< A fuzzer could change nothing inside a seal.
    };

    void note(const Postbox::Letter& letter, HonestSide& side, int& last_tick) const {
        side.rest.push_back(
            {static_cast<Step::Act>(letter.channel), ticks_ - std::exchange(last_tick, ticks_), shortened(letter)});
    }

    void run(int ticks) {
        for (const int end = ticks_ + ticks; ticks_ < end; ++ticks_) {
            for (const PeerId peer : {PeerId{0}, visitor}) {
                run_guest(peer);
            }
            server_.tick(ticks_ * tick_seconds);
            for (const Postbox::Letter& letter : server_postbox_.take_sent()) {
                guests_[letter.peer].postbox.deliver(0, letter.channel, letter.bytes);
                if (letter.peer == visitor) {
                    note(letter, visit_.from_server, server_spoke_at_);
                }
            }
        }
    }

    void run_guest(PeerId peer) {
        guests_[peer].client.update(ticks_ * tick_seconds);
        for (const Postbox::Letter& letter : guests_[peer].postbox.take_sent()) {
            server_postbox_.deliver(peer, letter.channel, letter.bytes);
            if (peer == visitor) {
                note(letter, visit_.from_client, client_spoke_at_);
            }
        }
    }

    Postbox server_postbox_;
    Server server_{server_postbox_, small_server_options(), small_match()};
    std::array<Guest, 2> guests_;
    HonestVisit visit_;
    int ticks_ = 0;
    int client_spoke_at_ = 0;
    int server_spoke_at_ = -1;  ///< A client hears it on the tick after.
};

}  // namespace

Steps steps_in(std::string_view bytes, const Steps& opening) {
    constexpr int most_ticks = 60;
    constexpr std::size_t most_steps = 100;
    const std::size_t opening_steps = bytes.empty() ? 0 : static_cast<std::uint8_t>(bytes.front());
    Steps steps(opening.begin(), opening.begin() + static_cast<int>(std::min(opening_steps, opening.size())));
    int ticks = 0;
    for (std::size_t start = 1; start + 2 <= bytes.size() && ticks < most_ticks && steps.size() < most_steps;) {
        const std::size_t end = std::min(bytes.find(step_marker, start + 2), bytes.size());
        steps.push_back({static_cast<Step::Act>(static_cast<std::uint8_t>(bytes[start]) % Step::act_count),
                         static_cast<std::uint8_t>(bytes[start + 1]) % pause_count,
                         std::string(bytes.substr(start + 2, end - start - 2))});
        ticks += steps.back().pause;
        start = end + step_marker.size();
    }
    return steps;
}

std::string bytes_of(std::size_t opening_steps, std::span<const Step> steps) {
    std::string bytes(1, static_cast<char>(opening_steps));
    for (const Step& step : steps) {
        bytes += static_cast<char>(step.act);
        bytes += static_cast<char>(step.pause);
        bytes.append(step.message).append(step_marker);
    }
    return bytes;
}

Seeds HonestSide::seeds() const {
    Seeds seeds{bytes_of(opening.size(), rest), bytes_of(opening.size(), std::span(rest).first(5))};
    for (std::size_t done = 0; done < opening.size(); ++done) {
        seeds.push_back(bytes_of(done, std::span(opening).subspan(done)));
    }
    return seeds;
}

const HonestVisit& honest_visit() {
    static const HonestVisit visit = Eavesdropper().record();
    return visit;
}

ServerOptions small_server_options() {
    // The first player falls into the pool at once.
    const auto start_position = [](const std::string& name) {
        return name == "player" ? std::optional(Vec3{0.6F, 0, 0}) : std::nullopt;
    };
    return {.max_players = 2, .max_spectators = 1, .start_position = start_position};
}

MatchSetup small_match(std::string_view mode) {
    return {small_map(), small_rules(), make_mode(mode)};
}

std::shared_ptr<const GameMap> SmallMapStore::find(const std::string& /*name*/, std::uint64_t hash) {
    return hash == small_map()->hash ? small_map() : nullptr;
}

void Postbox::deliver(PeerId peer, Channel channel, Bytes message) {
    inbox_.push_back({NetEvent::Kind::message, peer, channel, {message.begin(), message.end()}});
}

std::vector<Postbox::Letter> Postbox::take_sent() {
    return std::exchange(sent_, {});
}

std::optional<NetEvent> Postbox::poll(Seconds /*now*/) {
    if (inbox_.empty()) {
        return std::nullopt;
    }
    polled_ = std::move(inbox_.front());
    inbox_.pop_front();
    return NetEvent{polled_.kind, polled_.peer, polled_.channel, polled_.bytes};
}

void Postbox::send(PeerId peer, Channel channel, Bytes message) {
    sent_.push_back({NetEvent::Kind::message, peer, channel, {message.begin(), message.end()}});
}

void Postbox::disconnect(PeerId peer) {
    std::erase_if(inbox_, [peer](const Letter& letter) { return letter.peer == peer; });
    sent_.push_back({NetEvent::Kind::disconnected, peer});
}

void seat_player(Server& server, Postbox& postbox, PeerId peer, const std::string& name) {
    postbox.connect(peer);
    postbox.deliver(peer, Channel::control, encode(Greeting{}));
    postbox.deliver(peer, Channel::control, encode(Join{name}));
    server.tick(0);
    postbox.deliver(peer, Channel::control, encode(Request{0, Want::start}));
    server.tick(0);
}

}  // namespace breakwater::fuzz
