// Dependencies run one way. A header can be included without linking its library, so CMake alone cannot hold that.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using Names = std::vector<std::string>;

/// Each "FILE includes HEADER" under `folder` whose header starts with one of `banned`, and with none of `allowed`.
Names includes_in(const std::string& folder, const Names& banned, const Names& allowed = {}) {
    constexpr std::string_view directive = "#include ";
    Names found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
        std::ifstream file(entry.path());
        for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
            const std::string header = line.starts_with(directive) ? line.substr(directive.size() + 1) : "";
            const auto matches = [&](const std::string& start) { return header.starts_with(start); };
            if (std::ranges::any_of(banned, matches) && std::ranges::none_of(allowed, matches)) {
                found.push_back(entry.path().string() + " includes " + header.substr(0, header.size() - 1));
            }
        }
    }
    return found;
}

TEST(Layering, EachSharedFolderIncludesOnlyThoseBelowIt) {
    const Names lowest_first{"shared/math",   "shared/text",   "shared/world",    "shared/sim",
                             "shared/os",     "shared/script", "shared/settings", "shared/net",
                             "shared/replay", "shared/link",   "shared/query"};
    Names allowed;
    for (const std::string& folder : lowest_first) {
        allowed.push_back(folder);
        EXPECT_THAT(includes_in(folder, {"shared/"}, allowed), ::testing::IsEmpty());
    }
    EXPECT_THAT(includes_in("shared/sim", {"shared/world"}), ::testing::Not(::testing::IsEmpty()));
}

TEST(Layering, TheServerAndTheClientNeverIncludeEachOther) {
    EXPECT_THAT(includes_in("shared", {"server/", "client/", "tests/"}), ::testing::IsEmpty());
    EXPECT_THAT(includes_in("server", {"client/", "tests/"}), ::testing::IsEmpty());
    EXPECT_THAT(includes_in("client", {"server/", "tests/"}), ::testing::IsEmpty());
}

TEST(Layering, TheSimulationHasNoClockThreadFileOrUnorderedContainer) {
    for (const char* folder : {"shared/math", "shared/world", "shared/sim"}) {
        EXPECT_THAT(
            includes_in(folder, {"chrono", "ctime", "random>", "thread", "fstream", "iostream", "unordered_"}),
            ::testing::IsEmpty());
    }
}

TEST(Layering, TheNetcodeNeedsNoWindow) {
    for (const char* folder :
         {"shared", "server", "client/prediction", "client/bots", "client/brains", "client/replay"}) {
        EXPECT_THAT(includes_in(folder, {"SDL", "epoxy", "imgui", "glm"}), ::testing::IsEmpty());
    }
}

}  // namespace
}  // namespace breakwater::testing
