#include "tests/lab/commands.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "shared/os/files.h"
#include "shared/text/input_error.h"
#include "tests/support/paths.h"

namespace breakwater::lab {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

constexpr std::string_view two_players = R"(
map = "pier"
seconds = 6
network = { latency_ms = 100, jitter_ms = 20, loss = 0.1 }
[[client]]
behaviour = "fight"
[[client]]
behaviour = "swim"
join_at = 1
[[event]]
at = 4
client = 1
shove = [0, 0, 5]
)";

class LabCommands : public ::testing::Test {
protected:
    int run(std::string_view scenario, RunOptions options = {}) {
        options.scenarios = {folder_.write("a.toml", scenario)};
        out_.str("");
        return run_command(options, out_);
    }

    std::string contents(std::string_view name) const { return read_file(folder_.path(name), 1U << 24U); }

    testing::TemporaryFolder folder_;
    std::ostringstream out_;
};

TEST_F(LabCommands, TheSameSeedGivesTheSameBytes) {
    const auto bytes_with = [&](std::uint64_t seed, const std::string& replay) {
        run(two_players, {.seed = seed, .record = folder_.path(replay), .outputs = {true, folder_.path("r.html")}});
        return std::vector{out_.str(), contents("r.html"), contents(replay)};
    };
    const std::vector<std::string> first = bytes_with(7, "1.replay");
    EXPECT_TRUE(first == bytes_with(7, "2.replay"));
    EXPECT_NE(first[0], bytes_with(8, "3.replay")[0]);
}

TEST_F(LabCommands, JsonHasTheClientsInOrderAndTheServer) {
    EXPECT_EQ(run(two_players, {.outputs = {.json = true}}), 0);
    const auto json = nlohmann::json::parse(out_.str());
    EXPECT_EQ(json.at("clients").at(1).at("name"), "bot-2");
    EXPECT_TRUE(json.at("clients").at(1).at("first_mismatch").at("field").is_string());
    EXPECT_EQ(json.at("server").at("ticks"), 360);
    EXPECT_EQ(json.at("server").at("players").size(), 2);
}

TEST_F(LabCommands, APoloScenarioGivesTheTeamsTheBallAndItsMeasures) {
    const std::string polo = R"(
map = "lido"
mode = "polo"
seconds = 7
bots = 2
set = { "water.cell" = 1 }
[[client]]
[[event]]
at = 6
place_ball = [0, 0, 8]
[[event]]
at = 6
shove_ball = [0, 5, 0]
)";
    EXPECT_EQ(run(polo, {.outputs = {.json = true}}), 0);
    const auto json = nlohmann::json::parse(out_.str());
    EXPECT_EQ(json.at("server").at("teams").size(), 2);
    EXPECT_EQ(json.at("server").at("players").size(), 2);
    EXPECT_NEAR(json.at("server").at("ball").at(1), 4.4, 0.5);
    EXPECT_GE(json.at("clients").at(0).at("ball_corrections"), 1);
    EXPECT_LT(json.at("clients").at(0).at("ball_error_m"), 0.05);
}

TEST_F(LabCommands, APoloScenarioThatOutlastsItsMatchCountsEveryGoal) {
    std::string polo =
        "map = 'lido'\nmode = 'polo'\nseconds = 78\nset = { 'water.cell' = 1 }\n"
        "[[client]]\n[[client]]\n";
    // The first goal is in the warm-up. The next five win a match, and the last is in the match after it.
    for (const int second : {0, 6, 17, 28, 39, 50, 76}) {
        polo += "[[event]]\nat = " + std::to_string(second) + "\nplace_ball = [21, 0, 1]\n";
    }
    EXPECT_EQ(run(polo, {.outputs = {.json = true}}), 0);
    const auto json = nlohmann::json::parse(out_.str());
    EXPECT_EQ(json.at("server").at("teams").at(0).at("score"), 6);
    EXPECT_EQ(json.at("polo").at(0).at("goals"), nlohmann::json({6, 0}));
    EXPECT_NEAR(json.at("polo").at(0).at("longest_rest_s"), 8, 1) << "from the last kick-off to its goal";
}

