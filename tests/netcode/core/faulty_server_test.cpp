// Well-formed but wrong messages, from a server that a test drives.
#include <sys/resource.h>

#include "shared/net/messages.h"
#include "shared/net/parcel.h"
#include "shared/net/rules_fingerprint.h"
#include "shared/net/terse.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

long peak_memory_mib() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

/// A zstd frame of 64 kB that truly unpacks to 2 GiB, whatever its header says.
std::string two_gibibytes_behind(std::string_view header) {
    std::string frame = "\x28\xB5\x2F\xFD" + std::string(header);
    for (int blocks_left = 16384; blocks_left > 0; --blocks_left) {
        frame += {blocks_left == 1 ? '\x03' : '\x02', '\0', '\x10', ' '};
    }
    return frame;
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

    void send_packed_map(const std::string& frame) {
        send(offer);
        send(Chunk{.total = static_cast<std::uint32_t>(frame.size()), .bytes = frame});
    }

    void start() {
        send(offer);
        send_map(map_text);
        send(Start{.tick = 100});
    }

    void send(const Snapshot& snapshot) {
        network.server().send(0, Channel::state, TerseSnapshotEncoder(60).encode(snapshot));
        exchange();
    }

    void TearDown() override { EXPECT_LT(peak_memory_mib() - peak_memory_before, 64); }

    long peak_memory_before = peak_memory_mib();
    MemoryNetwork network;
    std::shared_ptr<Controller> controller = restless();
    Client client{network.connect(), *controller, {.sealed = false}};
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

TEST_F(FaultyServer, AMapThatDeclaresGigabytesIsRefusedUnopened) {
    send_packed_map(two_gibibytes_behind({"\x80\x58\0\0\0\x80", 6}));
    EXPECT_THAT(client.end_reason(), HasSubstr("too much"));
}

TEST_F(FaultyServer, AMapThatDeclaresNoSizeIsRefusedUnopened) {
    send_packed_map(two_gibibytes_behind({"\0\x58", 2}));
    EXPECT_THAT(client.end_reason(), HasSubstr("too much"));
}

TEST_F(FaultyServer, AMapThatHidesGigabytesBehindASmallSizeIsRefused) {
    send_packed_map(two_gibibytes_behind({"\x80\x58\0\0\x10\0", 6}));
    EXPECT_THAT(client.end_reason(), HasSubstr("a damaged download"));
}

TEST_F(FaultyServer, ADownloadOfGigabytesIsRefusedAtItsFirstChunk) {
    send(offer);
    send(Chunk{.total = UINT32_MAX, .bytes = "a"});
    EXPECT_THAT(client.end_reason(), HasSubstr("too large"));
}

TEST_F(FaultyServer, ADownloadThatStartsAgainIsRefused) {
    send(offer);
    send(Chunk{.total = 9, .bytes = "a"});
    send(Chunk{.total = 9, .bytes = "a"});
    EXPECT_THAT(client.end_reason(), HasSubstr("do not fit together"));
}

TEST_F(FaultyServer, ADownloadThatGrowsIsRefused) {
    send(offer);
    send(Chunk{.total = 2, .bytes = "a"});
    send(Chunk{.offset = 1, .total = 3, .bytes = "a"});
    EXPECT_THAT(client.end_reason(), HasSubstr("do not fit together"));
}

TEST_F(FaultyServer, AMapThatNeverComesIsGivenUpOn) {
    send(offer);
    for (; now < 195; now += 2) {
        send(Chunk{});
    }
    EXPECT_EQ(client.phase(), ClientPhase::loading) << "an empty chunk keeps it waiting";
    for (; now < 205; now += 2) {
        send(Chunk{});
    }
    EXPECT_THAT(client.end_reason(), HasSubstr("took too long"));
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

TEST_F(FaultyServer, AServerWhoseSnapshotsAreAllUselessIsGivenUpOn) {
    start();
    send(Snapshot{.header = {.tick = 101}, .player = PlayerState{}});
    for (const Seconds end = now + 8; now < end;) {
        send(Snapshot{.header = {.tick = 100'000}, .player = PlayerState{}});
    }
    EXPECT_THAT(client.end_reason(), HasSubstr("stopped answering"));
}

TEST_F(FaultyServer, AKeyframeFromFarAheadEndsTheGame) {
    start();
    send(Chunk{.want = Want::keyframe, .tick = 100'000, .total = 9, .bytes = "a"});
    EXPECT_THAT(client.end_reason(), HasSubstr("a keyframe that does not fit"));
}

TEST_F(FaultyServer, ADeviceThatIsNotInTheMapEndsTheGame) {
    start();
    send(Snapshot{.header = {.tick = 101}, .devices = {{.index = 9}}});
    EXPECT_THAT(client.end_reason(), HasSubstr("does not fit"));
}

TEST_F(FaultyServer, ASnapshotWithImpossibleNeighboursIsIgnored) {
    start();
    const auto with = [](std::vector<NeighbourHeader> headers, std::vector<std::uint8_t> changes) {
        return Snapshot{.header = {.tick = 101},
                        .player = PlayerState{},
                        .neighbours = std::move(headers),
                        .neighbour_changes = std::move(changes)};
    };
    const NeighbourHeader sound{.id = 1, .input_count = 2};
    send(with({{.id = 0, .input_count = 2}}, {0}));
    send(with({{.id = max_players, .input_count = 2}}, {0}));
    send(with({{.id = 1, .baseline_age = 3, .input_count = 2}}, {0}));
    send(with({{.id = 1, .input_count = 2, .has_state = true}}, {0, 0, 0, 0, 0}));
    send(with({sound, sound}, {0, 0}));
    send(with({sound}, {}));
    send(with({sound}, {0, 0}));
    send(Snapshot{.header = {.tick = 101}, .player = PlayerState{}, .landed = {{.attacker = 2}, {.attacker = 1}}});
    EXPECT_EQ(client.stats().snapshots, 0);
    send(with({sound}, {0}));
    EXPECT_EQ(client.phase(), ClientPhase::playing) << client.end_reason();
}

TEST_F(FaultyServer, ASecondStartEndsTheGame) {
    start();
    send(Start{.tick = 200});
    EXPECT_THAT(client.end_reason(), HasSubstr("out of turn"));
}

TEST_F(FaultyServer, AClientsOwnMessageEndsTheGame) {
    send(Request{});
    EXPECT_THAT(client.end_reason(), HasSubstr("out of turn"));
}

TEST_F(FaultyServer, OnlyLiveSettingsMayChangeDuringAMatch) {
    start();
    send(TuningChange{110, {{"move.gravity", 9}}});
    EXPECT_EQ(client.end_reason(), "");
    send(TuningChange{120, {{"water.cell", 4}}});
    EXPECT_THAT(client.end_reason(), HasSubstr("a change of water.cell"));
}

TEST_F(FaultyServer, WhatBelongsToAnotherMatchIsIgnored) {
    start();
    send(Start{.epoch = 9});
    send(Chunk{.epoch = 9, .total = UINT32_MAX});
    send(SplashHistory{9, 101, 1, {{{.surface = 9}}}});
    send(Snapshot{.header = {.tick = 101, .epoch = 9}, .player = PlayerState{}});
    EXPECT_EQ(client.phase(), ClientPhase::loading) << client.end_reason();
}

TEST_F(FaultyServer, AFloodOfOffersIsLoadedOneAnUpdate) {
    for (const char* name : {"first", "second", "third"}) {
        offer.server_name = name;
        network.server().send(0, Channel::control, encode(offer));
    }
    network.server().flush(now);
    client.update(now + 0.01);
    EXPECT_EQ(client.server_name(), "first");
}

TEST_F(FaultyServer, AFloodOfKeyframesIsLoadedAFewAnUpdate) {
    start();
    const Level level = load_level(map_text, "yard");
    Parcel parcel(Want::keyframe, 100, Water(level, Tuning{}).keyframe());
    parcel.compress_some();
    for (int count = 0; count < 8; ++count) {
        network.server().send(0, Channel::control, encode(parcel.chunk(0, 0)));
    }
    network.server().send(0, Channel::control, encode(ChatLine{"", "after them"}));
    network.server().flush(now);
    client.update(now + 0.01);
    EXPECT_EQ(client.take_chat().size(), 0);
    exchange();
    EXPECT_EQ(client.take_chat().size(), 1) << client.end_reason();
}

TEST_F(FaultyServer, FloodsOfEventsAndChatAreBounded) {
    start();
    send(Snapshot{.header = {.tick = 102}, .player = PlayerState{}});
    // Only the newest snapshot makes a client forget old events.
    Snapshot stale{.header = {.tick = 101}, .events = std::vector<PackedEvent>(50)};
    for (std::uint16_t round = 0; round < 200; ++round) {
        for (std::uint16_t other = 0; PackedEvent & event : stale.events) {
            event.other = static_cast<std::uint16_t>(round * 50 + other++);
        }
        network.server().send(0, Channel::state, TerseSnapshotEncoder(60).encode(stale));
        network.server().send(0, Channel::control, encode(ChatLine{"", "spam"}));
    }
    exchange();
    EXPECT_THAT(client.take_events().size(), ::testing::AllOf(::testing::Gt(0), ::testing::Le(512)));
    EXPECT_EQ(client.take_chat().size(), 128);
}

TEST_F(FaultyServer, ItsTextIsMadePrintable) {
    const std::string raw = "a\x1B[2J\n\xFF\xE2\x80\x8F%s";
    const std::string shown = "a?[2J???%s";
    offer.server_name = offer.player_name = offer.mode = raw;
    start();
    send(RosterChange{.joined = {{1, raw}}});
    send(Scoreboard{raw, {{1, 0, raw}}});
    send(ChatLine{raw, raw});
    send(Farewell{raw});
    const ChatLine line = client.take_chat().back();
    EXPECT_THAT(
        (std::vector{client.server_name(), client.name(), client.mode(), client.roster().at(0).name,
                     client.scoreboard().headline, client.scoreboard().rows.at(0).detail, line.speaker, line.text}),
        ::testing::Each(shown));
    EXPECT_THAT(client.end_reason(), ::testing::EndsWith(shown));
}

}  // namespace
}  // namespace breakwater
