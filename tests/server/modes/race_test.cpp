#include <gmock/gmock.h>

#include "server/modes/best_times.h"
#include "server/modes/ghost_file.h"
#include "shared/os/files.h"
#include "shared/settings/move_file.h"
#include "shared/settings/toml_file.h"
#include "tests/server/modes/hosted_ring.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::IsEmpty;

constexpr Seconds disk_patience = 60;

/// Gates across +X at 4, 20 and 36 m. The middle one is narrow.
MapText straight_course() {
    MapText map;
    map.floor().spawn({});
    map.entity("trigger_checkpoint", {{"order", "30"}}, box_brush({36, -50, 0}, {37, 50, 4}));
    map.entity("trigger_checkpoint", {{"order", "10"}}, box_brush({4, -50, 0}, {5, 50, 4}));
    return map.entity("trigger_checkpoint", {{"order", "20"}}, box_brush({20, -2, 0}, {21, 2, 4}));
}

struct Track : HostedRing {
    explicit Track(const ModeOptions& options = {})
        : HostedRing("race", options, straight_course(), classic_rules()) {}

    void lap(const std::string& script, float y = 0) {
        place(racer, {0, y, 0});
        play(racer, script);
    }

    EntityId racer = enter();
};

TEST(Race, IsTimedInTicksAndKeepsTheBest) {
    Track track;
    track.lap("320 forward=0.5");
    track.lap("160 forward");
    track.lap("320 forward=0.5");
    EXPECT_THAT(track.announcements, ElementsAre("P0 finished in 0:04.000 (240 ticks), a new record",
                                                 "P0 finished in 0:02.000 (120 ticks), a new record",
                                                 "P0 finished in 0:04.000 (240 ticks)"));
    EXPECT_EQ(track.scoreboard(), (Scoreboard{"Record 0:02.000 by P0", {{track.racer, 3, "best 0:02.000"}}}));
}

TEST(Race, ATimeBelongsToItsKeyAndOneWithoutAKeyStaysAsItWas) {
    const TemporaryFolder folder;
    const auto times = std::make_shared<BestTimes>(folder.path());
    const auto race_with = [&](const std::string& key, const std::string& script) {
        Track track({.best_times = times});
        track.leave(track.racer);
        track.key = key;
        track.racer = track.enter();
        track.lap(script);
        EXPECT_TRUE(times->wait_for_disk(disk_patience));
        return track.scoreboard().rows.at(0).detail;
    };
    const std::string ann(32, 'a');
    const std::string bo(32, 'b');
    race_with("", "320 forward=0.5");
    EXPECT_THAT(race_with(ann, "1"), ::testing::StartsWith("no time yet"));
    EXPECT_EQ(race_with(ann, "160 forward"), "best 0:02.000");
    EXPECT_EQ(race_with(bo, "640 forward=0.25"), "best 0:08.000");
    EXPECT_EQ(times->best_of("another name", ann), 120);

    const std::string file = folder.path(list_folder(folder.path(), ".toml").at(0));
    std::vector<std::pair<std::string, Tick>> stored;
    for (const BestTime& time : parse_best_times(read_file(file, 1000), file)) {
        stored.emplace_back(time.key, time.ticks);
    }
    EXPECT_THAT(stored, ElementsAre(::testing::Pair(ann, 120), ::testing::Pair("", 240), ::testing::Pair(bo, 480)));
}

TEST(Race, AMissedCheckpointOrARespawnGivesNoTime) {
    Track track;
    track.lap("160 forward", 10);
    track.lap("100 forward");
    track.place(track.racer, {34, 0, 0});
    track.play(track.racer, "60 forward");
    EXPECT_THAT(track.announcements, IsEmpty());
}

