// The replays of each release must play whatever the rules have become. They need not verify.
#include <gmock/gmock.h>

#include <set>

#include "client/replay/playback.h"
#include "shared/replay/replay_block.h"
#include "tests/compatibility/kept_files.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;

WorldView view_of(Playback& playback) {
    WorldView view;
    playback.view(view);
    return view;
}

std::set<EventKind> kinds_of(const std::vector<Event>& events) {
    std::set<EventKind> kinds;
    for (const Event& event : events) {
        kinds.insert(event.kind);
    }
    return kinds;
}

TEST(FirstRelease, AReplayOfADive) {
    Playback playback(kept_path("dive.replay"));
    EXPECT_EQ(playback.notice(), "");
    playback.advance(playback.duration());
    const WorldView view = view_of(playback);
    EXPECT_EQ(view.map->name, "pier");
    EXPECT_EQ(view.tick, 180);
    EXPECT_EQ(playback.roster().at(0).name, "bot-1");
    EXPECT_LT(length(view.entities.at(0).position - Vec3{0, 0, -3.35F}), 0.01F);
    EXPECT_FALSE(view.water->is_still());
    EXPECT_TRUE(kinds_of(playback.take_events()).contains(EventKind::splash));
}

TEST(FirstRelease, AReplayOfARaceAndThenAnotherMatch) {
    Playback playback(kept_path("race.replay"));
    EXPECT_EQ(playback.notice(), "");
    EXPECT_EQ(view_of(playback).rules->tuning.move.gravity, 22.5F);

    for (int step = 0; step < 16; ++step) {
        playback.advance(0.25);
    }
    const WorldView race = view_of(playback);
    EXPECT_EQ(playback.mode(), "race");
    EXPECT_EQ(race.map->text, kept_text("slipway.map"));
    EXPECT_EQ(race.rules->moves.moves.at(1).name, "poke");
    EXPECT_EQ(race.rules->tuning.move.gravity, 12);
    EXPECT_NE(race.devices.at(2).phase, DevicePhase::resting);
    EXPECT_EQ(race.entities.at(0).stance, Stance::swim);
    EXPECT_EQ(race.entities.at(0).health, 99);
    EXPECT_EQ(race.entities.back().size, (Vec3{1.5F, 1.5F, 1.5F}));
    EXPECT_THAT(playback.roster(), ElementsAre(FieldsAre(0, "bot-1"), FieldsAre(1, "bot-2")));
    const std::vector<ChatLine> chat = playback.take_chat();
    EXPECT_THAT(
        chat, ::testing::Contains(FieldsAre("", "bot-1 finished in 0:00.280 (14 ticks), a new record", 0, false)));
    EXPECT_THAT(chat, ::testing::Contains(FieldsAre("", "Welcome, Zoë", 0, false)));
    using enum EventKind;
    EXPECT_THAT(kinds_of(playback.take_events()), ::testing::IsSupersetOf({footstep, splash, checkpoint, spawn}));

    playback.advance(playback.duration());
    const WorldView last = view_of(playback);
    EXPECT_EQ(playback.mode(), "sandbox");
    EXPECT_EQ(last.map->name, "pier");
    EXPECT_EQ(last.tick, 284);
    EXPECT_LT(length(last.entities.at(0).position - Vec3{-14, 0, 0}), 0.01F);
    EXPECT_LT(length(last.entities.at(1).position - Vec3{-9, 0, 0}), 0.01F);
}

// Playback skips a keyframe that it cannot read, so no other test would notice.
TEST(FirstRelease, TheWaterOfAKeyframe) {
    BlockFile file(kept_path("race.replay"));
    const RecordedMatch match = read_replay_block(file, 0).match.value();
    const auto map = parse_game_map(match.map_name, match.map_text);
    bool saw_waves = false;
    for (std::size_t number = 1; file.label(number).kind != BlockKind::match; ++number) {
        if (const std::optional<RecordedKeyframe> keyframe = read_replay_block(file, number).keyframe) {
            Water water(map->level, tuning_from(keyframe->settings));
            EXPECT_TRUE(water.load_keyframe(keyframe->water));
            saw_waves = saw_waves || !water.is_still();
        }
    }
    EXPECT_TRUE(saw_waves);
}

