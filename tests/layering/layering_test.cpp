// Dependencies run one way. A header can be included without linking its library, so CMake alone cannot hold that.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <span>
#include <sstream>

#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::IsEmpty;
using Names = std::vector<std::string>;

struct Include {
    std::string file;
    std::string header;
    bool is_ours = false;  ///< It is in quotes, and is not made beside the build.
};

std::vector<Include> includes_in(const std::string& folder) {
    constexpr std::string_view directive = "#include ";
    std::vector<Include> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
        std::ifstream file(entry.path());
        for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
            if (line.starts_with(directive)) {
                const std::string rest = line.substr(directive.size() + 1);
                const std::string header = rest.substr(0, rest.find_first_of("\">"));
                const bool is_quoted = line[directive.size()] == '"';
                found.push_back(
                    {entry.path().string(), header, is_quoted && header.find('/') != std::string::npos});
            }
        }
    }
    return found;
}

/// Each "FILE includes HEADER" under `folders` whose header starts with one of `banned`.
Names banned_includes(const Names& folders, const Names& banned) {
    Names found;
    for (const std::string& folder : folders) {
        for (const Include& include : includes_in(folder)) {
            if (std::ranges::any_of(banned, [&](const auto& start) { return include.header.starts_with(start); })) {
                found.push_back(include.file + " includes " + include.header);
            }
        }
    }
    return found;
}

Names names_in_backticks(const std::string& text) {
    Names names;
    std::istringstream parts(text);
    for (std::string name; std::getline(parts, name, '`') && std::getline(parts, name, '`');) {
        names.push_back(name);
    }
    return names;
}

/// For each folder in the architecture page's table, all that it may include: itself, those that it builds on, and
/// whatever they may.
std::map<std::string, std::set<std::string>> documented_layers() {
    std::ifstream page(source_path("docs/architecture.md"));
    std::string line;
    while (std::getline(page, line) && !line.starts_with("| folder | builds on |")) {
    }
    std::getline(page, line);
    std::map<std::string, std::set<std::string>> layers;
    while (std::getline(page, line) && line.starts_with("| `")) {
        const Names names = names_in_backticks(line.substr(0, line.rfind(" | ")));
        std::set<std::string> allowed{names.front()};
        for (const std::string& base : std::span(names).subspan(1)) {
            EXPECT_TRUE(layers.contains(base))
                << names.front() << " builds on " << base << ", which is not above it";
            allowed.insert(layers[base].begin(), layers[base].end());
        }
        layers[names.front()] = allowed;
    }
    return layers;
}

TEST(Layering, TheArchitecturePageListsEveryFolder) {
    Names folders{"schemas"};
    for (const std::string top : {"shared", "server", "client"}) {
        for (const auto& entry : std::filesystem::directory_iterator(source_path(top))) {
            if (entry.path().filename() != "CMakeLists.txt") {
                folders.push_back(top + "/" + entry.path().filename().string());
            }
        }
    }
    Names listed;
    for (const auto& [folder, allowed] : documented_layers()) {
        listed.push_back(folder);
    }
    EXPECT_THAT(listed, ::testing::UnorderedElementsAreArray(folders));
}

TEST(Layering, EachFolderIncludesOnlyWhatTheArchitecturePageAllows) {
    int checked = 0;
    for (const auto& [folder, allowed] : documented_layers()) {
        for (const Include& include : includes_in(folder)) {
            if (include.is_ours) {
                const auto holds_it = [&](const std::string& layer) {
                    return include.header.starts_with(layer + "/");
                };
                EXPECT_TRUE(std::ranges::any_of(allowed, holds_it) &&
                            include.header.find("..") == std::string::npos)
                    << include.file << " includes " << include.header;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 0);
}

TEST(Layering, OurHeadersAreNamedInQuotes) {
    for (const char* folder : {"shared", "server", "client"}) {
        for (const Include& include : includes_in(folder)) {
            const std::string top = include.header.substr(0, include.header.find('/'));
            EXPECT_TRUE(include.is_ours || !std::filesystem::is_directory(source_path(top)))
                << include.file << " includes <" << include.header << ">";
        }
    }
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
