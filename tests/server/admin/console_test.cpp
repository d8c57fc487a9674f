// The console's commands, on a server in virtual time.
#include <gmock/gmock.h>

#include <filesystem>

#include "server/admin/commands/commands.h"
#include "server/admin/config/config_file.h"
#include "shared/link/memory_network.h"
#include "shared/math/random.h"
#include "shared/os/clock.h"
#include "shared/os/program.h"
#include "shared/replay/block_file.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// Makes a temporary folder the current one, and one inside it the home folder.
class AwayFromHome {
public:
    explicit AwayFromHome(const testing::TemporaryFolder& folder) {
        ::setenv("HOME", folder.path("home").c_str(), 1);
        std::filesystem::current_path(folder.path());
    }

    ~AwayFromHome() {
        ::setenv("HOME", old_home_.c_str(), 1);
        std::filesystem::current_path(old_folder_);
    }

    AwayFromHome(const AwayFromHome&) = delete;
    AwayFromHome& operator=(const AwayFromHome&) = delete;

private:
    std::string old_home_ = home_folder();
    std::filesystem::path old_folder_ = std::filesystem::current_path();
};

class AtTheConsole : public ::testing::Test {
protected:
    static constexpr std::uint64_t file_cap = 40'000;

    std::string type(std::string_view line) {
        return run_command({game, director, bans, recording, [] {}}, line, "test");
    }

    /// Runs for a second, with random chat, which does not compress and so fills a replay.
    void play_a_second() {
        for (int tick = 0; tick < 60; ++tick) {
            game.hold().server.announce(std::to_string(random.next()) + std::to_string(random.next()));
            game.hold().server.tick(now += 1.0 / 60);
        }
    }

    /// Plays, and waits for the writer's thread to save each second.
    void record_for(int seconds) {
        for (int second = 0; second < seconds; ++second) {
            const auto stamps = [this] {
                std::vector<std::optional<FileStamp>> all;
                for (const std::string& name : list_folder(folder.path("replays"))) {
                    all.push_back(file_stamp(folder.path("replays/" + name)));
                }
                return all;
            };
            const auto before = stamps();
            play_a_second();
            for (const Seconds end = steady_now() + 20; stamps() == before; sleep_until(steady_now() + 0.001)) {
                ASSERT_LT(steady_now(), end);
            }
            recording.update(now);
        }
    }

    testing::TemporaryFolder folder;
    AwayFromHome away{folder};
    std::string map = folder.write("yard.map", testing::MapText().floor().spawn({}).text());
    MatchDirector director{
        {.data_dir = folder.path(), .rotation = {{.map = map}, {.map = map, .settings = {"water.spring=0.005"}}}}};
    MemoryNetwork network;
    LiveGame game{network.server(), {}, director.first_match(0)};
    BanList bans{folder.path("bans.toml")};
    Recording recording{game, folder.path("replays"), file_cap, 3 * file_cap};
    Random random{1};
    Seconds now = 0;
};

TEST_F(AtTheConsole, ABansTimeMayComeFirstOrLastAndEachReplySaysUntilWhen) {
    const std::string half_hour = R"( \(30 min left, until [0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2} UTC\))";
    const std::string for_good = R"( \(for good\))";
    for (const auto& [typed, reply] :
         std::vector<std::pair<std::string, std::string>>{{"30m spamming", "spamming" + half_hour},
                                                          {"spamming 30m", "spamming" + half_hour},
                                                          {"\"too loud\" 30M", "too loud" + half_hour},
                                                          {"30m \"again in 1h\"", "again in 1h" + half_hour},
                                                          {"\"30m\"", "30m" + for_good},
                                                          {"\"spamming 30m\"", "spamming 30m" + for_good},
                                                          {"", "no reason given" + for_good}}) {
        EXPECT_THAT(type("ban 192.0.2.11 " + typed), ContainsRegex("^banned 192.0.2.11: " + reply)) << typed;
        EXPECT_THAT(type("bans"), ContainsRegex("^192.0.2.11 +" + reply)) << typed;
    }
}

TEST_F(AtTheConsole, RangesAndKeysAreBannedAndLifted) {
    EXPECT_THAT(type("ban 10.1.2.3/8 floods"), StartsWith("banned 10.0.0.0/8: floods"));
    EXPECT_THAT(type("unban 10.9.9.9"), AllOf(StartsWith("error"), HasSubstr("banned range")));
    EXPECT_THAT(type("ban 10.0.0.0/33"), AllOf(StartsWith("error"), HasSubstr("0 to 32")));
    EXPECT_THAT(type("ban " + std::string(32, 'C')), StartsWith("banned key cccccccc: "));
    EXPECT_EQ(type("unban \"10.0.0.0/8\""), "unbanned 10.0.0.0/8\n");
    EXPECT_EQ(type("unban cccccccc"), "unbanned cccccccc\n");
    EXPECT_EQ(type("bans"), "nobody is banned\n");
}