TEST(Race, HasARunningClockTheNextGateAndSplitsAgainstTheBestAndTheRecord) {
    const auto times = std::make_shared<BestTimes>("");
    Track track({.best_times = times});
    track.lap("320 forward=0.5");
    times->add({"Ann", 90, "", {30}});
    EXPECT_EQ(track.seat(track.racer).run->clock, (MatchClock{MatchClock::Kind::stopped, 240}));

    track.lap("40 forward");
    RaceRun run = *track.seat(track.racer).run;
    EXPECT_EQ(run.clock.kind, MatchClock::Kind::counts_up);
    EXPECT_EQ(run.next_gate, (Vec3{20.5F, 0, 2}));
    EXPECT_EQ(run.split, std::nullopt);
    track.play(track.racer, "60 forward");
    run = *track.seat(track.racer).run;
    EXPECT_EQ(run.split, (Split{run.clock.tick + 60, 1000, 2000, 500}));
    EXPECT_EQ(std::pair(run.gates_passed, run.gates), (std::pair<std::uint16_t, std::uint16_t>(1, 2)));

    track.play(track.racer, "60 forward");
    EXPECT_EQ(track.seat(track.racer).run->split, (Split{run.clock.tick + 120, 2000, 4000, 1500}));
    EXPECT_EQ(track.status().highlights.back().text, "P0 finished in 0:02.000, a personal best");
}

TEST(Race, ARestartEndsTheRunAndFacesTheStart) {
    MapText map = MapText().floor().spawn({0, 80, 0}).spawn({10, 0, 0});
    map.entity("trigger_checkpoint", {{"order", "1"}}, box_brush({4, -2, 0}, {5, 2, 4}));
    map.entity("trigger_checkpoint", {{"order", "2"}}, box_brush({-50, -2, 0}, {-49, 2, 4}));
    HostedRing ring("race", {}, map, classic_rules());
    const EntityId racer = ring.enter();
    ring.run(1);
    EXPECT_NEAR(to_degrees(ring.player(racer).yaw), -87, 1);
    ring.place(racer, {4.5F, 0, 0});
    ring.run(10);
    ASSERT_EQ(ring.seat(racer).run->clock.kind, MatchClock::Kind::counts_up);

    ring.wish(racer, Wish::Kind::restart);
    ring.run(1);
    EXPECT_EQ(ring.seat(racer).run->clock, (MatchClock{MatchClock::Kind::stopped, 0}));
    EXPECT_EQ(ring.player(racer).position.x, 10) << "the spawn point nearest to the start";
    EXPECT_EQ(ring.player(racer).yaw, half_turn);
}

TEST(Race, TheGhostIsTheFastestRunAndOutlivesTheServerWithItsSplits) {
    const TemporaryFolder folder;
    {
        const auto times = std::make_shared<BestTimes>(folder.path());
        Track track({.best_times = times});
        EXPECT_EQ(track.mode().ghost(), nullptr);
        for (const char* script : {"320 forward=0.5", "160 forward", "320 forward=0.5"}) {
            track.lap(script);
        }
        ASSERT_TRUE(times->wait_for_disk(disk_patience));
    }
    const auto times = std::make_shared<BestTimes>(folder.path());
    const Track later({.best_times = times});
    ASSERT_TRUE(times->wait_for_disk(disk_patience));
    EXPECT_THAT(times->record()->splits, ElementsAre(60));
    const std::shared_ptr<const RaceGhost> ghost = later.mode().ghost();
    ASSERT_NE(ghost, nullptr);
    EXPECT_EQ(ghost->name, "P0");
    EXPECT_EQ(ghost->milliseconds, 2000);
    ASSERT_EQ(ghost->path.size(), 2 * RaceGhost::points_per_second + 1);
    EXPECT_NEAR(ghost->path.front().feet.x, 3.5, 0.3);
    EXPECT_NEAR(ghost->path[RaceGhost::points_per_second].feet.x, 19.5, 0.3);
}

