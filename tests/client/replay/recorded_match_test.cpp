// A real server's matches, recorded and then played.
#include <gmock/gmock.h>

#include "client/replay/playback.h"
#include "server/modes/modes.h"
#include "shared/replay/replay_writer.h"
#include "shared/replay/verification.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

/// Two bots of the server's own, and a spectator who notes what they are told.
class RecordedServer {
public:
    RecordedServer(MatchSetup setup, const std::string& path)
        : writer_(path, {.wait_for_disk = true}), match_(std::move(setup), {}, {.fill = 2}) {
        match_.server().set_observer(&writer_);
        match_.add_client({.options = {.spectator = true}});
    }

    void run_for(Seconds seconds) {
        match_.run_for(seconds, [this] { told.push_back(match_.client(0).status()); });
    }

    void finish() {
        match_.server().set_observer(nullptr);
        writer_.finish();
    }

    lab::VirtualMatch& match() { return match_; }

    std::vector<MatchStatus> told;  ///< After each tick.

private:
    ReplayWriter writer_;
    lab::VirtualMatch match_;
};

MatchSetup short_brawl() {
    return {parse_game_map("yard", MapText()
                                       .floor()
                                       .point_entity("info_player_start", {0, 0, 1})
                                       .point_entity("info_player_start", {4, 0, 1})
                                       .text()),
            load_rules({.overrides = {"fight.health=8"}}), make_mode("brawl", {.round_points = 50})};
}

Playback& surveyed(Playback& playback) {
    while (playback.survey()) {
    }
    return playback;
}

TEST(RecordedMatch, TheScoreAndTheClockInMidRoundAreAsASpectatorSawThemAlsoAfterASeek) {
    const TemporaryFolder folder;
    RecordedServer server(short_brawl(), folder.path("a.replay"));
    server.run_for(25);
    server.finish();
    const MatchStatus& last = server.told.back();
    ASSERT_EQ(last.phase, MatchPhase::playing);
    ASSERT_GT(last.players.front().score, 0);
    ASSERT_EQ(last.clock.kind, MatchClock::Kind::counts_down);

    Playback playback(folder.path("a.replay"));
    for (const int frame : {1490, 100, 1201, 599, 600, 601, 900, 1350}) {
        playback.seek(frame / 60.0);
        // The status takes a tick or two to reach the spectator.
        EXPECT_THAT(std::span(server.told).subspan(frame, 3), ::testing::Contains(playback.status())) << frame;
    }
    playback.advance(60);
    EXPECT_EQ(playback.status().players, last.players);
    EXPECT_EQ(playback.status().clock, last.clock);
}

TEST(RecordedMatch, EachMatchIsAChapterAndEachKnockoutAMark) {
    const TemporaryFolder folder;
    RecordedServer server(short_brawl(), folder.path("a.replay"));
    server.run_for(15);
    server.match().change_match({load_game_map("pier"), load_rules({}), make_mode("sandbox")});
    server.run_for(2);
    server.finish();

    Playback playback(folder.path("a.replay"));
    const ReplayContents& contents = surveyed(playback).contents();
    EXPECT_THAT(contents.chapters, ElementsAre(Field(&ReplayChapter::title, "brawl on yard"),
                                               Field(&ReplayChapter::title, "sandbox on pier")));
    playback.seek(landing_of(ReplayJump::next_chapter, contents, 0).value_or(0));
    EXPECT_EQ(playback.mode(), "sandbox");

    playback.seek(0);
    std::vector<Seconds> knockouts;
    while (playback.position() < playback.duration()) {
        playback.advance(1.0 / 60);
        knockouts.insert(knockouts.end(),
                         std::ranges::count(playback.take_events(), EventKind::knockout, &Event::kind),
                         playback.position());
    }
    ASSERT_FALSE(knockouts.empty());
    ASSERT_EQ(contents.marks.size(), knockouts.size());
    EXPECT_NEAR(contents.marks.back().time, knockouts.back(), 1e-6);
    EXPECT_THAT(contents.marks.front().text, ::testing::HasSubstr(" knocks out "));
}

TEST(RecordedMatch, PoloShowsItsBallTeamsBotsAndGoalsAndVerifies) {
    const TemporaryFolder folder;
    RecordedServer server({load_game_map("lido"), load_rules({.mode = "polo"}), make_mode("polo")},
                          folder.path("a.replay"));
    server.run_for(5);
    Server& live = server.match().server();
    live.queue({.kind = CommandKind::place_ball, .vector = live.map().level.goals.back().volume.bounds().centre()});
    server.run_for(1);
    const Vec3 ball = live.simulation().state().ball.value_or(BallState{}).position;
    server.finish();

    Playback playback(folder.path("a.replay"));
    const std::vector<ReplayMark>& marks = surveyed(playback).contents().marks;
    ASSERT_EQ(marks.size(), 1);
    EXPECT_EQ(marks.front().kind, ReplayMark::Kind::goal);
    EXPECT_EQ(marks.front().team, 1);
    EXPECT_NEAR(marks.front().time, 5, 0.05);

    playback.seek(60);
    WorldView view;
    playback.view(view);
    EXPECT_THAT(view.entities,
                ElementsAre(Field(&Entity::team, 1), Field(&Entity::team, 2), Field(&Entity::id, ball_id)));
    EXPECT_LT(length(centre_of_ball(view.entities.back()) - ball), 0.02F);
    EXPECT_EQ(playback.status().teams.at(0).score, 1);
    for (const SeatStatus& seat : playback.status().players) {
        EXPECT_TRUE(seat.is_bot);
        EXPECT_EQ(playback.roster().at(seat.id).name, seat.name);
    }

    BlockFile file(folder.path("a.replay"));
    const Verification verification = verify_replay(file);
    EXPECT_FALSE(verification.divergence);
    EXPECT_GE(verification.ticks, 360);
}

TEST(ReplayContents, AJumpLandsBeforeItsMarkButNeverInTheMatchBefore) {
    const ReplayContents contents{.chapters = {{0}, {100}}, .marks = {{20}, {50}, {101}}};
    EXPECT_EQ(landing_of(ReplayJump::next_mark, contents, 0), 17);
    EXPECT_EQ(landing_of(ReplayJump::next_mark, contents, 17), 47);
    EXPECT_EQ(landing_of(ReplayJump::next_mark, contents, 60), 100);
    EXPECT_EQ(landing_of(ReplayJump::next_mark, contents, 100), std::nullopt);
    EXPECT_EQ(landing_of(ReplayJump::previous_mark, contents, 52), 47);
    EXPECT_EQ(landing_of(ReplayJump::previous_mark, contents, 47.5), 17);
    EXPECT_EQ(landing_of(ReplayJump::previous_chapter, contents, 110), 100);
    EXPECT_EQ(landing_of(ReplayJump::previous_chapter, contents, 100.5), 0);
    EXPECT_EQ(landing_of(ReplayJump::previous_chapter, contents, 0.5), 0);
    EXPECT_EQ(landing_of(ReplayJump::previous_mark, {}, 5), std::nullopt);
}

}  // namespace
}  // namespace breakwater::testing
