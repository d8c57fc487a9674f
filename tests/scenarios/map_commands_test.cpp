#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "shared/os/files.h"
#include "tests/lab/commands.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater::lab {
namespace {

nlohmann::json map_report(const std::string& path, const std::string& preset) {
    std::ostringstream out;
    EXPECT_EQ(map_command({path, true, {preset}}, out), 0);
    return nlohmann::json::parse(out.str());
}

TEST(MapCommand, CountsAMapAndTriesThePresetsBodyAtEachSpawn) {
    const testing::TemporaryFolder folder;
    const std::string path = folder.write("low.map", testing::MapText()
                                                         .floor()
                                                         .box({0, 0, 2}, {4, 4, 9})
                                                         .water({8, 8, 0}, {9, 9, 1})
                                                         .spawn({2, 1.5F, 0})
                                                         .text());
    const nlohmann::json report = map_report(path, "classic");
    EXPECT_EQ(report["entities"], 2);
    EXPECT_EQ(report["brushes"], 3);
    EXPECT_EQ(report["water_brushes"], 1);
    EXPECT_EQ(report["spawn_points"].dump(), "[[2.0,1.5,0.0]]");
    EXPECT_THAT(report["warnings"].dump(), ::testing::HasSubstr("low.map:28: a player's body does not fit"));
    EXPECT_TRUE(map_report(path, "quake")["warnings"].empty());
}

TEST(MappingKitCommand, WritesAWorkingKitAndKeepsTheMappersChanges) {
    const testing::TemporaryFolder folder;
    folder.write("Breakwater.fgd", "mine");
    std::ostringstream out;
    EXPECT_EQ(mapping_kit_command(folder.path(), out), 0);
    EXPECT_THAT(out.str(), ::testing::HasSubstr("Breakwater.fgd, which differs"));

    const auto contents = [&](const char* name) { return read_file(folder.path(name), max_map_bytes); };
    EXPECT_EQ(contents("Breakwater.fgd"), "mine");
    EXPECT_EQ(nlohmann::json::parse(contents("GameConfig.cfg"))["name"], "Breakwater");
    EXPECT_TRUE(contents("breakwater.wad").starts_with("WAD3"));
    EXPECT_TRUE(map_report(folder.path("starter.map"), "arena")["warnings"].empty());
}

}  // namespace
}  // namespace breakwater::lab