TEST(Race, ABotSetsNoRecordAndLeavesNoGhost) {
    Track track;
    track.leave(track.racer);
    track.racer = track.enter_bot();
    track.lap("160 forward");
    EXPECT_THAT(track.announcements, ElementsAre(EndsWith("finished in 0:02.000 (120 ticks)")));
    EXPECT_EQ(track.status().headline, "No record yet");
    EXPECT_EQ(track.mode().ghost(), nullptr);
    track.lap("320 forward=0.5");
    EXPECT_THAT(track.seat(track.racer).figures, ElementsAre(2000)) << "its best of this match is a time to beat";
}

TEST(Race, ATimeFromTheFirstReleaseIsShownToItsNamesakeUntilTheyHaveTheirOwn) {
    for (const bool together : {false, true}) {
        const auto times = std::make_shared<BestTimes>("");
        Track track({.best_times = times, .race_together = together});
        track.leave(track.racer);
        track.key = "3f9a1c0e5b7d2468ace013579bdf8642";
        track.racer = track.enter();
        track.run(200);
        times->add({"P" + std::to_string(track.racer), 1002});
        EXPECT_EQ(track.seat(track.racer).detail, "0:16.700 under this name");
        track.lap("160 forward");
        EXPECT_EQ(track.seat(track.racer).detail, "");
    }
}

TEST(RaceTogether, HoldsEveryoneForOneStartAndTheFirstHomeWins) {
    Track track({.race_together = true});
    const EntityId rival = track.enter();
    track.run(2);
    EXPECT_TRUE(track.player(track.racer).frozen && track.player(rival).frozen);
    ASSERT_GT(track.run_to(MatchPhase::playing), 0);
    track.place(rival, {0, 1.2F, 0});
    track.give(rival, "160 forward");
    track.lap("200 forward=0.5", -1.2F);
    EXPECT_LE(clock_reading(track.status().clock, track.simulation().state().tick), 30 * 60);
    EXPECT_EQ(track.status().phase, MatchPhase::playing) << "it waits for the second";

    track.play(track.racer, "120 forward=0.5");
    const MatchStatus status = track.status();
    EXPECT_EQ(status.phase, MatchPhase::results);
    EXPECT_EQ(status.winner, rival);
    EXPECT_EQ(status.players.at(0).score, 2);
    EXPECT_NEAR(status.players.at(0).figures.at(0), 2300, 100);
    EXPECT_NEAR(status.players.at(1).figures.at(0), 4500, 100);
}

TEST(RaceTogether, EndsHalfAMinuteAfterTheFirstFinish) {
    Track track({.race_together = true});
    const EntityId idler = track.enter();
    ASSERT_GT(track.run_to(MatchPhase::playing), 0);
    track.place(idler, {0, 20, 0});
    track.lap("140 forward");
    EXPECT_NEAR(track.run_to(MatchPhase::results), 30 * 60, 10);
    EXPECT_EQ(track.status().winner, track.racer);
}

/// Runs to and fro between x = 0 and x = 30, over a gate at each of these places in turn.
Names shuttle_over(const std::vector<float>& gates, int laps) {
    MapText map = MapText().floor().spawn({});
    for (int order = 0; const float x : gates) {
        map.entity("trigger_checkpoint", {{"order", std::to_string(++order)}},
                   box_brush({x, -9, 0}, {x + 2, 9, 4}));
    }
    HostedRing ring("race", {}, map, classic_rules());
    const EntityId racer = ring.enter();
    for (int lap = 0; lap < laps; ++lap) {
        ring.play(racer, "90 forward;60;90 back;60");
    }
    return ring.announcements;
}

TEST(Race, ALapFromAGateBackToTheSamePlaceIsTimed) {
    const auto finished = ::testing::HasSubstr("finished in 0:03.");
    EXPECT_THAT(shuttle_over({4, 20, 4}, 2), ElementsAre(finished, finished));
    EXPECT_THAT(shuttle_over({4, 20, 3}, 1), ElementsAre(finished));
    EXPECT_THAT(shuttle_over({4, 20, 5}, 1), ElementsAre(finished));
    EXPECT_THAT(shuttle_over({4, 20, 20, 4}, 1), ElementsAre(finished));
    EXPECT_THAT(shuttle_over({4, 4}, 1), ElementsAre(finished));
    EXPECT_THAT(shuttle_over({4, 60, 4}, 1), IsEmpty());
}

