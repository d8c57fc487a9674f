#include "shared/net/key_file.h"

#include <gmock/gmock.h>

#include <future>

#include "shared/os/files.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class KeyFile : public ::testing::Test {
protected:
    testing::TemporaryFolder folder;
    std::string path = folder.path("keys/player.key");
};

TEST_F(KeyFile, IsMadeOnceForItsOwnerAlone) {
    auto other_window = std::async(std::launch::async, [this] { return load_identity(path); });
    const LoadedIdentity made = load_identity(path);
    EXPECT_EQ(made.warning, "");
    EXPECT_EQ(other_window.get().identity.fingerprint(), made.identity.fingerprint());
    EXPECT_EQ(load_identity(path).identity.fingerprint(), made.identity.fingerprint());
    EXPECT_EQ(file_stamp(path)->access[0] & 0777U, 0600U);
    EXPECT_THAT(list_folder(folder.path("keys")), ::testing::ElementsAre("player.key"));
}

TEST_F(KeyFile, ThatIsDamagedGivesAWarningAndAKeyForThisRunAndIsLeftAlone) {
    const std::string fingerprint = load_identity(path).identity.fingerprint();
    const std::string sound = read_file(path, 1000);
    const std::size_t secret = sound.find("secret = ") + 10;
    std::string changed = sound;
    changed[secret] = changed[secret] == '0' ? '1' : '0';
    for (const std::string& text : {std::string(), sound.substr(0, sound.size() - 9), changed,
                                    std::string(5000, '\0'), std::string("version = 2\n")}) {
        const std::string damaged = folder.write("damaged.key", text);
        const LoadedIdentity loaded = load_identity(damaged);
        EXPECT_THAT(loaded.warning, AllOf(HasSubstr("damaged.key"), HasSubstr("this run"),
                                          Not(HasSubstr(sound.substr(secret + 1, 12)))));
        EXPECT_NE(loaded.identity.fingerprint(), fingerprint);
        EXPECT_EQ(read_file(damaged, 9000), text);
    }
}

TEST_F(KeyFile, ThatCannotBeWrittenGivesAWarning) {
    EXPECT_THAT(load_identity(folder.write("file", "") + "/player.key").warning,
                AllOf(HasSubstr("cannot write"), HasSubstr("this run")));
}

TEST(Identity, ASeedKeepsItsFingerprintAndItsRelatives) {
    const Identity identity(std::string(Identity::seed_bytes, '\0'));
    EXPECT_EQ(identity.fingerprint(), "c53e63da79ed4fa14d19e966597e2d56");
    EXPECT_EQ(identity.relative(0).fingerprint(), identity.fingerprint());
    EXPECT_EQ(identity.relative(1).fingerprint(), "7b454eff3131157766e4b2aa21a2c847");
}

TEST(Identity, OnlyAWholeFingerprintIsTaken) {
    EXPECT_EQ(parse_fingerprint(" " + std::string(32, 'A') + "\r"), std::string(32, 'a'));
    for (const std::string& text : {std::string(8, 'a'), std::string(34, 'a'), std::string(31, 'a') + "g"}) {
        EXPECT_FALSE(parse_fingerprint(text)) << text;
    }
}

}  // namespace
}  // namespace breakwater
