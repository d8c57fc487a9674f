#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

MatchSetup yard_with_comment(const std::string& comment, const std::vector<std::string>& settings = {}) {
    return {parse_game_map("yard", "// " + comment + "\n" + yard().text()), load_rules({.overrides = settings})};
}

TEST(Downloads, AClientWaitsForAMapThatTakesLongerToCompressThanItWouldBearSilence) {
    VirtualMatch match(yard_with_comment(std::string(11 << 20, 'a'), {"server.tick_rate=20"}));
    match.add_client({.has_map = false});
    EXPECT_TRUE(match.run_until_playing(12)) << match.client(0).end_reason();
    EXPECT_GT(match.now(), 8.5);
}

TEST(Downloads, AClientWaitsItsTurnToStartForLongerThanItWouldBearSilence) {
    // A client's start lists every crate, so few starts fit in a tick. After a change of map, no news of joins
    // breaks the silence for those who wait.
    MapText map = MapText().floor(200).spawn({-100, -100, 0});
    for (int row = 0; row < 32; ++row) {
        for (int column = 0; column < 32; ++column) {
            map.point_entity("item_crate", {static_cast<float>(row * 3), static_cast<float>(column * 3), 0.6F});
        }
    }
    const std::vector<std::string> settings = {"server.tick_rate=20", "game.solid_players=false"};
    VirtualMatch match(match_on(yard(), settings), {.max_players = 640});
    for (int i = 0; i < 640; ++i) {
        match.add_client({.options = {.simulate = false}});
    }
    ASSERT_TRUE(match.run_until_playing(15));
    match.change_match(match_on(map, settings));
    match.run_for(8.5);
    EXPECT_FALSE(match.run_until_playing(0));
    EXPECT_TRUE(match.run_until_playing(6));
}

TEST(Downloads, MoreClientsThanOneTickCanServeTakeTurns) {
    std::string noise(1 << 20, ' ');
    Random random(1);
    std::ranges::generate(noise, [&] { return static_cast<char>('0' + random.below(64)); });
    VirtualMatch match(yard_with_comment(noise));
    constexpr int clients = 14;
    for (int i = 0; i < clients; ++i) {
        match.add_client({.has_map = false});
    }
    ASSERT_TRUE(match.run_until([&] { return match.client(0).download_progress() > 0.1F; }, 5));
    for (int i = 0; i < clients; ++i) {
        EXPECT_GT(match.client(i).download_progress(), 0.05F) << i;
    }
}

}  // namespace
}  // namespace breakwater
