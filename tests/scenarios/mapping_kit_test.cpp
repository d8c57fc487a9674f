#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "shared/os/files.h"
#include "tests/lab/commands.h"
#include "tests/support/paths.h"

namespace breakwater::lab {
namespace {

TEST(MappingKitCommand, ANewMapInEachFormatIsTheStarterWithItsWad) {
    using ::testing::HasSubstr;
    const testing::TemporaryFolder folder;
    std::ostringstream out;
    ASSERT_EQ(mapping_kit_command(folder.path(), out), 0);
    EXPECT_THAT(out.str(), HasSubstr("TrenchBroom 2024.2 or newer"));

    const auto contents = [&](const std::string& name) { return read_file(folder.path(name), 1U << 20U); };
    const auto contents_found = [&](const std::string& name) {
        std::ostringstream report;
        EXPECT_EQ(map_command({folder.path(name), true, {"arena"}}, report), 0);
        const nlohmann::json found = nlohmann::json::parse(report.str());
        return nlohmann::json{found.at("brushes"), found.at("spawn_points"), found.at("warnings")};
    };
    const nlohmann::json config = nlohmann::json::parse(contents("GameConfig.cfg"));
    for (const nlohmann::json& format : config.at("fileformats")) {
        const std::string name = format.at("initialmap");
        EXPECT_THAT(contents(name), HasSubstr("// Format: " + format.at("format").get<std::string>() + "\n"));
        EXPECT_THAT(contents(name), HasSubstr("\"wad\" \"breakwater.wad\"\n"));
        EXPECT_EQ(contents_found(name), contents_found("starter.map"));
    }

    // A face that looks along each axis.
    for (const char* line :
         {"\"mapversion\" \"220\"\n", "( -448 -608 -192 ) stone [ 0 1 0 0 ] [ 0 0 -1 0 ] 0 1 1\n",
          "( 768 -608 -192 ) stone [ 1 0 0 0 ] [ 0 0 -1 0 ] 0 1 1\n",
          "( 768 -608 0 ) stone [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1\n"}) {
        EXPECT_THAT(contents("starter_valve.map"), HasSubstr(line));
    }
}

}  // namespace
}  // namespace breakwater::lab