TEST_F(LabCommands, AScenarioIsRefusedWhatItsMapOrModeLacks) {
    for (const auto& [lines, cause] :
         {std::pair("mode = 'polo'", "item_ball"),
          {"teams = true", "teams play brawl or polo"},
          {"event = [{at = 1, shove_ball = [1, 0, 0]}]", "needs a map with an item_ball"}}) {
        const std::string scenario = std::string("seconds = 2\n") + lines + "\n[[client]]\n";
        EXPECT_THAT([&] { run(scenario); }, ThrowsMessage<InputError>(HasSubstr(cause)));
    }
}

TEST_F(LabCommands, SeveralSeedsAreMeasuredTogether) {
    const auto first_client = [&](std::uint64_t seed, int seeds) {
        run(two_players, {.seed = seed, .outputs = {.json = true}, .seeds = seeds});
        return nlohmann::json::parse(out_.str()).at("clients").at(0);
    };
    const auto both = first_client(7, 2);
    const std::array each{first_client(7, 1), first_client(8, 1)};
    for (const char* count : {"ticks", "presses", "corrections", "hits_taken"}) {
        EXPECT_EQ(both.at(count), each[0].at(count).get<int>() + each[1].at(count).get<int>()) << count;
    }
    EXPECT_THAT([&] { run(two_players, {.seeds = 2, .ticks = folder_.path("t.csv")}); },
                ThrowsMessage<InputError>(HasSubstr("one seed")));
}

TEST_F(LabCommands, TicksListsWhereEachClientDrewEachPlayer) {
    run("seconds = 4\n[[client]]\nat = [-14, 18, 0]\n[[client]]\nat = [-12, 18, 0]",
        {.ticks = folder_.path("t.csv")});
    const std::string csv = contents("t.csv");
    EXPECT_THAT(csv, ::testing::StartsWith("client,tick,player,kind,x,y,z\n"));
    for (const char* row :
         {"0,200,0,true,-14.0", "0,200,0,predicted,-14.0", "0,200,1,drawn,-12.0", "1,200,0,drawn,-14.0"}) {
        EXPECT_THAT(csv, HasSubstr(row));
    }
    EXPECT_THAT(csv, Not(HasSubstr("0,200,1,predicted")));
}

TEST_F(LabCommands, ARecordedBrawlWithNeighboursVerifies) {
    const std::string duel = read_file(testing::source_path("tests/scenarios/duel.toml"), 1U << 16U);
    run(duel, {.record = folder_.path("a.replay")});
    EXPECT_EQ(verify_command(folder_.path("a.replay"), out_), 0);
}

TEST_F(LabCommands, ARecordedRunVerifies) {
    const std::string changing = std::string(two_players) + "[[event]]\nat = 2\nset = { move.gravity = 9 }";
    run(changing, {.record = folder_.path("a.replay")});
    EXPECT_EQ(verify_command(folder_.path("a.replay"), out_), 0);
    EXPECT_THAT(out_.str(), HasSubstr("360 ticks verified"));

    const std::string whole = contents("a.replay");
    EXPECT_EQ(verify_command(folder_.write("cut.replay", whole.substr(0, whole.size() - 100)), out_), 0);
    EXPECT_THAT(out_.str(), HasSubstr("cut short"));
}

TEST_F(LabCommands, ARunFullOfLateInputsVerifies) {
    EXPECT_EQ(
        run("map = 'pier'\nseconds = 20\nnetwork = { latency_ms = 60, burst_loss = 0.2 }\n"
            "[[client]]\nbehaviour = 'fight'\n[[client]]\nbehaviour = 'fight'\n[expect]\nmin_missed_inputs = 10",
            {.record = folder_.path("a.replay")}),
        0);
    EXPECT_EQ(verify_command(folder_.path("a.replay"), out_), 0);
}

