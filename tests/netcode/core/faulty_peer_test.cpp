// Well-formed but wrong messages, from a client or a server that is driven by hand.
#include "server/modes/modes.h"
#include "shared/net/messages.h"
#include "shared/net/parcel.h"
#include "shared/net/password.h"
#include "shared/net/rules_fingerprint.h"
#include "shared/net/snapshot.h"
#include "shared/sim/fields.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

constexpr Seconds one_tick = 1.0 / 60;

/// A real server with one honest player, and any number of clients that send what a test likes.
class FaultyClient : public ::testing::Test {
protected:
    struct Puppet {
        MemoryTransport& transport;
        std::string challenge;
        std::string farewell;

        template <class Content>
        void send(const Content& content, Channel channel = Channel::control) {
            transport.send(0, channel, encode(content));
        }
    };

    void start(ServerOptions options = {}) {
        MatchSetup setup = match_on(MapText().floor(2000).spawn({0, 0, 0}), {"game.solid_players=false"});
        setup.mode = make_mode("sandbox");
        const std::string password = options.password;
        server.emplace(network.server(), std::move(options), std::move(setup));
        honest.emplace(network.connect(), *controller, ClientOptions{.password = password});
        run_for(3);
    }

    Puppet& connect() {
        puppets.push_back({network.connect()});
        run_for(0.05);
        return puppets.back();
    }

    Puppet& greet() {
        Puppet& puppet = connect();
        puppet.send(Greeting{});
        run_for(0.05);
        return puppet;
    }

    Puppet& play() {
        Puppet& puppet = greet();
        puppet.send(Message{Join{"puppet"}});
        run_for(0.05);
        puppet.send(Message{Request{0, Want::start}});
        run_for(0.05);
        return puppet;
    }

    void run_for(Seconds seconds) {
        for (const Seconds end = now + seconds; now < end; now += one_tick / 4) {
            honest->update(now);
            for (Puppet& puppet : puppets) {
                listen(puppet);
            }
            if (steps++ % 4 == 0) {
                server->tick(now);
            }
        }
    }

    void listen(Puppet& puppet) const {
        while (const auto event = puppet.transport.poll(now)) {
            if (event->kind != NetEvent::Kind::message || event->channel != Channel::control) {
                continue;
            }
            if (const auto greeting = decode_greeting(event->bytes)) {
                puppet.challenge = greeting->challenge;
            } else if (const auto message = decode_message(event->bytes);
                       std::holds_alternative<Farewell>(*message)) {
                puppet.farewell = std::get<Farewell>(*message).reason;
            }
        }
        puppet.transport.flush(now);
    }

    void TearDown() override {
        EXPECT_EQ(honest->phase(), ClientPhase::playing);
        EXPECT_EQ(honest->stats().corrections, 0) << "the other players see nothing";
    }

    MemoryNetwork network;
    std::shared_ptr<Controller> controller = scripted("99999 forward jump turn=1");
    std::optional<Server> server;
    std::optional<Client> honest;
    std::deque<Puppet> puppets;
    Seconds now = 0;
    int steps = 0;
};

TEST_F(FaultyClient, AnotherProtocolOrOtherRulesAreRefusedWithBothVersions) {
    start();
    Puppet& future = connect();
    future.send(Greeting{.protocol = 7, .release = "9.0"});
    Puppet& modified = connect();
    modified.send(Greeting{.rules = rules_fingerprint() + 1});
    run_for(0.1);
    EXPECT_THAT(future.farewell, ::testing::AllOf(HasSubstr("version 1"), HasSubstr("version 7 (release 9.0)")));
    EXPECT_THAT(modified.farewell, HasSubstr("other rules"));
}

TEST_F(FaultyClient, MessagesOutOfTurnEndTheConnection) {
    start();
    connect().send(Message{Join{"eager"}});
    connect().send(Greeting{.challenge = std::string(5000, 'a')});
    greet().send(Message{Request{0, Want::start}});
    play().send(Message{Start{}});
    play().send(Message{ChatLine{"", std::string(5000, 'a')}});
    Puppet& chatty = play();
    for (int i = 0; i < 100; ++i) {
        chatty.send(Message{Request{0, Want::keyframe}});
    }
    run_for(0.2);
    for (const Puppet& puppet : puppets) {
        EXPECT_NE(puppet.farewell, "");
    }
    EXPECT_EQ(server->players().size(), 1);
}

TEST_F(FaultyClient, KeyframesAreRationed) {
    start();
    Puppet& puppet = play();
    for (int i = 0; i < 50; ++i) {
        puppet.send(Message{Request{0, Want::keyframe}});
        run_for(0.06);
    }
    EXPECT_EQ(puppet.farewell, "");
    EXPECT_LE(server->counters().water_keyframes, 16);
}

TEST_F(FaultyClient, ChatIsRateLimited) {
    start();
    Puppet& puppet = play();
    for (int i = 0; i < 30; ++i) {
        puppet.send(Message{ChatLine{"someone else", "spam"}});
    }
    run_for(0.2);
    EXPECT_EQ(std::ranges::count(honest->take_chat(), "puppet", &ChatLine::speaker), 5);
}

TEST_F(FaultyClient, AnyInputsLeaveTheGameSound) {
    start();
    Puppet& puppet = play();
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const Tick tick = server->simulation().state().tick + (i % 2 == 0 ? random.below(12) : random.below(65536));
        InputPacket packet{{static_cast<std::uint16_t>(tick), static_cast<std::uint16_t>(random.next())}};
        for (int count = random.below(10); count > 0; --count) {
            packet.inputs.push_back(std::bit_cast<PackedInput>(std::array{random.next(), random.next()}));
            // It keeps its hands, and its crates, to itself.
            packet.inputs.back().press_counts = 0;
        }
        puppet.send(packet, Channel::state);
        run_for(one_tick);
    }
    const PlayerState& player = server->simulation().state().players.at(1);
    EXPECT_TRUE(is_well_formed(player));
    EXPECT_LT(length(player.velocity), 40);
}