TEST(Race, TheEndOfALapStartsTheNext) {
    // The runner turns round inside the gate, and so enters it once a lap.
    const auto whole_lap = ::testing::HasSubstr("(300 ticks)");
    EXPECT_THAT(shuttle_over({-0.5F, 20, -0.5F}, 3), ElementsAre(whole_lap, whole_lap));
}

TEST(Race, ASettingThatChangesEvenForATickVoidsTheRun) {
    Track track;
    const Tuning usual = track.simulation().rules().tuning;
    Tuning light = usual;
    light.move.gravity = 5;
    track.lap("100 forward");
    track.set_tuning(light);
    track.play(track.racer, "1 forward");
    track.set_tuning(usual);
    track.play(track.racer, "60 forward");
    EXPECT_THAT(track.announcements, IsEmpty());
}

TEST(Race, KeepsAFileForEachMapAndSettings) {
    const TemporaryFolder folder;
    for (const auto& [hash, gravity] : {std::pair(1, 25.0F), {1, 25.0F}, {2, 25.0F}, {1, 20.0F}}) {
        Track track({.best_times = std::make_shared<BestTimes>(folder.path()),
                     .map_hash = static_cast<std::uint64_t>(hash)});
        Tuning tuning = track.simulation().rules().tuning;
        tuning.move.gravity = gravity;
        track.set_tuning(tuning);
        track.lap("160 forward");
    }
    EXPECT_EQ(list_folder(folder.path(), ".toml").size(), 3U);
}

TEST(Race, TheMovesFiguresMakeACourseAndTheirWordingDoesNot) {
    const auto hash_with = [](const std::string& lines) {
        const std::string move =
            "[[move]]\nname = 'poke'\nbuttons = 'x'\nfrom = ['air']\nstartup = 1\nactive = 1\n"
            "recovery = 1\nhitbox = { forward = [0, 1], up = [0, 1], width = 1 }\n";
        return hash_of_rules({{}, parse_moves(move + lines, "moves.toml")});
    };
    EXPECT_EQ(hash_with("steer = 1\nstun = 2"), hash_with("# Quick.\nstun=2\ndescription = 'Quick.'\nsteer = 1"));
    EXPECT_NE(hash_with("steer = 1\nstun = 2"), hash_with("steer = 1\nstun = 3"));
}

TEST(Race, SaysSoOnAMapWithNoCourse) {
    HostedRing ring("race", {}, MapText().floor(), classic_rules());
    ring.enter();
    EXPECT_THAT(ring.scoreboard().headline, EndsWith("needs two checkpoints"));
}

class StoredTimes : public ::testing::Test {
protected:
    std::unique_ptr<BestTimes> opened() {
        auto times = std::make_unique<BestTimes>(folder.path());
        times->open(0xA, 0xB);
        EXPECT_TRUE(times->wait_for_disk(disk_patience));
        return times;
    }

    TemporaryFolder folder;
    std::string file_name = "000000000000000a-000000000000000b.toml";
};

TEST_F(StoredTimes, AreOnDiskWithoutACleanExitWhateverTheName) {
    const BestTime time{"\"Zoë\" \\ # [[x]]", 600};
    const auto running = opened();
    running->add(time);
    ASSERT_TRUE(running->wait_for_disk(disk_patience));
    EXPECT_EQ(opened()->record(), time);
}

