// The replays of the first release must play whatever the rules have become. They need not verify.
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
void expect_numbered_from_zero(std::initializer_list<Kind> kinds) {
    for (int number = 0; const Kind kind : kinds) {
        EXPECT_EQ(static_cast<int>(kind), number++);
    }
}

TEST(FirstRelease, TheNumbersOfEvents) {
    using enum EventKind;
    expect_numbered_from_zero({footstep, jump, land, splash, teleport, jump_pad, rail_grab, crate_drop, move_start,
                               hit, block, hurt, knockout, ring_out, checkpoint, spawn});
}

TEST(FirstRelease, TheNumbersOfCommands) {
    using enum CommandKind;
    expect_numbered_from_zero(
        {join, leave, respawn, place, shove, freeze, unfreeze, lapse_presses, face_opponents});
}

}  // namespace
}  // namespace breakwater::testing
