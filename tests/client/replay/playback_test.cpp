#include "client/replay/playback.h"

#include <gmock/gmock.h>

#include "client/replay/recorded_world.h"
#include "shared/os/files.h"
#include "tests/determinism/recorded_tour.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

constexpr int first_match_ticks = 1500;
constexpr int second_match_ticks = 200;

/// What the simulation held after a tick.
struct Truth {
    State state;
    std::uint32_t water = 0;
    std::size_t events = 0;
};

class Playing : public ::testing::Test {
protected:
    Playing() {
        ReplayWriter writer(path_, {.wait_for_disk = true});
        Tuning tuning;
        tuning.water.cell = 1;
        for (const auto& [map, ticks] : {std::pair{"harbour", first_match_ticks}, {"pier", second_match_ticks}}) {
            Tour tour(map, tuning, 1000);
            begin_recording(writer, tour);
            record_ticks(writer, tour, ticks, [&] {
                const Simulation& now = tour.simulation();
                truths_.push_back({now.state(), now.water().checksum(), now.output().events.size()});
                if (truths_.size() == 100) {
                    writer.on_chat({"player-1", "hello"});
                }
            });
        }
    }

    void expect_frame(Playback& playback, int frame) {
        SCOPED_TRACE(frame);
        const Truth& truth = truths_[frame];
        playback.view(view_);
        EXPECT_EQ(view_.map->name, frame < first_match_ticks ? "harbour" : "pier");
        EXPECT_EQ(view_.tick, truth.state.tick);
        EXPECT_EQ(view_.water->checksum(), truth.water);
        EXPECT_TRUE(
            std::ranges::equal(view_.devices, truth.state.devices, {}, &DeviceState::since, &DeviceState::since));
        EXPECT_TRUE(
            std::ranges::equal(playback.roster(), truth.state.players, {}, &RosterEntry::id, &PlayerState::id));
        for (const PlayerState& player : truth.state.players) {
            EXPECT_LT(length(find_by_id(view_.entities, player.id)->position - player.position), 0.005F);
        }
    }

    TemporaryFolder folder_;
    std::string path_ = folder_.path("a.replay");
    std::vector<Truth> truths_;
    WorldView view_;
};

TEST_F(Playing, ShowsEveryTickAndGivesEachEventOnce) {
    Playback playback(path_);
    EXPECT_EQ(playback.notice(), "");
    for (int frame = 1; frame < std::ssize(truths_) && !HasFailure(); ++frame) {
        playback.advance(1.0 / 60);
        expect_frame(playback, frame);
        EXPECT_EQ(playback.take_events().size(), truths_[frame].events);
        EXPECT_EQ(playback.take_chat().size(), frame == 100 ? 1 : 0);
    }
    playback.advance(100);
    EXPECT_DOUBLE_EQ(playback.position(), playback.duration());
}

TEST_F(Playing, SeeksEitherWayInSilence) {
    Playback playback(path_);
    for (const int frame : {1400, 599, 600, 601, 1699, 0, 1500, 1499, 232, 1250}) {
        playback.seek(frame / 60.0);
        expect_frame(playback, frame);
    }
    EXPECT_TRUE(playback.take_events().empty());
}

TEST_F(Playing, LooksThroughAnyPlayersEyesBetweenTicks) {
    Playback playback(path_);
    playback.follow(playback.roster().back().id);
    playback.seek(100.5 / 60);
    playback.view(view_);
    const PlayerState& before = truths_[100].state.players.back();
    const PlayerState& after = truths_[101].state.players.back();
    const Vec3 eye =
        lerp(before.position, after.position, 0.5F) + Vec3{0, 0, (before.eye_height + after.eye_height) / 2};
    EXPECT_EQ(view_.self, before.id);
    EXPECT_LT(length(view_.eye - eye), 0.006F);
    EXPECT_EQ(playback.roster().back().name, "player-7");
}

TEST_F(Playing, DrawsNobodyBetweenTheEndsOfATeleport) {
    Playback playback(path_);
    playback.seek(240.5 / 60);
    playback.view(view_);
    ASSERT_NE(truths_[240].state.players[1].warp_count, truths_[241].state.players[1].warp_count);
    EXPECT_LT(length(view_.entities[1].position - truths_[240].state.players[1].position), 0.005F);
}

TEST_F(Playing, PlaysUpToACutOrDamage) {
    std::string bytes = read_file(path_, SIZE_MAX / 2);
    Playback cut(folder_.write("cut.replay", bytes.substr(0, bytes.size() - 100)));
    EXPECT_THAT(cut.notice(), ::testing::HasSubstr("cut short"));
    EXPECT_GE(cut.duration(), Playback(path_).duration() - 1);

    bytes[bytes.size() / 2] ^= 1;
    Playback damaged(folder_.write("damaged.replay", bytes));
    EXPECT_THAT(damaged.notice(), ::testing::HasSubstr("damaged"));
    damaged.seek(1000);
    expect_frame(damaged, static_cast<int>(std::lround(damaged.duration() * 60)));
}

TEST(RecordedWorld, LeavesOutSettingsMovesAndWaterThatThisBuildDoesNotKnow) {
    RecordedWorld world({.map_name = "pier",
                         .map_text = read_file(source_path("assets/maps/pier.map"), max_map_bytes),
                         .settings = {{"move.gravity", 9}, {"move.friction", -1}, {"move.retired", 1}},
                         .moves = "version = 99"});
    const RecordedKeyframe keyframe{.water = "another layout"};
    world.play({.splashes = {{.surface = 999}}, .devices = {{.index = 999}}}, 1, &keyframe);
    WorldView view;
    world.show(view);
    EXPECT_EQ(view.rules->tuning.move.gravity, 9);
    EXPECT_EQ(view.rules->tuning.move.friction, Tuning().move.friction);
    EXPECT_TRUE(view.water->is_still());
}

TEST(PlayingPolo, ShowsTheBallAndTheTeams) {
    const TemporaryFolder folder;
    const std::string path = folder.path("polo.replay");
    std::vector<Entity> last;
    {
        ReplayWriter writer(path, {.wait_for_disk = true});
        Tour tour("lido", {.water = {.cell = 1}}, 0);
        begin_recording(writer, tour);
        record_ticks(writer, tour, 130);
        list_entities(tour.simulation().state(), last);
        writer.finish();
    }
    Playback playback(path);
    playback.seek(playback.duration());
    WorldView view;
    playback.view(view);
    ASSERT_NE(find_by_id(view.entities, ball_id), nullptr);
    EXPECT_LT(length(centre_of_ball(view.entities.back()) - centre_of_ball(last.back())), 0.01);
    EXPECT_EQ(view.entities.front().team, 1);
}

}  // namespace
}  // namespace breakwater::testing
