// A real server and a real client, with a relay between them that reads and changes what passes.
#include <deque>

#include "server/modes/modes.h"
#include "shared/net/handshake.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

using ::testing::Not;
using Blob = std::vector<std::uint8_t>;

struct Passing {
    bool is_upward = false;
    Channel channel = Channel::state;
    Blob bytes;
    NetEvent::Kind kind = NetEvent::Kind::message;
};

/// One end of a connection that has no network behind it.
class Hatch : public Transport {
public:
    std::optional<NetEvent> poll(Seconds /*now*/) override {
        if (inbox.empty()) {
            return std::nullopt;
        }
        polled_ = std::move(inbox.front());
        inbox.pop_front();
        return NetEvent{polled_.kind, 0, polled_.channel, polled_.bytes};
    }

    void send(PeerId /*peer*/, Channel channel, Bytes message) override {
        outbox.push_back({true, channel, {message.begin(), message.end()}});
    }

    void flush(Seconds /*now*/) override {}

    void disconnect(PeerId /*peer*/) override {
        inbox.clear();
        outbox.push_back({.is_upward = true, .kind = NetEvent::Kind::disconnected});
    }

    bool redial() override { return link->redial(); }
    [[nodiscard]] PeerStatus status(PeerId /*peer*/) const override { return {}; }
    [[nodiscard]] Traffic traffic() const override { return {}; }

    Transport* link = nullptr;
    std::deque<Passing> inbox;
    std::deque<Passing> outbox;

private:
    Passing polled_;
};

using Meddling = std::function<std::vector<Passing>(Passing)>;

/// The relay sits above the reliable channels, so that what it changes is delivered and not sent again.
struct Relayed {
    Relayed(ServerOptions server_options, ClientOptions client_options)
        : server(network.server(), std::move(server_options), sandbox()),
          client(hatch, *controller, std::move(client_options)) {
        hatch.link = &link;
    }

    static MatchSetup sandbox() {
        MatchSetup setup = match_on(MapText().floor(2000).spawn({0, 0, 0}));
        setup.mode = make_mode("sandbox");
        return setup;
    }

    void pass(const Passing& passing) {
        capture.append(passing.bytes.begin(), passing.bytes.end());
        const bool is_message = passing.kind == NetEvent::Kind::message;
        for (const Passing& next : is_message&& meddle ? meddle(passing) : std::vector{passing}) {
            if (!next.is_upward) {
                hatch.inbox.push_back(next);
            } else if (next.kind == NetEvent::Kind::message) {
                link.send(0, next.channel, next.bytes);
            } else {
                link.disconnect(0);
            }
        }
    }

    void run_for(Seconds seconds) {
        for (const Seconds end = now + seconds; now < end; now += 1.0 / 240) {
            while (const std::optional<NetEvent> event = link.poll(now)) {
                pass({false, event->channel, {event->bytes.begin(), event->bytes.end()}, event->kind});
            }
            client.update(now);
            for (const Passing& passing : std::exchange(hatch.outbox, {})) {
                pass(passing);
            }
            link.flush(now);
            if (steps++ % 4 == 0) {
                server.tick(now);
            }
        }
    }

    MemoryNetwork network;
    MemoryTransport& link = network.connect();
    Hatch hatch;
    std::shared_ptr<Controller> controller = scripted("1 x\n9 forward turn=1", 2000);
    Server server;
    Client client;
    Meddling meddle;
    std::string capture;
    Seconds now = 0;
    int steps = 0;
};

/// Agrees one seal with the client and another with the server, and passes on what it reads.
class KeySwapper {
public:
    std::vector<Passing> operator()(Passing passing) {
        Side& from = passing.is_upward ? client_ : server_;
        Side& to = passing.is_upward ? server_ : client_;
        from.hatch.inbox.push_back(passing);
        const Bytes plain = from.sealed.poll(0).value().bytes;
        read.append(plain.begin(), plain.end());
        const int number = ++from.messages;
        if (number == 1) {
            (passing.is_upward ? greetings_.client : greetings_.server) = passing.bytes;
        } else if (number == 2 && passing.is_upward) {
            offer_ = std::get<KeyOffer>(decode_message(plain).value());
            passing.bytes = encode(own_.offer());
        } else if (number == 2) {
            const auto answer = std::get<KeyAnswer>(decode_message(plain).value());
            const Agreement onward = own_.accept(greetings_, answer).value();
            const AnsweredOffer back = answer_offer(identity_, greetings_, offer_).value();
            server_.sealed.seal(0, onward.keys);
            client_.sealed.seal(0, back.agreement.keys);
            onward_ = onward.transcript;
            passing.bytes = encode(back.answer);
        } else {
            const bool is_join = number == 3 && passing.is_upward && joins_as_itself;
            to.sealed.send(0, passing.channel, is_join ? Bytes(as_itself(plain)) : plain);
            passing.bytes = to.hatch.outbox.back().bytes;
        }
        return {passing};
    }

