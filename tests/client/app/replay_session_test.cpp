#include "client/app/replay_session.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include "shared/os/files.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

TEST(ReplaySession, AFileThatIsLostAsItPlaysEndsTheReplayAndNotTheProgram) {
    const TemporaryFolder folder;
    const std::string path =
        folder.write("a.replay", read_file(source_path("tests/compatibility/0.1.0/race.replay"), 1 << 20));
    ReplaySession session(path);
    ASSERT_EQ(::truncate(path.c_str(), 0), 0);
    GameModel model;
    for (Seconds now = 0; now < 10 && model.stage != Stage::ended; now += 0.008) {
        session.update(now);
        session.describe(model);
    }
    EXPECT_EQ(model.stage, Stage::ended);
    EXPECT_THAT(model.status, ::testing::HasSubstr("a.replay"));
}

}  // namespace
}  // namespace breakwater::testing