TEST_F(LabCommands, AFailedExpectationIsInEveryOutputAndTextStaysText) {
    const std::string scenario =
        "description = '<script>&'\n" + std::string(two_players) + "[expect]\nexact_within_s = 0.01\n";
    EXPECT_EQ(run(scenario, {.outputs = {.report = folder_.path("r.html"), .junit = folder_.path("r.xml")}}), 1);
    EXPECT_THAT(out_.str(), HasSubstr("failed: bot-2: exact_within_s"));
    EXPECT_THAT(contents("r.xml"), HasSubstr("name=\"bot-2 exact_within_s\">\n      <failure"));
    EXPECT_THAT(contents("r.html"),
                ::testing::AllOf(HasSubstr("FAIL"), HasSubstr("<svg"), Not(HasSubstr("<script")),
                                 Not(HasSubstr("http")), Not(HasSubstr("nan"))));
}

TEST_F(LabCommands, AClientThatCannotJoinOrIsDroppedFailsAndOneThatLeavesDoesNot) {
    const std::string start = "map = 'pier'\nseconds = 20\n[[client]]\n";
    EXPECT_EQ(run(start + "network.loss = 1", {.outputs = {.report = folder_.path("r.html")}}), 1);
    EXPECT_THAT(contents("r.html"), Not(HasSubstr("nan")));
    EXPECT_EQ(run(start + "[[event]]\nat = 1\nclient = 0\nblackout = 19"), 1);
    EXPECT_EQ(run(start + "[[event]]\nat = 1\nclient = 0\nleave = true"), 0);
}

TEST_F(LabCommands, ASweepPlaysEachCell) {
    const SweepOptions options{
        folder_.write("a.toml", two_players), {0, 200}, {0, 0.1, 0.2}, {true, folder_.path("r.html")}};
    EXPECT_EQ(sweep_command(options, out_), 0);
    const auto cells = nlohmann::json::parse(out_.str()).at("cells");
    ASSERT_EQ(cells.size(), 6);
    EXPECT_LT(cells[0].at("clients")[0].at("rtt_ms"), 100);
    EXPECT_GT(cells[3].at("clients")[0].at("rtt_ms"), 190);
    EXPECT_LT(cells[2].at("clients")[0].at("snapshots"), cells[0].at("clients")[0].at("snapshots"));
    EXPECT_THAT(contents("r.html"), HasSubstr("Corrections per 1,000 ticks"));
}

TEST_F(LabCommands, AMistakeInAScenarioNamesItsLineAndWhatWouldBeRight) {
    const std::vector<std::array<std::string, 3>> mistakes{
        {"[[client]]\nbehavior = 'swim'", "a.toml:3:", "behaviour"},
        {"[[client]]\nscript = 'absent.txt'", "a.toml:3:", "absent.txt"},
        {"[[client]]\n[network]\nloss = 5", "a.toml:4:", "0 to 1"},
        {"network = 'modem'\n[[client]]", "a.toml:2:", "satellite"},
        {"[[client]]\n[client.set]\n'move.frction' = 5", "a.toml:4:", "move.friction"},
        {"[[client]]\n[expect]\nmax_correction = 0", "a.toml:4:", "max_corrections"},
        {"[[client]]\n[[event]]\nat = 1\nclient = 1\nstall = 1", "a.toml:5:", "0 to 0"},
        {"[[client]]\n[[event]]\nat = 9\nstall_server = 1", "a.toml:4:", "0 to 5"},
        {"[[client]]\n[[event]]\nat = 1", "a.toml:3:", "exactly one of"},
        {"[[client]]\n[[event]]\nat = 1\nset.water.cell = 1", "a.toml:5:", "under [set]"},
        {"map = 'absent.map'\n[[client]]", "a.toml:2:", "absent.map"},
        {"version = 2\n[[client]]", "a.toml:2:", "version"},
        {"", "a.toml:1:", "[[client]]"},
    };
    for (const auto& mistake : mistakes) {
        EXPECT_THAT([&] { run("seconds = 5\n" + mistake[0]); },
                    ThrowsMessage<InputError>(::testing::AllOf(HasSubstr(mistake[1]), HasSubstr(mistake[2]))));
    }
}

}  // namespace
}  // namespace breakwater::lab
