#include "server/admin/rcon_protocol.h"
#include "shared/net/messages.h"
#include "shared/query/a2s.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/lab/match/virtual_match.h"

namespace breakwater::fuzz {
namespace {

class Diver final : public Controller {
public:
    Controls next(const Situation& /*situation*/) override { return {.forward = 1, .tapped = bit(Button::x)}; }
};

enum class Toward : std::uint8_t { server, client };

/// Two players, just as they reach the water. It is the same each time, so what it sends fits the next.
class ShortMatch {
public:
    ShortMatch() {
        for (int i = 0; i < 2; ++i) {
            match_.add_client({.controller = std::make_shared<Diver>()});
        }
        match_.run_for(0.6);
    }

    /// The last byte chooses the channel, which leaves the message aligned.
    void inject(Toward toward, const std::string& bytes) {
        Transport& sender = toward == Toward::server ? match_.transport(0) : match_.server_transport();
        const auto channel = static_cast<Channel>(static_cast<std::uint8_t>(bytes.back()) % channel_count);
        sender.send(0, channel, bytes_in(bytes).first(bytes.size() - 1));
        match_.run_for(0.2);
        WorldView view;
        match_.client(0).view(match_.now(), view);
    }

    [[nodiscard]] bool is_playing(int client) { return match_.client(client).phase() == ClientPhase::playing; }

    /// The next real messages of the state channel.
    std::vector<std::string> overhear(Toward toward) {
        if (toward == Toward::server) {
            match_.stall_server(1);
        } else {
            match_.stall_client(0, 1);
        }
        match_.run_for(0.05);
        std::vector<std::string> messages;
        Transport& receiver = toward == Toward::server ? match_.server_transport() : match_.transport(0);
        while (const std::optional<NetEvent> event = receiver.poll(match_.now())) {
            if (event->peer == 0 && event->channel == Channel::state) {
                messages.push_back(text_of(event->bytes) + static_cast<char>(Channel::state));
            }
        }
        return messages;
    }

private:
    static MatchSetup setup() {
        static const auto map = parse_game_map("small", small_map_text());
        static const Rules rules = load_rules({});
        return {map, rules};
    }

    lab::VirtualMatch match_{setup()};
};

template <Toward Side>
bool take_message(const std::string& bytes) {
    if (bytes.empty()) {
        return false;
    }
    ShortMatch match;
    match.inject(Side, bytes);
    if (!match.is_playing(1)) {
        throw std::logic_error("one client's message has cost another its place");
    }
    return true;
}

template <Toward Side>
std::vector<std::string> message_seeds() {
    const std::vector<Message> from_client{Join{"name", "proof"}, Request{1, Want::map},
                                           Request{1, Want::splashes, 20}, ChatLine{"", "hello"}};
    const std::vector<Message> from_server{Farewell{"why"},
                                           MatchOffer{.epoch = 2,
                                                      .map_name = "small",
                                                      .map_hash = map_hash(small_map_text()),
                                                      .settings = {{"move.gravity", 9}}},
                                           Chunk{1, Want::keyframe, 30, 0, 4, "part"},
                                           Start{1, 30, {{.id = 1}}, {{}, {}}, {{1, "other"}}},
                                           SplashHistory{1, 20, 10, {{}}},
                                           TuningChange{50, {{"move.gravity", 9}}},
                                           RosterChange{{1}, {{2, "new"}}},
                                           Scoreboard{"headline", {{0, 1, "detail"}}}};
    std::vector<std::string> seeds = ShortMatch().overhear(Side);
    for (const Message& message : Side == Toward::server ? from_client : from_server) {
        const Channel channel = std::holds_alternative<Chunk>(message) ? Channel::bulk : Channel::control;
        seeds.push_back(text_of(encode(message)) + static_cast<char>(channel));
    }
    return seeds;
}

bool take_greeting(const std::string& bytes) {
    const std::optional<Greeting> greeting = decode_greeting(bytes_in(bytes));
    return greeting && incompatibility(*greeting, {}).empty();
}

bool take_query(const std::string& bytes) {
    return a2s::decode_request(bytes) || a2s::decode_challenge(bytes) || a2s::decode_info(bytes);
}

std::vector<std::string> query_seeds() {
    return {a2s::encode_request({}), a2s::encode_request({a2s::Query::players, 7}), a2s::encode_challenge(7),
            a2s::encode_info({"name", "map", "mode", "1.0", 1, 8})};
}

}  // namespace

std::vector<Target> network_targets() {
    return {
        {"to_server", take_message<Toward::server>, message_seeds<Toward::server>},
        {"to_client", take_message<Toward::client>, message_seeds<Toward::client>},
        {"greeting", take_greeting, [] { return std::vector{text_of(encode(Greeting{.release = "1.0"}))}; }},
        {"a2s", take_query, query_seeds},
        {"rcon",
         [](const std::string& bytes) { return rcon::parse(bytes).result == rcon::Parsed::Result::complete; },
         [] { return std::vector{rcon::encode({1, rcon::command, "status"})}; }},
    };
}

}  // namespace breakwater::fuzz
