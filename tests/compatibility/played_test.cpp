// What the first release's own programs left behind after a game. Those files are never edited or made again.
#include <gmock/gmock.h>

#include "client/replay/playback.h"
#include "server/modes/best_times.h"
#include "server/modes/modes.h"
#include "shared/sim/devices/device_motion.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

std::string played_path(const std::string& name) {
    return source_path("tests/compatibility/played-on-0.1.0/" + name);
}

// Race times are keyed by the text of the map, the settings and the moves, so editing any of them hides the times.
TEST(FirstRelease, ARaceTimeOnHarbourShowsWithEachBundledPreset) {
    const auto harbour = load_game_map("harbour");
    for (const auto& [preset, time] :
         {std::pair("arena", "0:16.700"), {"classic", "0:16.700"}, {"quake", "0:25.800"}}) {
        const auto times = std::make_shared<BestTimes>(played_path("records"));
        lab::VirtualMatch match({harbour, load_rules({.preset = preset}),
                                 make_mode("race", {.best_times = times, .map_hash = harbour->hash})});
        match.add_client();
        ASSERT_TRUE(match.run_until_playing());
        ASSERT_TRUE(times->wait_for_disk(60));
        match.run_for(2);
        EXPECT_EQ(match.client(0).scoreboard().headline, std::string("Record ") + time + " by bot-1") << preset;
    }
}

// The map lists a trigger_counter, the func_wall that it removes, and then two doors. A player walks up to the
// first.
TEST(FirstRelease, AReplayMovesTheRightDoorThoughACounterAndAWallComeBeforeIt) {
    Playback playback(played_path("lock.replay"));
    EXPECT_EQ(playback.notice(), "");
    playback.advance(playback.duration());
    WorldView view;
    playback.view(view);
    const std::vector<Device>& devices = view.map->level.devices;
    ASSERT_EQ(view.devices.size(), devices.size());

    std::vector<Box> moved;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const Vec3 offset = device_offset(devices[index], view.devices[index], view.rules->tuning, view.tick);
        if (view.devices[index].phase != DevicePhase::resting || offset != Vec3{}) {
            moved.push_back(devices[index].brushes.bounds().moved(offset));
        }
    }
    EXPECT_THAT(moved, ::testing::ElementsAre(Box{{6, -2, 3.75F}, {6.5F, 2, 7.75F}}));
}

}  // namespace
}  // namespace breakwater::testing