    bool joins_as_itself = true;
    std::string read;

private:
    struct Side {
        Hatch hatch;
        SealedTransport sealed{hatch};
        int messages = 0;
    };

    [[nodiscard]] Blob as_itself(Bytes bytes) const {
        Join join = std::get<Join>(decode_message(bytes).value());
        join.key = identity_.public_key();
        join.signature = onward_->sign(Transcript::End::client, identity_);
        return encode(join);
    }

    Side client_;
    Side server_;
    Identity identity_;
    ClientHandshake own_;
    Greetings greetings_;
    KeyOffer offer_;
    std::optional<Transcript> onward_;
};

TEST(Sealing, ACaptureShowsNoNameChatOrProof) {
    for (const bool sealed : {true, false}) {
        Relayed game({.name = "Friday night", .password = "kelp"},
                     {.name = "Annabel", .password = "kelp", .sealed = sealed});
        int proofs = 0;
        game.meddle = [&proofs](const Passing& passing) {
            const std::optional<Message> message = decode_message(passing.bytes);
            proofs +=
                message && passing.channel == Channel::control && std::holds_alternative<Join>(*message) ? 1 : 0;
            return std::vector{passing};
        };
        game.run_for(1);
        game.client.say("behind the lighthouse");
        game.run_for(0.1);
        EXPECT_EQ(game.client.take_chat().back().text, "behind the lighthouse");
        for (const char* secret : {"Annabel", "lighthouse", "Friday night", "move.gravity"}) {
            EXPECT_EQ(game.capture.find(secret) == std::string::npos, sealed) << secret;
        }
        EXPECT_EQ(proofs, sealed ? 0 : 1);
    }
}

void flip_a_bit(Passing& passing, Random& random) {
    const auto bit = static_cast<std::uint8_t>(1U << random.below(8));
    passing.bytes[random.below(static_cast<int>(passing.bytes.size()))] ^= bit;
}

TEST(Sealing, ChangedAndRepeatedDatagramsAreCountedAndChangeNothing) {
    Relayed game({}, {});
    game.run_for(3);
    Random random(1);
    std::array<std::vector<Passing>, 2> past;
    game.meddle = [&](const Passing& passing) {
        if (passing.channel != Channel::state) {
            return std::vector{passing};
        }
        std::vector<Passing>& earlier = past[passing.is_upward ? 1 : 0];
        earlier.push_back(passing);
        Passing flipped = passing;
        flip_a_bit(flipped, random);
        return std::vector{flipped, passing, earlier[random.below(static_cast<int>(earlier.size()))]};
    };
    game.run_for(10);
    game.meddle = {};
    game.run_for(0.1);
    EXPECT_EQ(game.client.stats().corrections, 0);
    EXPECT_EQ(game.server.players().at(0).missed_inputs, 0);
    EXPECT_EQ(game.client.stats().forged_messages, 2 * past[0].size());
    EXPECT_EQ(game.server.counters().forged_messages, 2 * past[1].size());
    EXPECT_GT(past[1].size(), 500);
}

TEST(Sealing, AChangedOrRepeatedChatLineIsNotActedOnAndTheSeatResumes) {
    for (const bool upward : {true, false}) {
        for (const bool repeats : {true, false}) {
            Relayed game({}, {.reconnect_for = 60});
            game.run_for(1);
            game.meddle = [&](Passing passing) {
                const bool is_target = passing.channel == Channel::control && passing.is_upward == upward;
                passing.bytes.front() ^= is_target && !repeats ? 1U : 0U;
                return std::vector(is_target && repeats ? 2 : 1, passing);
            };
            game.client.say("hello");
            game.run_for(0.1);
            game.meddle = {};
            game.run_for(3);
            EXPECT_EQ(std::ranges::count(game.client.take_chat(), "hello", &ChatLine::text), repeats ? 1 : 0);
            EXPECT_EQ(upward ? game.server.counters().forged_messages : game.client.stats().forged_messages, 1);
            EXPECT_EQ(game.client.phase(), ClientPhase::playing) << game.client.end_reason();
            EXPECT_EQ(game.client.stats().reconnects, 1);
            EXPECT_TRUE(game.server.departed_players().empty());
        }
    }
}

TEST(Sealing, AFlippedBitInAnyMessageOfTheHandshakeLetsNobodyInUnsealed) {
    constexpr int messages_each_way = 3;
    Random random(1);
    int failures = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const ServerOptions options;
        Relayed game(options, {.name = "Annabel"});
        int seen = 0;
        game.meddle = [&](Passing passing) {
            if (passing.is_upward == (trial % 2 == 0) && seen++ == trial / 2 % messages_each_way) {
                flip_a_bit(passing, random);
            }
            return std::vector{passing};
        };
        game.run_for(0.3);
        EXPECT_THAT(game.capture, Not(HasSubstr("Annabel")));
        // Some bytes of a key's message are padding, and mean nothing.
        if (game.client.phase() == ClientPhase::playing) {
            EXPECT_EQ(trial / 2 % messages_each_way, 1);
            EXPECT_EQ(game.client.server_key(), options.identity.fingerprint());
        } else {
            ++failures;
        }
    }
    EXPECT_GT(failures, 100);
}