TEST_F(AtTheConsole, SetShowsWhatIsPendingAndUnsetUndoesIt) {
    const std::string gravity = type("set move.gravity");
    type("set server.tick_rate 30");
    type("set move.gravity 3");
    EXPECT_THAT(type("set server.tick_rate"), StartsWith("server.tick_rate = 60, and 30 from the next map ("));
    type("next");
    EXPECT_THAT(type("set server.tick_rate"), StartsWith("server.tick_rate = 30 ("));

    EXPECT_EQ(type("unset server.tick_rate"), "server.tick_rate = 60, at the next map\n");
    EXPECT_THAT(type("set server.tick_rate"), StartsWith("server.tick_rate = 30, and 60 from the next map ("));
    EXPECT_THAT(type("unset move.gravty"), AllOf(StartsWith("error"), HasSubstr("'move.gravity'?")));
    EXPECT_THAT(type("unset all"), AllOf(StartsWith("move.gravity = "), HasSubstr("live")));
    EXPECT_EQ(type("set move.gravity"), gravity);
}

TEST_F(AtTheConsole, ASetThatBreaksALaterMatchSaysWhich) {
    EXPECT_THAT(type("set water.damping 0.0045"),
                AllOf(HasSubstr("warning: match 2 of the rotation"), HasSubstr("water.spring")));
    EXPECT_THAT(type("unset water.damping"), Not(HasSubstr("warning")));
}

TEST_F(AtTheConsole, RecordsOwnWordsAndTheTildeNameNoFile) {
    for (const auto& [start, stop] : {std::pair{"start", "off"}, {"ON", "Stop"}, {"start ~/a.replay", "stop"}}) {
        EXPECT_THAT(type(std::string("record ") + start), StartsWith("recording to " + folder.path()));
        EXPECT_THAT(type("status"), HasSubstr("\nrecording to "));
        EXPECT_THAT(type(std::string("record ") + stop), StartsWith("saved"));
        EXPECT_THAT(type("status"), Not(HasSubstr("recording")));
    }
    EXPECT_EQ(type("record status"), "nothing is being recorded\n");
    EXPECT_THAT(list_folder(folder.path()), ElementsAre("home", "replays", "yard.map"));
    EXPECT_THAT(list_folder(folder.path("home")), ElementsAre("a.replay"));
}

TEST_F(AtTheConsole, AFolderGetsANewFileAtEachCapAndLosesOnlyItsOldestToItsOwnCap) {
    const std::string first = recording.start("");
    const std::string named = folder.write("replays/the final.replay", std::string(4 * file_cap, 'x'));
    for (int second = 0; second < 60 && list_folder(folder.path("replays")).size() < 3; ++second) {
        record_for(1);
    }
    EXPECT_EQ(BlockFile(first).ending(), FileEnding::complete);

    record_for(80);
    EXPECT_THAT(type("record stop"), StartsWith("saved"));
    std::uint64_t total = 0;
    for (const std::string& name : list_folder(folder.path("replays"))) {
        total += file_stamp(folder.path("replays/" + name))->bytes;
    }
    total -= file_stamp(named).value().bytes;
    EXPECT_GT(total, 2 * file_cap);
    EXPECT_LE(total, 3 * file_cap + 1000);
}

TEST_F(AtTheConsole, ATildeIsHomeUnlessAFolderOfThatNameHoldsData) {
    const std::string file = folder.write("server.toml", "data_dir = '~/breakwater'\nlog_file = '~other'");
    const CommandLine typed{file, {{"stats", "~/stats.json"}}};
    Config config = resolve_config(typed);
    EXPECT_EQ(config.data_dir, folder.path("home/breakwater"));
    EXPECT_EQ(config.stats, folder.path("home/stats.json"));
    EXPECT_EQ(config.log_file, folder.path("~other"));
    EXPECT_THAT(config.warnings, ElementsAre());

    write_file_atomically(folder.path("~/breakwater/bans.toml"), "");
    config = resolve_config(typed);
    EXPECT_EQ(config.data_dir, folder.path("~/breakwater"));
    EXPECT_THAT(config.warnings, ElementsAre(AllOf(HasSubstr("named '~'"), HasSubstr("home/breakwater"))));
}

}  // namespace
}  // namespace breakwater
