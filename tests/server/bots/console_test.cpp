// What a host types, and what outsiders are told.
#include <gmock/gmock.h>

#include "server/admin/commands/commands.h"
#include "server/admin/config/config_file.h"
#include "server/admin/monitoring/query_responder.h"
#include "shared/link/memory_network.h"
#include "shared/text/input_error.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class BotsAtTheConsole : public ::testing::Test {
protected:
    /// Gives the reply, and then runs a few ticks.
    std::string type(std::string_view line) {
        std::string reply = run_command({game, director, bans, recording, [] {}}, line, "test");
        for (int tick = 0; tick < 3; ++tick) {
            const LiveGame::Held held = game.hold();
            held.server.tick(now += 1.0 / 60);
            held.bots.play(held.server);
        }
        return reply;
    }

    TemporaryFolder folder;
    MatchDirector director{{.map = "pier", .data_dir = folder.path()}};
    MemoryNetwork network;
    LiveGame game{network.server(), {.max_players = 6}, director.first_match(0)};
    BanList bans{folder.path("bans.toml")};
    Recording recording{game, folder.path("replays"), 1U << 20U, 0};
    Seconds now = 0;
};

TEST_F(BotsAtTheConsole, AreAddedAndRemovedAndNoneTakesTheirPlace) {
    EXPECT_THAT(type("bots"), EndsWith("no bot is playing\n"));
    EXPECT_THAT(type("bots fill 3"), EndsWith("playing: Bosun, Gull, Kelp\n"));
    EXPECT_THAT(type("bots add"), EndsWith("playing: Bosun, Gull, Kelp, Marlin\n"));
    EXPECT_EQ(type("kick Gull"), "removed Gull\n");
    EXPECT_EQ(type("bots remove \"Bosun\""), "removed Bosun\n");
    EXPECT_THAT(type("bots"), EndsWith("playing: Kelp, Marlin\n"));
    EXPECT_THAT(type("status"), AllOf(HasSubstr("2 bots"), HasSubstr("Marlin")));
    type("bots remove");
    EXPECT_THAT(type("bots"), EndsWith("playing: Kelp\n"));
    EXPECT_THAT(type("bots add 9"), HasSubstr("have room"));
    type("bots remove 2");
    EXPECT_EQ(game.hold().server.simulation().state().players.size(), 4U);
    type("bots remove all");
    EXPECT_THAT(type("bots"), EndsWith("no bot is playing\n"));
}

TEST_F(BotsAtTheConsole, SkillIsSetForAllOrForOne) {
    type("bots 2");
    EXPECT_THAT(type("bots skill Easy"), AllOf(HasSubstr("skill is easy"), EndsWith("Bosun, Gull\n")));
    EXPECT_THAT(type("bots skill hard Gull"), EndsWith("Bosun, Gull (hard)\n"));
}

TEST_F(BotsAtTheConsole, AMistakeIsNamed) {
    type("bots 1");
    for (const auto& [line, cause] :
         std::vector<std::pair<std::string, std::string>>{{"bots dance", "add, remove, fill, skill"},
                                                          {"bots add 65", "from 1 to 64"},
                                                          {"bots add 1.5", "whole number"},
                                                          {"bots fill", "from 0 to 64"},
                                                          {"bots remove Ann", "no bot 'Ann'"},
                                                          {"bots skill brutal", "easy, normal, hard"},
                                                          {"bots skill hard Ann", "no bot 'Ann'"},
                                                          {"ban Bosun", "Bosun is a bot"}}) {
        EXPECT_THAT(type(line), AllOf(StartsWith("error: "), HasSubstr(cause))) << line;
    }
    EXPECT_THAT(type("bots"), EndsWith("playing: Bosun\n"));
}

TEST_F(BotsAtTheConsole, TheDummyTakesTheirPlaceForTrainingAlone) {
    type("bots 2");
    type("mode training");
    EXPECT_THAT(type("bots"), EndsWith("playing: Dummy\n"));
    EXPECT_THAT(type("kick Dummy"), HasSubstr("belongs to the mode"));
    type("mode brawl");
    EXPECT_THAT(type("bots"), EndsWith("playing: Bosun, Gull\n"));
}

TEST_F(BotsAtTheConsole, AQueryCountsThemAsPlayersAndAsBots) {
    type("bots 2");
    const Status status = status_of(game.hold(), now);
    QueryResponder responder;
    const auto ask = [&](const a2s::QueryRequest& request) {
        return responder.answer({loopback_address, 4000}, a2s::encode_request(request), status, now).at(0);
    };
    const std::uint32_t challenge = a2s::decode_challenge(ask({})).value_or(0);
    const a2s::ServerInfo info = a2s::decode_info(ask({a2s::Query::info, challenge})).value_or(a2s::ServerInfo{});
    EXPECT_EQ(std::pair(info.players, info.bots), std::pair(2, 2));
    EXPECT_THAT(ask({a2s::Query::players, challenge}), HasSubstr("Gull"));
    // Bots must not count here, as these figures decide when a server is deserted.
    EXPECT_TRUE(status.players.empty());
    EXPECT_EQ(status.counters.joins, 0);
}

TEST(BotConfig, HasKeysWithLimits) {
    const Config config = parse_config("bots = 6\nextra_bots = 1\nbot_skill = \"Hard\"", "server.toml");
    EXPECT_EQ(std::tie(config.bots, config.extra_bots, config.bot_skill), std::tuple(6, 1, "hard"));
    EXPECT_THAT([] { parse_config("bots = 65", "server.toml"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("from 0 to 64")));
    EXPECT_THAT([] { parse_config("bot_skill = \"brutal\"", "server.toml"); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("easy, normal, hard")));
}

}  // namespace
}  // namespace breakwater::testing