TEST(Sealing, AClientNeverFallsBackToPlain) {
    const auto as_plain = [](Passing passing, bool both_ways) {
        if (std::optional<Greeting> greeting = decode_greeting(passing.bytes);
            greeting && (passing.is_upward || both_ways)) {
            greeting->protocol = passing.is_upward ? plain_protocol_version : protocol_version;
            passing.bytes = encode(*greeting);
        }
        return passing;
    };
    const auto without_offer = [](const Passing& passing) {
        const std::optional<Message> message = decode_message(passing.bytes);
        return std::vector(message && std::holds_alternative<KeyOffer>(*message) ? 0 : 1, passing);
    };
    for (const Meddling& strip : std::vector<Meddling>{
             without_offer, [&](const Passing& passing) { return without_offer(as_plain(passing, false)); },
             [&](const Passing& passing) { return without_offer(as_plain(passing, true)); }}) {
        Relayed game({.password = "kelp"}, {.name = "Annabel", .password = "kelp"});
        game.meddle = strip;
        game.run_for(9);
        EXPECT_EQ(game.client.phase(), ClientPhase::ended);
        EXPECT_EQ(game.server.counters().joins, 0);
        EXPECT_THAT(game.capture, Not(HasSubstr("Annabel")));
    }
}

TEST(Sealing, SwappedKeysWorkOnlyOnAFirstJoinWithNoPassword) {
    const Identity server;
    const auto outcome = [&](const std::string& password, const std::string& known_key, bool joins_as_itself) {
        Relayed game({.password = password, .identity = server},
                     {.name = "Annabel", .password = password, .server_key = known_key});
        KeySwapper swapper;
        swapper.joins_as_itself = joins_as_itself;
        game.meddle = std::ref(swapper);
        game.run_for(1);
        EXPECT_EQ(swapper.read.find("Annabel") == std::string::npos, !known_key.empty());
        return game.client.phase() == ClientPhase::playing ? "playing" : game.client.end_reason();
    };
    EXPECT_EQ(outcome("", "", true), "playing");
    EXPECT_THAT(outcome("", "", false), HasSubstr("did not prove")) << "even then, not as the player's key";
    EXPECT_THAT(outcome("kelp", "", true), HasSubstr("wrong password"));
    EXPECT_THAT(outcome("", server.fingerprint(), true), HasSubstr(server.fingerprint() + " was expected"));
}

TEST(Sealing, AServerThatAsksForThePasswordMustKnowIt) {
    MemoryNetwork network;
    SealedTransport impostor(network.server());
    const auto controller = restless();
    Client client(network.connect(), *controller, {.password = "kelp", .simulate = false});
    Greetings greetings{{}, encode(Greeting{.protocol = protocol_version, .challenge = "any"})};
    for (Seconds now = 0; now < 0.5; now += 0.01) {
        client.update(now);
        while (const std::optional<NetEvent> event = impostor.poll(now)) {
            const std::optional<Message> message = decode_message(event->bytes);
            if (decode_greeting(event->bytes)) {
                greetings.client.assign(event->bytes.begin(), event->bytes.end());
                impostor.send(0, Channel::control, greetings.server);
            } else if (message && std::holds_alternative<KeyOffer>(*message)) {
                const AnsweredOffer answered = answer_offer({}, greetings, std::get<KeyOffer>(*message)).value();
                impostor.send(0, Channel::control, encode(answered.answer));
                impostor.seal(0, answered.agreement.keys);
            } else if (message && std::holds_alternative<Join>(*message)) {
                impostor.send(0, Channel::control, encode(Welcome{std::get<Join>(*message).proof}));
            }
        }
    }
    EXPECT_THAT(client.end_reason(), HasSubstr("does not know the password"));
}

TEST(Sealing, APasswordThatTheServerDidNotAskForIsPointedOut) {
    Relayed game({}, {.password = "kelp"});
    game.run_for(1);
    EXPECT_EQ(game.client.phase(), ClientPhase::playing);
    EXPECT_THAT(game.client.take_chat().at(0).text, HasSubstr("has no password"));
}

TEST(Sealing, APlainClientIsServedUnlessTheHostForbidsIt) {
    for (const bool sealed_only : {false, true}) {
        VirtualMatch match(match_on(yard()), {.password = "kelp", .sealed_only = sealed_only});
        match.add_client({.options = {.password = "kelp"}});
        match.add_client({.options = {.password = "kelp", .simulate = false, .sealed = false}});
        EXPECT_EQ(match.run_until_playing(), !sealed_only);
        EXPECT_EQ(match.client(0).phase(), ClientPhase::playing);
        EXPECT_THAT(match.client(1).end_reason(), HasSubstr(sealed_only ? "only sealed" : ""));
    }
}

}  // namespace
}  // namespace breakwater
