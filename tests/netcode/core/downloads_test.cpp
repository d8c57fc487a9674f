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
