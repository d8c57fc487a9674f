#include "shared/net/messages.h"

#include <gtest/gtest.h>

#include "shared/net/parcel.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

MatchStatus fullest_status() {
    const RaceRun run{{MatchClock::Kind::counts_up, 40}, 2, 5, Vec3{1, 2, 3}, Split{90, 800, 900, 700}};
    return {.phase = MatchPhase::results,
            .phase_began = 100,
            .phase_ends = 700,
            .headline = "Blue wins",
            .aim = "First to 5",
            .clock = {MatchClock::Kind::stopped, 60},
            .traits = {true, false, true, false, true, true},
            .rounds_to_win = 2,
            .score_heading = "Goals",
            .columns = {{"Best", FigureColumn::Unit::milliseconds}},
            .players = {{3, "ann", 1, 4, true, false, true, 20, -1, 1, {900}, "away", 0, run}},
            .spectators = {{.name = "bea"}},
            .teams = {{"Blue", 5, 1}, {"Orange", 2, 0}},
            .highlights = {{7, Highlight::Kind::goal, 99, 3, no_entity, 1, "ann scores"}},
            .winner = 3,
            .winning_team = 1,
            .poll = {"What next?", {{"Rematch", "lido", "polo"}}},
            .tally = {{"ann", 1, 2}},
            .choice = ModeChoice{"Dummy", {"Stands", "Blocks"}, 1}};
}

std::vector<Message> one_of_each() {
    return {Join{"ann", "proof", true, "key", "signature", 7},
            Farewell{"bye", true},
            MatchOffer{1, "server", "ann", 3, "race", "pier", 99, {{"move.gravity", 12.5}}, "version = 1", 7},
            Request{1, Want::splashes, 500},
            Chunk{1, Want::keyframe, 500, 10, 20, std::string("a\0b", 3)},
            Start{1, 500, {{.id = 4}}, {{.since = 9}}, {{3, "ann"}}},
            SplashHistory{1, 500, 2, {{{.x = 5}, 1}}},
            TuningChange{500, {{"move.gravity", 1}}},
            RosterChange{{1, 2}, {{3, "ann"}}},
            Scoreboard{"Round 1", {{3, -2, "out"}}},
            ChatLine{"ann", "hello"},
            KeyOffer{"fresh"},
            KeyAnswer{"fresh", "key", "signature"},
            Welcome{"proof", true},
            AdminLine{"next"},
            fullest_status(),
            Wish{Wish::Kind::rename, 1, "bea"},
            RaceGhost{"ann", 900, {{{1, 2, 3}, 90}}}};
}

TEST(Messages, EachComesBackAsItWasSent) {
    ASSERT_EQ(one_of_each().size(), std::variant_size_v<Message>);
    for (const Message& message : one_of_each()) {
        const auto back = decode_message(encode(message));
        ASSERT_TRUE(back) << message.index();
        EXPECT_EQ(encode(*back), encode(message)) << message.index();
    }
}

TEST(Messages, AStatusLosesNoField) {
    EXPECT_EQ(std::get<MatchStatus>(decode_message(encode(fullest_status())).value()), fullest_status());
}

TEST(Messages, AStatusNamesOnlyWhatItLists) {
    const MatchStatus sent{.columns = {{"Goals"}, {"Saves"}}, .players = {{.id = 0, .team = 2, .vote = 3}}};
    const MatchStatus received = std::get<MatchStatus>(decode_message(encode(sent)).value());
    EXPECT_EQ(received.players.at(0), (SeatStatus{.id = 0, .figures = {0, 0}}));

    for (const Message& message : std::vector<Message>{
             MatchStatus{.teams = {{"Blue"}}}, MatchStatus{.winning_team = 1},
             MatchStatus{.players = {SeatStatus{}}}, MatchStatus{.choice = ModeChoice{}},
             MatchStatus{.poll = {"", {{"", "../a"}}}},
             MatchStatus{.tally = std::vector<TallyRow>(max_listed_seats + 1)}, RaceGhost{.path = {{{NAN, 0, 0}}}},
             Wish{static_cast<Wish::Kind>(200)}, ChatLine{"", "", 3}}) {
        EXPECT_FALSE(decode_message(encode(message))) << message.index();
    }
}

TEST(Messages, ValuesOutOfRangeAreRefused) {
    for (const Message& message : std::vector<Message>{
             Request{0, static_cast<Want>(9)}, Request{.tick = -1}, TuningChange{0, {{"move.gravity", NAN}}},
             Start{.entities = {{.id = entity_id_count}}}, RosterChange{.joined = {{max_players, "x"}}},
             MatchOffer{.map_name = "a/b"}, MatchOffer{.map_name = ".."}, MatchOffer{.map_name = "C:\\a"},
             MatchOffer{.player_id = max_players, .map_name = "a"}, Start{.tick = INT64_MAX},
             Start{.entities = {{.id = 2}, {.id = 1}}}, Scoreboard{.rows = {{.id = max_players}}}}) {
        EXPECT_FALSE(decode_message(encode(message))) << message.index();
    }
}

TEST(Messages, HugeCountsAreRefused) {
    for (const Message& message : std::vector<Message>{
             TuningChange{0, std::vector<SettingValue>(1025)}, Start{.roster = std::vector(1025, RosterEntry{0})},
             Scoreboard{.rows = std::vector(1025, ScoreRow{0})}, RosterChange{.left = std::vector<EntityId>(1025)},
             SplashHistory{.ticks = 1025}, SplashHistory{.splashes = std::vector<DatedSplash>(16385)},
             Chunk{.bytes = std::string(max_server_message_bytes, 'a')}}) {
        EXPECT_FALSE(decode_message(encode(message))) << message.index();
    }
}

TEST(Messages, WhateverSurvivesDamageIsAValidMessage) {
    Random random(1);
    int survivors = 0;
    for (const Message& message : one_of_each()) {
        for (int i = 0; i < 500; ++i) {
            std::vector<std::uint8_t> bytes = encode(message);
            bytes[random.next() % bytes.size()] = static_cast<std::uint8_t>(random.next());
            if (const auto damaged = decode_message(bytes)) {
                ASSERT_TRUE(decode_message(encode(*damaged)));
                ++survivors;
            }
        }
    }
    EXPECT_GT(survivors, 100);
}

TEST(Parcels, ContentsOfAnySizeArriveWholeInChunksThatFitADatagram) {
    Random random(1);
    for (const std::size_t size : {0, 1, 65536, 200000}) {
        std::string contents(size, '\0');
        std::ranges::generate(contents, [&] { return static_cast<char>(random.next()); });
        Parcel parcel(Want::map, 0, contents);
        while (!parcel.is_ready()) {
            parcel.compress_some();
        }
        ParcelReceiver receiver;
        std::optional<std::string> received;
        for (std::size_t offset = 0; !received; offset += parcel.chunk(0, offset).bytes.size()) {
            ASSERT_LE(encode(parcel.chunk(0, offset)).size(), max_state_message_bytes);
            received = receiver.add(parcel.chunk(0, offset), size);
        }
        EXPECT_EQ(received, contents);
    }
}

}  // namespace
}  // namespace breakwater