TEST_F(StoredTimes, FromTwoServersAreMerged) {
    const auto one = opened();
    const auto other = opened();
    for (int i = 0; i < 20; ++i) {
        (i % 2 == 0 ? one : other)->add({std::to_string(i), 100 + i});
    }
    one->add({"both", 50});
    other->add({"both", 60});
    ASSERT_TRUE(one->wait_for_disk(disk_patience) && other->wait_for_disk(disk_patience));
    const auto later = opened();
    EXPECT_EQ(later->record(), (BestTime{"both", 50}));
    for (int i = 0; i < 20; ++i) {
        EXPECT_EQ(later->best_of(std::to_string(i)), 100 + i);
    }
}

TEST_F(StoredTimes, NeverWaitForALockedFile) {
    const auto times = opened();
    {
        const FileLock held(folder.path(file_name + ".lock"), 1);
        times->add({"Ann", 70});
        EXPECT_EQ(times->best_of("Ann"), 70);
        EXPECT_FALSE(file_exists(folder.path(file_name)));
    }
    ASSERT_TRUE(times->wait_for_disk(disk_patience));
    EXPECT_EQ(opened()->best_of("Ann"), 70);
}

TEST_F(StoredTimes, ThatCouldNotBeSavedAreSavedLaterThoughTheMapHasChanged) {
    const std::string obstacle = folder.write("records", "a file where the folder should be");
    BestTimes times(obstacle);
    times.open(0xA, 0xB);
    times.add({"Ann", 70});
    times.open(0xC, 0xD);
    ASSERT_TRUE(times.wait_for_disk(disk_patience));
    EXPECT_EQ(times.record(), std::nullopt);

    remove_file(obstacle);
    times.save_again();
    ASSERT_TRUE(times.wait_for_disk(disk_patience));
    EXPECT_THAT(parse_best_times(read_file(obstacle + "/" + file_name, 100), ""), ElementsAre(BestTime{"Ann", 70}));
}

TEST_F(StoredTimes, AGhostThatIsNewerOrDamagedIsLeftAloneAndHidesNoTime) {
    const RaceGhost ghost{"Bo", 900, {{{1, 2, 3}, 90}}};
    std::string newer = ghost_to_bytes(ghost);
    ++newer.at(std::string_view("BWGHOST").size());
    for (const std::string& bytes : {newer, ghost_to_bytes(ghost).substr(0, 30), std::string()}) {
        const std::string path = folder.write("000000000000000a-000000000000000b.ghost", bytes);
        const auto times = opened();
        EXPECT_EQ(times->ghost(), nullptr);
        times->add({"Bo", 54});
        times->add_ghost(ghost);
        ASSERT_TRUE(times->wait_for_disk(disk_patience));
        EXPECT_EQ(*times->ghost(), ghost);
        EXPECT_EQ(read_file(path, 1000), bytes);
        EXPECT_EQ(opened()->best_of("Bo"), 54);
    }
}

TEST(StoredFiles, CanBeReadBackAtTheirLargest) {
    const RaceGhost ghost{std::string(max_name_bytes, 'a'), 1,
                          std::vector<RaceGhost::TrailPoint>(RaceGhost::max_points)};
    EXPECT_LE(ghost_to_bytes(ghost).size(), max_ghost_file_bytes);
    const BestTime time{std::string(max_name_bytes, '"'), 999'999, std::string(32, 'a'),
                        std::vector<Tick>(max_splits, 999'999)};
    EXPECT_LE(best_times_to_toml(std::vector(2 * max_best_times, time)).size(), max_toml_bytes);
}

TEST_F(StoredTimes, NeverReplaceAFileThatIsNewerOrDamaged) {
    for (const std::string text : {"version = 2\n", "version = 1\n[[time]]\nname = \"An"}) {
        const std::string path = folder.write(file_name, text);
        const auto times = opened();
        times->add({"Bo", 70});
        ASSERT_TRUE(times->wait_for_disk(disk_patience));
        EXPECT_EQ(read_file(path, 100), text);
        EXPECT_EQ(times->best_of("Bo"), 70);
    }
}

}  // namespace
}  // namespace breakwater::testing
