#include "server/admin/ban_list.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <thread>

#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

class Bans : public ::testing::Test {
public:
    testing::TemporaryFolder folder;
    std::string path = folder.path("bans.toml");
};

TEST_F(Bans, OutliveTheServerWithAnyText) {
    const Ban ban{"192.0.2.7", "\"]]\\ é", "a = 'b' # c"};
    BanList(path).add(ban, 0);
    EXPECT_THAT(BanList(path).in_force(0), ::testing::ElementsAre(ban));
    EXPECT_EQ(BanList(path).reason_for("192.0.2.7", 0), ban.reason);
    EXPECT_EQ(BanList(path).reason_for("192.0.2.70", 0), "");
}

TEST_F(Bans, LapseOnTime) {
    BanList bans(path);
    bans.add({.address = "192.0.2.7", .until = 600}, 0);
    EXPECT_EQ(bans.reason_for("192.0.2.7", 1), "no reason given (10 min left)");
    EXPECT_EQ(bans.reason_for("192.0.2.7", 600), "");
}

TEST_F(Bans, AreLiftedByAddressOrByName) {
    BanList bans(path);
    bans.add({"192.0.2.1", "Al"}, 0);
    bans.add({"192.0.2.2", "192.0.2.3"}, 0);
    EXPECT_EQ(bans.remove("192.0.2.3", 0), 0U);
    EXPECT_EQ(bans.remove("al", 0), 1U);
    EXPECT_EQ(bans.remove("192.0.2.2", 0), 1U);
    EXPECT_TRUE(BanList(path).in_force(0).empty());
}

TEST_F(Bans, TwoServersThatShareAFolderLoseNone) {
    BanList watcher(path);
    const auto ban_eight = [this](const std::string& network) {
        BanList bans(path);
        for (int host = 0; host < 8; ++host) {
            bans.add({network + std::to_string(host)}, 0);
        }
    };
    std::thread other(ban_eight, "192.0.2.");
    ban_eight("198.51.100.");
    other.join();
    EXPECT_TRUE(watcher.refresh());
    EXPECT_EQ(watcher.in_force(0).size(), 16U);
    EXPECT_FALSE(watcher.refresh());
}

TEST_F(Bans, ABrokenOrNewerFileIsReportedAndLeftAlone) {
    BanList bans(path);
    bans.add({"192.0.2.7"}, 0);
    for (const std::string text : {"version = 2\n", "[[ban]]\naddress = 'nowhere'\n"}) {
        folder.write("bans.toml", text);
        EXPECT_THROW(bans.refresh(), InputError);
        EXPECT_THROW(bans.add({"192.0.2.8"}, 0), InputError);
        EXPECT_THROW(BanList{path}, InputError);
        EXPECT_EQ(read_file(path, 100), text);
        EXPECT_NE(bans.reason_for("192.0.2.7", 0), "");
    }
}

TEST_F(Bans, ThatCannotBeSavedHoldAndJoinAnotherServersLater) {
    BanList bans(path);
    const std::string obstacle = folder.path("bans.toml.lock");
    std::filesystem::create_directory(obstacle);
    EXPECT_THAT(bans.add({"192.0.2.7"}, 0), ::testing::HasSubstr("cannot lock"));
    bans.add({"192.0.2.8"}, 0);
    EXPECT_EQ(bans.remove("192.0.2.8", 0), 1U);

    std::filesystem::remove(obstacle);
    EXPECT_EQ(BanList(path).add({"192.0.2.9"}, 0), "");
    EXPECT_TRUE(bans.refresh());
    EXPECT_NE(bans.reason_for("192.0.2.7", 0), "");
    bans.save_again(0);
    EXPECT_THAT(BanList(path).in_force(0), ::testing::ElementsAre(Ban{"192.0.2.9"}, Ban{"192.0.2.7"}));
}

TEST_F(Bans, TheFullestListStillLoadsAndTakesNoMore) {
    const std::vector<Ban> full(max_bans,
                                {"255.255.255.255", std::string(99, '"'), std::string(999, '"'), 1LL << 40});
    BanList bans(folder.write("bans.toml", bans_to_toml(full)));
    EXPECT_EQ(bans.in_force(0).size(), max_bans);
    EXPECT_THROW(bans.add({"192.0.2.7"}, 0), InputError);
}

TEST(Ban, SaysWhatIsLeftInAUnitThatSuits) {
    EXPECT_EQ(Ban{.until = 7200}.explanation(0), "no reason given (120 min left)");
    EXPECT_EQ(Ban{.until = 7201}.explanation(0), "no reason given (3 hours left)");
    EXPECT_EQ(Ban{.until = 604'800}.explanation(1), "no reason given (7 days left)");
}

}  // namespace
}  // namespace breakwater
