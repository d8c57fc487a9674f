// Well-formed but wrong messages, from a client that a test drives.
#include "server/modes/modes.h"
#include "shared/net/messages.h"
#include "shared/net/packing.h"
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
        int chunks = 0;
        int histories = 0;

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
            puppet.chunks += event->channel == Channel::bulk ? 1 : 0;
            if (event->kind != NetEvent::Kind::message || event->channel != Channel::control) {
                continue;
            }
            if (const auto greeting = decode_greeting(event->bytes)) {
                puppet.challenge = greeting->challenge;
            } else if (const auto message = decode_message(event->bytes);
                       std::holds_alternative<Farewell>(*message)) {
                puppet.farewell = std::get<Farewell>(*message).reason;
            } else if (std::holds_alternative<SplashHistory>(*message)) {
                ++puppet.histories;
            }
        }
        puppet.transport.flush(now);
    }

    void TearDown() override {
        EXPECT_EQ(honest->phase(), ClientPhase::playing);
        EXPECT_EQ(honest->stats().corrections, 0) << "the other players see nothing";
        EXPECT_EQ(honest->stats().snapshots_lost, 0);
        EXPECT_EQ(server->players().at(0).missed_inputs, 0);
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

TEST_F(FaultyClient, SplashHistoriesTakeTurnsWithOtherDownloads) {
    start({.max_players = 128});
    while (puppets.size() < 100) {
        puppets.push_back({network.connect()});
    }
    run_for(0.05);
    std::ranges::for_each(puppets, [](Puppet& puppet) { puppet.send(Greeting{}); });
    for (const Message& message : {Message{Join{"puppet"}}, Message{Request{0, Want::start}}}) {
        run_for(0.1);
        std::ranges::for_each(puppets, [&](Puppet& puppet) { puppet.send(message); });
    }
    run_for(0.2);
    std::ranges::for_each(puppets, [](Puppet& puppet) { puppet.send(Message{Request{0, Want::splashes, 100}}); });
    std::ptrdiff_t served = 0;
    for (int tick = 0; tick < 6; ++tick) {
        run_for(one_tick / 2);
        const std::ptrdiff_t before = std::exchange(served, std::ranges::count(puppets, 1, &Puppet::histories));
        EXPECT_LE(served - before, 96);
    }
    EXPECT_EQ(served, 100);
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

TEST_F(FaultyClient, CratesAreRateLimited) {
    start();
    Puppet& puppet = play();
    const State& state = server->simulation().state();
    server->queue({CommandKind::place, 1, {1000, 0, 0}});
    Input input;
    for (int i = 0; i < 120; ++i) {
        input = next_input(input, {.tapped = bit(Button::crate)});
        puppet.send(InputPacket{{static_cast<std::uint16_t>(state.tick + 3)}, {pack(input)}}, Channel::state);
        run_for(one_tick);
    }
    EXPECT_NEAR(state.players.at(1).crates_dropped, 8 + 2 * 5, 1);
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
            // No presses, so that it strikes nobody and drops no crates.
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

TEST_F(FaultyClient, OneThatNeverPlaysLeavesNoTraceForTheOthers) {
    start();
    for (const Message& wrong :
         {Message{Request{.tick = -1}}, Message{Request{0, static_cast<Want>(9)}}, Message{Join{"twice"}},
          Message{Farewell{"you are all banned"}}, Message{TuningChange{0, {{"move.gravity", NAN}}}},
          Message{Chunk{.total = UINT32_MAX}}, Message{RosterChange{.left = {0}}}}) {
        Puppet& puppet = greet();
        puppet.send(Message{Join{"puppet"}});
        run_for(0.05);
        puppet.send(wrong);
        run_for(0.05);
        EXPECT_THAT(puppet.farewell, HasSubstr("cannot use")) << wrong.index();
    }
    run_for(0.5);
    EXPECT_EQ(honest->roster().size(), 1);
    EXPECT_TRUE(honest->take_chat().empty());
}

TEST_F(FaultyClient, RequestsOutOfOrderOrForAnotherMatchAreIgnored) {
    start();
    Puppet& puppet = greet();
    puppet.send(Message{Join{"puppet"}});
    run_for(0.05);
    for (const Request& early : {Request{0, Want::keyframe}, Request{0, Want::splashes}, Request{9, Want::start}}) {
        puppet.send(Message{early});
    }
    run_for(0.2);
    EXPECT_EQ(server->simulation().state().players.size(), 1);
    for (const Want want : {Want::start, Want::start, Want::map}) {
        puppet.send(Message{Request{0, want}});
    }
    run_for(0.5);
    EXPECT_EQ(server->simulation().state().players.size(), 2);
    EXPECT_EQ(honest->take_chat().size(), 1) << "it joins once";
    EXPECT_EQ(puppet.chunks, 0);
    EXPECT_EQ(puppet.farewell, "");
}

TEST_F(FaultyClient, SplashesFromFarAheadAreAnsweredWithTheWaterOfNow) {
    start();
    Puppet& puppet = play();
    puppet.send(Message{Request{0, Want::splashes, Tick{1} << 50}});
    run_for(0.2);
    EXPECT_EQ(puppet.chunks, 1);
}

TEST_F(FaultyClient, InputsFromFarAheadOrTooManyAtOnceMoveNobody) {
    start();
    Puppet& puppet = play();
    run_for(1);
    const Vec3 place = server->simulation().state().players.at(1).position;
    const Tick tick = server->simulation().state().tick;
    const PackedInput forward{.forward = full_axis};
    puppet.send(InputPacket{{static_cast<std::uint16_t>(tick + 30)}, std::vector(9, forward)}, Channel::state);
    for (int i = 0; i < 3000; ++i) {
        puppet.send(InputPacket{{static_cast<std::uint16_t>(tick + 140 + i)}, {forward}}, Channel::state);
    }
    run_for(4);
    EXPECT_EQ(server->simulation().state().players.at(1).position, place);
    EXPECT_EQ(server->counters().bad_messages, 1);
}

TEST_F(FaultyClient, ItsNameAndChatAreMadePrintableByTheServer) {
    start();
    Puppet& puppet = greet();
    puppet.send(Message{Join{" a\x1B[2J\n\xFF" + std::string(500, 'b')}});
    run_for(0.05);
    puppet.send(Message{ChatLine{"", "\xC2\x9B%n" + std::string(500, 'c')}});
    run_for(0.05);
    EXPECT_EQ(server->players().at(1).name, "a?[2J??" + std::string(24, 'b'));
    EXPECT_EQ(honest->take_chat().at(0).text, "?%n" + std::string(197, 'c'));
}

}  // namespace
}  // namespace breakwater
