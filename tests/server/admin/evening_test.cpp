// From one match to the next: the rotation, votes, and the console's commands for a match.
#include <gmock/gmock.h>

#include <list>
#include <nlohmann/json.hpp>

#include "client/prediction/client.h"
#include "server/admin/commands/commands.h"
#include "shared/link/memory_network.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class Idle final : public Controller {
public:
    Controls next(const Situation& /*situation*/) override { return {}; }
};

/// A server as its program runs it, but in virtual time, with Ann and Bo on it.
class Evening : public ::testing::Test {
protected:
    /// One fall decides a brawl.
    void open(Config config) {
        config.data_dir = folder.path();
        config.round_points = 0;
        config.match_rounds = 1;
        director.emplace(config);
        game.emplace(network.server(), ServerOptions{}, director->first_match(0));
        recording.emplace(*game, folder.path("replays"), 1U << 20U, 0);
        for (const char* name : {"ann", "bo"}) {
            guests.emplace_back(network.connect(), idle, ClientOptions{.name = name});
            play(0.5);
        }
    }

    void open_with_votes(Config config) {
        config.votes = true;
        open(config);
    }

    void play(Seconds seconds) {
        for (const Seconds end = now + seconds; now < end; now += 1.0 / 60) {
            game->hold().server.tick(now);
            for (Client& guest : guests) {
                guest.update(now);
            }
            director->update(*game, now);
        }
    }

    void decide_the_brawl() {
        play(3.5);
        game->hold().server.queue({CommandKind::place, guests.back().id(), {50, 0, -1000}});
        play(0.5);
        ASSERT_EQ(status().phase, MatchPhase::results);
    }

    /// Both vote for the option with this label, and the results run out.
    void vote_for(const std::string& label) {
        const std::vector<PollOption> options = status().poll.options;
        const auto option = std::ranges::find(options, label, &PollOption::label);
        ASSERT_NE(option, options.end()) << label;
        for (Client& guest : guests) {
            guest.wish({Wish::Kind::vote, static_cast<std::uint8_t>(option - options.begin())});
        }
        play(6.5);
    }

    std::string type(std::string_view line) {
        return run_command({*game, *director, bans, *recording, [] {}}, line, "test");
    }

    bool is_2d() { return game->hold().server.latest_tuning().plane; }

    bool is_2d_after(std::string_view line) {
        EXPECT_THAT(type(line), ::testing::Not(StartsWith("error")));
        play(0.1);
        return is_2d();
    }

    std::string ring(const std::string& name) {
        return folder.write(name + ".map", testing::MapText().floor(20).spawn({-9, 0, 0}).spawn({9, 0, 0}).text());
    }

    [[nodiscard]] std::vector<RotationEntry> three_rings() {
        return {{ring("one")}, {ring("two")}, {ring("three")}};
    }
    [[nodiscard]] const MatchStatus& status() const { return guests.front().status(); }
    [[nodiscard]] std::string map() { return game->hold().server.map().name; }

    testing::TemporaryFolder folder;
    MemoryNetwork network;
    std::optional<MatchDirector> director;
    std::optional<LiveGame> game;
    BanList bans{folder.path("bans.toml")};
    std::optional<Recording> recording;
    Idle idle;
    std::list<Client> guests;
    Seconds now = 0;
};

TEST_F(Evening, ARotationKeepsItsOrderWithVotesOff) {
    open({.mode = "brawl", .rotation = three_rings()});
    decide_the_brawl();
    EXPECT_TRUE(status().poll.options.empty());
    guests.front().wish({Wish::Kind::vote, 0});
    play(8);
    EXPECT_EQ(map(), "two");
}

TEST_F(Evening, AVoteChoosesARematchOrAnEntryOfTheRotationWhichGoesOnFromThere) {
    open_with_votes({.mode = "brawl", .rotation = three_rings()});
    decide_the_brawl();
    EXPECT_THAT(status().poll.options,
                ElementsAre(PollOption{"Rematch", "one", "brawl"}, PollOption{"Brawl on two", "two", "brawl"},
                            PollOption{"Brawl on three", "three", "brawl"}));
    vote_for("Rematch");
    EXPECT_EQ(map(), "one");
    decide_the_brawl();
    vote_for("Brawl on three");
    EXPECT_EQ(map(), "three");
    decide_the_brawl();
    play(20);
    EXPECT_EQ(map(), "one") << "nobody voted";
    EXPECT_EQ(status().tally.at(0), (TallyRow{"ann", 3, 3}));
}

TEST_F(Evening, WithNoRotationAVoteOffersTheCatalogueAndTurnsTheSideViewOnForItsMaps) {
    open_with_votes({.map = ring("one"), .mode = "brawl"});
    decide_the_brawl();
    EXPECT_EQ(status().poll.options.size(), max_poll_options);
    vote_for("Water polo on Lido, side on");
    EXPECT_EQ(type("mode"), "playing polo on lido_side\nmodes: sandbox, brawl, race, polo, training, tutorial\n");
    EXPECT_TRUE(is_2d());
    EXPECT_TRUE(is_2d_after("restart"));
    EXPECT_FALSE(is_2d_after("map rafts brawl")) << "the vote was for one map";
}