TEST_F(FaultyClient, AWrongOrReplayedProofIsRefused) {
    start({.password = "kelp"});
    Puppet& guesser = greet();
    guesser.send(Message{Join{"guesser", password_proof("salt", guesser.challenge)}});
    Puppet& replayer = greet();
    replayer.send(Message{Join{"replayer", password_proof("kelp", guesser.challenge)}});
    run_for(0.1);
    EXPECT_EQ(guesser.farewell, "wrong password");
    EXPECT_EQ(replayer.farewell, "wrong password") << "a proof is good for one challenge";
}

TEST_F(FaultyClient, ThoseWhoNeverFinishJoiningKeepNobodyOut) {
    start({.max_players = 2});
    const Puppet& silent = connect();
    Puppet& loiterer = greet();
    loiterer.send(Message{Join{"loiterer"}});
    run_for(11);
    const Puppet& newcomer = play();
    EXPECT_THAT(silent.farewell, HasSubstr("took too long"));
    EXPECT_THAT(loiterer.farewell, HasSubstr("needed the place"));
    EXPECT_EQ(newcomer.farewell, "");
    EXPECT_EQ(server->simulation().state().players.size(), 2);
}

/// A real client, and a server that sends what a test likes.
class FaultyServer : public ::testing::Test {
protected:
    FaultyServer() {
        exchange();
        network.server().send(0, Channel::control, encode(Greeting{.rules = rules_fingerprint()}));
    }

    void exchange() {
        for (int round = 0; round < 10; ++round, now += 0.01) {
            while (network.server().poll(now)) {
            }
            network.server().flush(now);
            client.update(now);
        }
    }

    void send(const Message& message) {
        network.server().send(0, Channel::control, encode(message));
        exchange();
    }

    void send_map(std::string text) {
        Parcel parcel(Want::map, 0, std::move(text));
        while (!parcel.is_ready()) {
            parcel.compress_some();
        }
        for (std::size_t offset = 0; offset < parcel.size(); offset += parcel.chunk(0, offset).bytes.size()) {
            send(parcel.chunk(0, offset));
        }
    }

    void start() {
        send(offer);
        send_map(map_text);
        send(Start{.tick = 100});
    }

    void send(const Snapshot& snapshot) {
        network.server().send(0, Channel::state, encode(snapshot));
        exchange();
    }

    MemoryNetwork network;
    std::shared_ptr<Controller> controller = restless();
    Client client{network.connect(), *controller, {}};
    Seconds now = 0;
    std::string map_text = yard().text();
    MatchOffer offer{
        .player_id = 0, .map_name = "yard", .map_hash = map_hash(map_text), .moves = load_rules({}).moves.source};
};

TEST_F(FaultyServer, AMapNameWithAPathIsRefused) {
    offer.map_name = "../../.profile";
    send(offer);
    EXPECT_THAT(client.end_reason(), HasSubstr("damaged message"));
}

TEST_F(FaultyServer, AnImpossibleSettingIsNamed) {
    offer.settings = {{"server.tick_rate", 0}};
    send(offer);
    EXPECT_THAT(client.end_reason(), HasSubstr("server.tick_rate"));
}

TEST_F(FaultyServer, AMapThatUnpacksToTooMuchIsRefusedUnopened) {
    send(offer);
    // A zstd frame header that declares 8 GiB.
    const std::string frame("\x28\xB5\x2F\xFD\xE0\0\0\0\0\x02\0\0\0\x01\0\0", 16);
    send(Chunk{.total = 16, .bytes = frame});
    EXPECT_THAT(client.end_reason(), HasSubstr("too much"));
}

TEST_F(FaultyServer, AnotherMapThanWasNamedIsRefused) {
    send(offer);
    send_map(MapText().floor().text());
    EXPECT_THAT(client.end_reason(), HasSubstr("another map"));
}

TEST_F(FaultyServer, AStartBeforeTheMapIsRefused) {
    send(offer);
    send(Start{});
    EXPECT_THAT(client.end_reason(), HasSubstr("out of turn"));
}

TEST_F(FaultyServer, ASnapshotWithNaNOrFromFarAheadIsIgnored) {
    start();
    send(Snapshot{.header = {.tick = 101}, .player = PlayerState{.position = {NAN, 0, 0}}});
    send(Snapshot{.header = {.tick = 100'000}, .player = PlayerState{}});
    EXPECT_EQ(client.phase(), ClientPhase::loading);
    send(Snapshot{.header = {.tick = 102}, .player = PlayerState{}});
    EXPECT_EQ(client.phase(), ClientPhase::playing);
}

TEST_F(FaultyServer, APlayerForASpectatorEndsTheGame) {
    offer.player_id = no_entity;
    start();
    send(Snapshot{.header = {.tick = 101}, .player = PlayerState{.id = no_entity}});
    EXPECT_THAT(client.end_reason(), HasSubstr("does not fit"));
}

TEST_F(FaultyServer, ASplashThatIsNotInTheMapEndsTheGame) {
    start();
    send(Snapshot{.header = {.tick = 101, .splash_span = 1}, .splashes = {{.surface = 9}}});
    EXPECT_THAT(client.end_reason(), HasSubstr("does not fit"));
}

}  // namespace
}  // namespace breakwater
