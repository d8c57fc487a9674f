#include "server/admin/bans/ban_list.h"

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
    EXPECT_EQ(BanList(path).reason_for("192.0.2.7", 0), ban.reason + " (for good)");
    EXPECT_EQ(BanList(path).reason_for("192.0.2.70", 0), "");
}

TEST_F(Bans, LapseOnTime) {
    BanList bans(path);
    bans.add({.address = "192.0.2.7", .until = 600}, 0);
    EXPECT_EQ(bans.reason_for("192.0.2.7", 1), "no reason given (10 min left, until 1970-01-01 00:10 UTC)");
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
    for (const std::string text : {"version = 2\n", "[[ban]]\naddress = 'nowhere'\n", "[[ban]]\nkey = 'abcd'\n"}) {
        folder.write("bans.toml", text);
        EXPECT_THROW(bans.refresh(), InputError);
        EXPECT_THAT(bans.add({"192.0.2.8"}, 0), ::testing::HasSubstr("bans.toml:"));
        EXPECT_THROW(BanList{path}, InputError);
        EXPECT_EQ(read_file(path, 100), text);
        EXPECT_NE(bans.reason_for("192.0.2.7", 0), "");
        EXPECT_NE(bans.reason_for("192.0.2.8", 0), "");
    }
    folder.write("bans.toml", "");
    bans.save_again(0);
    EXPECT_THAT(BanList(path).in_force(0), ::testing::ElementsAre(Ban{"192.0.2.8"})) << "saved once it is mended";
}

TEST_F(Bans, ARangeHoldsToItsEdgesAndTheLongestBanIsTheReason) {
    BanList bans(path);
    bans.add({.address = "10.0.0.9", .reason = "short", .until = 60}, 0);
    bans.add({.address = "10.0.0.0/23", .reason = "long"}, 0);
    for (const char* inside : {"10.0.0.0", "10.0.0.9", "10.0.1.255"}) {
        EXPECT_EQ(bans.reason_for(inside, 0), "long (for good)");
    }
    EXPECT_EQ(bans.reason_for("10.0.2.0", 0) + bans.reason_for("9.255.255.255", 0), "");
    bans.add({"0.0.0.0/0"}, 0);
    EXPECT_NE(bans.reason_for("255.255.255.255", 0), "");
    EXPECT_EQ(bans.reason_for("", 0), "") << "a plain client's lack of a key matches nothing";
}

TEST_F(Bans, TwoKeysAtOneAddressBothStayBanned) {
    const std::string ann(32, 'a');
    const std::string bo(32, 'b');
    BanList(path).add({.address = "192.0.2.7", .name = "Ann", .key = ann}, 0);
    BanList(path).add({.address = "192.0.2.7", .name = "Bo", .key = bo}, 0);
    BanList bans(path);
    EXPECT_NE(bans.reason_for(bo, 0), "");
    EXPECT_EQ(bans.remove("bo", 0), 1U);
    EXPECT_EQ(bans.reason_for(bo, 0) + bans.reason_for("192.0.2.7", 0), "");
    EXPECT_NE(bans.reason_for(ann, 0), "");
}

TEST_F(Bans, EndAtADateAndNotAtWhatOnlyMightBeOne) {
    const auto end_of = [](const std::string& until) {
        return parse_ban_file("[[ban]]\naddress = '192.0.2.7'\nuntil = " + until, "bans.toml").bans.at(0).until;
    };
    constexpr std::int64_t start_of_2030 = 1'893'456'000;
    for (const char* until : {"'2030-01-01'", "'2030-01-01 00:00'", "'2030-01-01t00:00:00.25z'",
                              "'2030-01-01T01:30:00+01:30'", "'2029-12-31 19:00:00-05:00'", "1893456000"}) {
        EXPECT_EQ(end_of(until), start_of_2030) << until;
    }
    EXPECT_TRUE(Ban{.until = end_of("'1970-01-01'")}.has_lapsed(start_of_2030));
    for (const char* until : {"'01/02/2030'", "'30-01-02'", "'2030-02-30'", "'20301231'", "'soon'", "true", "-1"}) {
        EXPECT_THAT([&] { end_of(until); },
                    ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("bans.toml:3")))
            << until;
    }
}

TEST_F(Bans, WhoseEndIsAmbiguousHoldAndAreKeptAsTheyWereWritten) {
    constexpr std::int64_t now = 1'800'000'000;
    for (const std::string until : {"20301231", "31122030", "2030"}) {
        const std::string text = "[[ban]]\naddress = '192.0.2.7'\nuntil = " + until;
        EXPECT_THAT(parse_ban_file(text, "b").warnings,
                    ::testing::ElementsAre(::testing::StartsWith("b:3: until")));
        BanList bans(folder.write("bans.toml", text));
        bans.add({"192.0.2.8"}, now);
        EXPECT_THAT(bans.reason_for("192.0.2.7", now), ::testing::HasSubstr(until));
        EXPECT_THAT(read_file(path, 1000), ::testing::HasSubstr("until = " + until));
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
    const std::vector<Ban> full(max_bans, {"255.255.255.254/31", std::string(99, '"'), std::string(999, '"'),
                                           1LL << 40, std::string(32, 'f')});
    BanList bans(folder.write("bans.toml", bans_to_toml(full)));
    EXPECT_EQ(bans.in_force(0).size(), max_bans);
    EXPECT_THROW(bans.add({"192.0.2.7"}, 0), InputError);
}

TEST(Ban, SaysWhatIsLeftInAUnitThatSuits) {
    EXPECT_EQ(Ban{.until = 7200}.explanation(0), "no reason given (120 min left, until 1970-01-01 02:00 UTC)");
    EXPECT_EQ(Ban{.until = 7201}.explanation(0), "no reason given (3 hours left, until 1970-01-01 02:00 UTC)");
    EXPECT_EQ(Ban{.until = 604'800}.explanation(1), "no reason given (7 days left, until 1970-01-08 00:00 UTC)");
}

}  // namespace
}  // namespace breakwater