TEST_F(Evening, AVoteForA3dMapOverridesTheHosts2dUntilTheHostSetsItAgain) {
    open_with_votes({.map = ring("one"), .mode = "brawl", .flag_settings = {"game.plane=true"}});
    decide_the_brawl();
    vote_for("Brawl on Rafts");
    EXPECT_FALSE(is_2d());
    type("set game.plane true");
    EXPECT_TRUE(is_2d_after("restart"));
}

TEST_F(Evening, LidoSideIs2dHoweverItIsChosenAndPierIsNot) {
    open({.rotation = {{"lido_side", "polo"}, {"pier", "brawl"}}});
    EXPECT_TRUE(is_2d());
    EXPECT_FALSE(is_2d_after("map pier brawl"));
    EXPECT_TRUE(is_2d_after("map lido_side"));
    type("set game.plane false");
    EXPECT_FALSE(is_2d_after("restart"));
}

TEST_F(Evening, AFlagOrAPresetOfTheHostsKeepsLidoSideIn3d) {
    const auto starts_in_2d = [this](const std::string& preset, std::vector<std::string> flags) {
        Config config{.map = "lido_side"};
        config.data_dir = folder.path();
        config.preset = preset;
        config.flag_settings = std::move(flags);
        return MatchDirector(config).first_match(0).rules.tuning.plane;
    };
    EXPECT_TRUE(starts_in_2d("arena", {}));
    EXPECT_FALSE(starts_in_2d("arena", {"game.plane=false"}));
    EXPECT_FALSE(starts_in_2d(folder.write("own.toml", "game.plane = false\n"), {}));
}

TEST(Candidates, FromTheCatalogueTakeTurnsAndEachLoadsAndHasAWinner) {
    std::map<std::string, RotationEntry> offered;
    for (std::size_t played = 0; played < 3; ++played) {
        for (const Candidate& candidate : catalogue_candidates({"pier", "brawl"}, played)) {
            offered[candidate.option.map] = candidate.entry;
        }
    }
    EXPECT_GT(offered.size(), max_poll_options);
    for (const auto& [name, entry] : offered) {
        EXPECT_NO_THROW(check_map_for_mode(entry.mode, *load_game_map(entry.map))) << name;
        EXPECT_TRUE(has_winner(entry.mode, {.race_together = entry.race_together})) << name;
    }
}

TEST_F(Evening, TheConsoleSetsRulesForTheNextMatchMovesPlayersAndEndsTheWarmUp) {
    open({.map = ring("one"), .mode = "brawl"});
    EXPECT_EQ(type("start"), "error: no ready check is running\n");
    EXPECT_EQ(type("team ann blue"), "error: this match has no teams\n");
    EXPECT_THAT(type("rule round_seconds 5"), HasSubstr("must be a whole number from 10 to 3600"));
    EXPECT_THAT(type("rule teems true"), HasSubstr("did you mean 'teams'"));
    EXPECT_THAT(type("rule port 1"), StartsWith("error: unknown rule"));
    EXPECT_THAT(type("rule round_seconds"), StartsWith("round_seconds = 120 "));
    for (const char* line : {"rule teams true", "RULE Ready-Check=TRUE", "rule round_seconds 45"}) {
        EXPECT_THAT(type(line), HasSubstr("from the next map"));
    }
    type("restart");
    play(1);
    guests.emplace_back(network.connect(), idle, ClientOptions{.name = "cy"});
    play(1);
    EXPECT_EQ(type("team bo blue"), "error: bo is the last of their team\n");
    EXPECT_EQ(type("team cy 2"), "cy plays for Orange\n");
    EXPECT_THAT(type("team cy red"), HasSubstr("choose one of blue, orange"));
    type("start");
    play(1);
    EXPECT_EQ(status().phase, MatchPhase::countdown);
    EXPECT_EQ(status().clock.tick, 45 * 60);
}

TEST_F(Evening, ASpectatorCanBeKickedAndBanned) {
    open({.map = ring("one")});
    for (Client& guest : guests) {
        guest.wish({Wish::Kind::watch, 1});
    }
    play(0.5);
    ASSERT_EQ(status().spectators.size(), 2U);
    EXPECT_EQ(type("kick \"ann\""), "kicked ann\n");
    EXPECT_THAT(type("ban \"bo\""), StartsWith("banned"));
    play(0.5);
    EXPECT_THAT(guests.front().end_reason(), HasSubstr("kicked"));
    EXPECT_THAT(guests.back().end_reason(), HasSubstr("banned"));
}

TEST_F(Evening, PoloIsRefusedOnAMapWithNoBallAndHasItsTeamsAndBallInTheStats) {
    open({.map = ring("one")});
    EXPECT_THAT(type("mode polo"), StartsWith("error: polo cannot be played on 'one': the map lacks a ball"));
    EXPECT_EQ(type("map lido polo"), "playing polo on lido\n");
    play(1);
    const LiveGame::Held held = game->hold();
    const auto stats =
        nlohmann::json::parse(stats_json(held.times, held.server.players(), match_figures(held.server)));
    EXPECT_EQ(stats["teams"],
              nlohmann::json::parse(R"([{"name": "Blue", "score": 0}, {"name": "Orange", "score": 0}])"));
    EXPECT_EQ(stats["ball"][2], held.server.map().level.ball->z);
    EXPECT_EQ(stats["players"][1]["score"], 0);
}

}  // namespace
}  // namespace breakwater
