// Rules on includes that CMake's graph cannot enforce, as they concern system headers or single files of a library.
#include <gmock/gmock.h>

#include "tests/layering/source_lines.h"

namespace breakwater::testing {
namespace {

using ::testing::IsEmpty;
using Names = std::vector<std::string>;

/// Each include under `folders` whose header starts with one of `banned`.
Names banned_includes(const Names& folders, const Names& banned) {
    constexpr std::string_view directive = "#include ";
    Names found;
    for_each_source_line(folders, [&](const std::string& file, std::string_view line) {
        if (line.starts_with(directive)) {
            const std::string_view header = line.substr(directive.size() + 1);
            if (std::ranges::any_of(banned, [&](const auto& start) { return header.starts_with(start); })) {
                found.push_back(file + ": " + std::string(line));
            }
        }
    });
    return found;
}

TEST(Layering, NoIncludeClimbsOutOfItsFolder) {
    EXPECT_THAT(banned_includes({"shared", "server", "client"}, {".", "/"}), IsEmpty());
}

TEST(Layering, TheServerAndTheClientNeverIncludeEachOther) {
    EXPECT_THAT(banned_includes({"shared", "server"}, {"client/"}), IsEmpty());
    EXPECT_THAT(banned_includes({"shared", "client"}, {"server/"}), IsEmpty());
}

TEST(Layering, TheSimulationHasNoClockThreadFileOrUnorderedContainer) {
    EXPECT_THAT(
        banned_includes({"shared/math", "shared/world", "shared/sim"},
                        {"shared/os/", "chrono", "ctime", "random", "thread", "fstream", "iostream", "unordered_"}),
        IsEmpty());
}

TEST(Layering, TheCoresHaveNoSocketOrClockOfTheirOwn) {
    EXPECT_THAT(
        banned_includes({"server/core", "client/prediction"},
                        {"shared/os/clock", "shared/os/sockets", "shared/net/enet_transport", "enet", "chrono"}),
        IsEmpty());
}

TEST(Layering, TheNetcodeNeedsNoWindow) {
    EXPECT_THAT(
        banned_includes({"shared", "server", "client/prediction", "client/bots", "client/brains", "client/replay"},
                        {"SDL", "epoxy", "imgui", "glm"}),
        IsEmpty());
}

TEST(Layering, TheGameHasNothingOfItsShell) {
    EXPECT_THAT(banned_includes({"client/game", "client/input", "client/hud"},
                                {"SDL", "imgui", "epoxy", "enet", "shared/net/enet_transport", "shared/os/sockets",
                                 "shared/os/clock", "shared/os/files", "shared/os/background_worker",
                                 "client/audio/sdl/", "chrono", "thread", "future", "filesystem", "fstream"}),
                IsEmpty());
}

TEST(Layering, TheRenderersSceneMakesNoOpenGlCall) {
    EXPECT_THAT(banned_includes({"client/render/scene"}, {"epoxy", "client/render/gl/"}), IsEmpty());
}

}  // namespace
}  // namespace breakwater::testing
