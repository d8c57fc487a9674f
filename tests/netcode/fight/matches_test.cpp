#include <gmock/gmock.h>

#include "server/modes/modes.h"
#include "shared/brains/brains.h"
#include "shared/os/files.h"
#include "shared/script/script.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/netcode/fight/conditions.h"
#include "tests/shared/sim/fight/ring/ring.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::HasSubstr;

void expect_a_winner(const std::string& map, const RuleChoices& choices, int bots) {
    lab::VirtualMatch match({load_game_map(map), load_rules(choices), make_mode("brawl", {.round_points = 3})});
    for (int i = 0; i < bots; ++i) {
        match.add_client({.controller = make_brain("fight", 1, i), .link = poor_link});
    }
    const Client& watcher = match.client(0);
    ASSERT_TRUE(match.run_until([&] { return watcher.scoreboard().headline.ends_with("wins the brawl"); }, 1200));
    EXPECT_EQ(watcher.scoreboard().rows.at(0).detail, "2 of 2 rounds");
    EXPECT_GT(watcher.scoreboard().rows.at(0).score, 0);
    std::printf("%s after %.0f s\n", watcher.scoreboard().headline.c_str(), match.now());
    EXPECT_TRUE(match.run_until([&] { return match.server().match_finished(); }, 10));
}

TEST(Matches, BotsPlayABrawlToAWinner) {
    expect_a_winner("harbour", {}, 3);
}

TEST(Matches, BotsPlayABrawlToAWinnerInThePlane) {
    expect_a_winner("pier", {.overrides = {"game.plane=true"}}, 2);
}

TEST(Matches, AScriptFinishesTheRaceOnHarbour) {
    const std::string path = source_path("tests/netcode/fight/harbour_race.txt");
    const auto script = std::make_shared<ScriptController>(parse_script(read_file(path, max_script_bytes), path));
    lab::VirtualMatch match({load_game_map("harbour"), load_rules({}), make_mode("race")});
    match.add_client({.controller = script, .link = {.latency_ms = 150}});
    ASSERT_TRUE(match.run_until([&] { return script->finished(); }, 120));
    match.run_for(2);
    EXPECT_THAT(match.client(0).scoreboard().headline, HasSubstr("by bot-1"));
    EXPECT_EQ(match.client(0).stats().corrections, 0);
}

TEST(Matches, LandingHitsCostsTheAttackerNoCorrection) {
    std::string text = "180\n";
    for (int i = 0; i < 4; ++i) {
        text += "1 crouch\n1 crouch forward=0.5\n1 forward=0.3 a\n60\n";
    }
    lab::VirtualMatch match({parse_game_map("floor", MapText().floor().text()), load_rules({})});
    match.add_client({.controller = std::make_shared<ScriptController>(parse_script(text, "waves")),
                      .link = {.latency_ms = 150},
                      .at = Vec3{}});
    match.add_client({.link = {.latency_ms = 150}, .at = Vec3{8, 0, 0}});
    std::array<int, 2> hits_shown{};
    match.run_for(10, [&] {
        for (int i = 0; i < 2; ++i) {
            hits_shown.at(i) +=
                static_cast<int>(std::ranges::count(match.client(i).take_events(), EventKind::hit, &Event::kind));
        }
    });
    EXPECT_EQ(match.true_player(1)->fighter.health, 60);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_EQ(hits_shown, (std::array{4, 4}));
}

}  // namespace
}  // namespace breakwater::testing
