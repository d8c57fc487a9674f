#include "shared/os/files.h"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include <thread>

#include "shared/text/input_error.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Files : public ::testing::Test {
public:
    testing::TemporaryFolder folder;
};

TEST_F(Files, ReadingNamesTheFileAndTheCause) {
    EXPECT_THAT([&] { read_file(folder.path("gone"), 9); },
                ThrowsMessage<InputError>(HasSubstr("gone: cannot read: No such file")));
    EXPECT_THAT([&] { read_file(folder.path(), 9); }, ThrowsMessage<InputError>(HasSubstr("Is a directory")));
}

TEST_F(Files, ReadingStopsAtTheLimit) {
    EXPECT_EQ(read_file(folder.write("four", "1234"), 4), "1234");
    EXPECT_THROW(read_file(folder.path("four"), 3), InputError);
    EXPECT_THROW(read_file("/dev/zero", 100'000), InputError);
}

TEST_F(Files, ANamedPipeWithNoWriterDoesNotHang) {
    ASSERT_EQ(::mkfifo(folder.path("pipe").c_str(), 0600), 0);
    EXPECT_EQ(read_file(folder.path("pipe"), 9), "");
}

TEST_F(Files, WritingMakesFoldersAndLeavesNothingElse) {
    write_file_atomically(folder.path("a/b/file"), "old");
    write_file_atomically(folder.path("a/b/file"), "new");
    EXPECT_EQ(read_file(folder.path("a/b/file"), 9), "new");
    EXPECT_THAT(list_folder(folder.path("a/b")), ElementsAre("file"));
}

TEST_F(Files, WritingKeepsALinkAndThePermissions) {
    const std::string target = folder.write("target", "old");
    ASSERT_EQ(::chmod(target.c_str(), 0600), 0);
    ASSERT_EQ(::symlink(target.c_str(), folder.path("link").c_str()), 0);
    write_file_atomically(folder.path("link"), "new");
    struct stat status{};
    ASSERT_EQ(::stat(target.c_str(), &status), 0);
    EXPECT_EQ(status.st_mode & 0777U, 0600U);
    EXPECT_EQ(read_file(target, 9), "new");
}

TEST_F(Files, AFailedWriteIsAnErrorAndLeavesNothing) {
    EXPECT_THAT([] { write_file_atomically("/dev/full", "x"); },
                ThrowsMessage<std::runtime_error>(HasSubstr("No space left")));
    write_file_atomically(folder.path("taken/file"), "");
    EXPECT_THROW(write_file_atomically(folder.path("taken"), "x"), std::runtime_error);
    EXPECT_THROW(check_writable(folder.path("taken")), InputError);
    EXPECT_THROW(check_writable(folder.path("taken/file/below")), InputError);
    check_writable(folder.path("fine"));
    EXPECT_THAT(list_folder(folder.path()), ElementsAre("taken"));
}

TEST_F(Files, ANewFileNeverReplacesAnother) {
    const std::string path = folder.path("match.replay");
    NewFile file(path, "one");
    file.append("two");
    EXPECT_THAT([&] { NewFile(path, ""); }, ThrowsMessage<InputError>(HasSubstr("already exists")));
    EXPECT_EQ(read_file(path, 9), "onetwo");
    EXPECT_EQ(unused_path(path), folder.path("match-2.replay"));
}

TEST_F(Files, NewFilesThatWantOneNameAtOnceEachGetTheirOwn) {
    const auto make_twenty = [this] {
        for (int count = 0; count < 20; ++count) {
            const NewFile file(folder.path("match.replay"), "", IfTaken::number);
        }
    };
    std::thread other(make_twenty);
    make_twenty();
    other.join();
    EXPECT_EQ(list_folder(folder.path()).size(), 40U);
}

TEST_F(Files, WritingClearsAwayOnlyWhatAKilledWriterLeftLongAgo) {
    const utimbuf long_ago{1, 1};
    for (const char* name : {".breakwater-old.tmp", "notes.tmp"}) {
        ASSERT_EQ(::utime(folder.write(name, "").c_str(), &long_ago), 0);
    }
    folder.write(".breakwater-busy.tmp", "");
    write_file_atomically(folder.path("file"), "");
    EXPECT_THAT(list_folder(folder.path()), ElementsAre(".breakwater-busy.tmp", "file", "notes.tmp"));
}

TEST_F(Files, TheStampChangesWithEverySave) {
    EXPECT_FALSE(file_stamp(folder.path("map")));
    write_file_atomically(folder.path("map"), "same");
    const auto first = file_stamp(folder.path("map"));
    EXPECT_EQ(file_stamp(folder.path("map")), first);
    write_file_atomically(folder.path("map"), "same");
    EXPECT_NE(file_stamp(folder.path("map")), first);
}

TEST_F(Files, ALockHasOneHolderAtATime) {
    {
        const FileLock held(folder.path("lock"), 0);
        EXPECT_THROW(FileLock(folder.path("lock"), 0), std::runtime_error);
    }
    EXPECT_NO_THROW(FileLock(folder.path("lock"), 0));
}

TEST(Assets, AreFoundFromTheProgram) {
    EXPECT_TRUE(file_exists(asset_path("presets/arena.toml")));
}

}  // namespace
}  // namespace breakwater