template <class Kind>
void expect_numbered_from(int first, std::initializer_list<Kind> kinds) {
    for (int number = first; const Kind kind : kinds) {
        EXPECT_EQ(static_cast<int>(kind), number++);
    }
}

TEST(FirstRelease, TheNumbersOfEvents) {
    using enum EventKind;
    expect_numbered_from(0, {footstep, jump, land, splash, teleport, jump_pad, rail_grab, crate_drop, move_start,
                             hit, block, hurt, knockout, ring_out, checkpoint, spawn});
}

TEST(FirstRelease, TheNumbersOfCommands) {
    using enum CommandKind;
    expect_numbered_from(0, {join, leave, respawn, place, shove, freeze, unfreeze, lapse_presses, face_opponents});
}

TEST(SecondRelease, AReplaysChaptersAndMarks) {
    Playback playback(second_release_path("polo.replay"));
    EXPECT_EQ(playback.notice(), "");
    while (playback.survey()) {
    }
    const auto at = [](Seconds time) { return ::testing::DoubleNear(time, 0.2); };
    EXPECT_THAT(playback.contents().chapters,
                ElementsAre(FieldsAre(0, "polo on basin"), FieldsAre(at(13.5), "brawl on basin")));
    using enum ReplayMark::Kind;
    EXPECT_THAT(playback.contents().marks, ElementsAre(FieldsAre(at(4), goal, 1, "bot-1 scores"),
                                                       FieldsAre(at(5.7), knockout, 0, "bot-2 is out"),
                                                       FieldsAre(at(18.9), knockout, 0, "bot-1 is out"),
                                                       FieldsAre(at(18.9), knockout, 0, "bot-2 is out")));
}

TEST(SecondRelease, AReplayOfWaterPolo) {
    Playback playback(second_release_path("polo.replay"));
    for (int step = 0; step < 52; ++step) {
        playback.advance(0.25);
    }
    const WorldView view = view_of(playback);
    EXPECT_EQ(playback.mode(), "polo");
    EXPECT_EQ(view.rules->tuning.ball.bounce, 0.5F);
    EXPECT_TRUE(view.rules->moves.moves.at(0).grab);
    EXPECT_EQ(std::tuple(view.entities.at(0).team, view.entities.at(1).team), std::tuple(1, 2));
    EXPECT_EQ(std::tuple(view.entities.back().id, view.entities.back().size),
              std::tuple(ball_id, Vec3{1.5F, 1.5F, 1.5F}));
    EXPECT_THAT(kinds_of(playback.take_events()),
                ::testing::IsSupersetOf({EventKind::ball_bounce, EventKind::goal}));

    const MatchStatus& status = playback.status();
    EXPECT_EQ(std::tuple(status.phase, status.winning_team), std::tuple(MatchPhase::results, 1));
    EXPECT_THAT(status.teams, ElementsAre(FieldsAre("Blue", 1, 0), FieldsAre("Orange", 0, 0)));
    EXPECT_EQ(status.poll.options.at(0).label, "Rematch");
}

TEST(SecondRelease, TheNumbersOfEventsAndCommands) {
    {
        using enum EventKind;
        expect_numbered_from(16, {thrown, ball_strike, ball_bounce, goal});
    }
    using enum CommandKind;
    expect_numbered_from(9, {set_team, protect, reset_ball, place_ball, shove_ball, face_start});
}

TEST(SecondRelease, TheNumbersInAStatus) {
    {
        using enum MatchPhase;
        expect_numbered_from(0, {free_play, warm_up, countdown, playing, interlude, results});
    }
    {
        using enum MatchClock::Kind;
        expect_numbered_from(0, {hidden, counts_down, counts_up, stopped});
    }
    expect_numbered_from(0, {FigureColumn::Unit::count, FigureColumn::Unit::milliseconds});
    using enum Highlight::Kind;
    expect_numbered_from(0, {start, knockout, ring_out, round_won, goal, finish, record, match_won});
}

}  // namespace
}  // namespace breakwater::testing
