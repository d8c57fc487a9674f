// The bundled maps, the mapping kit, and the optional folder of other people's maps.
#include <algorithm>
#include <set>
#include <sstream>

#include "shared/os/files.h"
#include "shared/text/text.h"
#include "shared/world/map_source.h"
#include "shared/world/scenery.h"
#include "tests/shared/world/helpers.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

std::string read_asset(const std::string& name) {
    return read_file(source_path("assets/" + name), max_map_bytes);
}

class BundledMap : public ::testing::TestWithParam<const char*> {};

TEST_P(BundledMap, HasNoWarningAndEverySpawnStandsClearOnTheGround) {
    const Level level = load(read_asset(GetParam()));
    EXPECT_THAT(texts_of(level.warnings), IsEmpty());
    for (const Spawn& spawn : level.spawns) {
        const Box body = body_at(spawn.feet);
        const auto shares_it = [&](const Spawn& other) { return body.overlaps(body_at(other.feet)); };
        const auto reaches_it = [&](const Device& device) { return body.overlaps(device.reach); };
        ASSERT_FALSE(level.brushes.overlaps(body, blocks_players)) << "line " << spawn.line;
        ASSERT_TRUE(level.brushes.sweep(body, {0, 0, -0.01F}, layer_solid).hit()) << "line " << spawn.line;
        ASSERT_TRUE(std::none_of(level.spawns.data(), &spawn, shares_it)) << "line " << spawn.line;
        ASSERT_TRUE(std::ranges::none_of(level.devices, reaches_it)) << "line " << spawn.line;
    }
}

INSTANTIATE_TEST_SUITE_P(Assets, BundledMap,
                         ::testing::Values("maps/harbour.map", "maps/ocean.map", "maps/pier.map",
                                           "mapping/starter.map"));

TEST(Harbour, HasEveryKindOfThing) {
    const Level level = load(read_asset("maps/harbour.map"));
    std::set<DeviceKind> kinds;
    for (const Device& device : level.devices) {
        kinds.insert(device.kind);
    }
    EXPECT_EQ(kinds.size(), static_cast<std::size_t>(DeviceKind::checkpoint) + 1);
    EXPECT_GE(level.spawns.size(), 16);
    EXPECT_GE(level.checkpoints.size(), 3);
    EXPECT_FALSE(level.crates.empty());
    EXPECT_TRUE(std::ranges::any_of(level.liquids, [](const Liquid& liquid) { return liquid.tide > 0; }));
    EXPECT_EQ(std::ranges::count(level.liquids, LiquidKind::lava, &Liquid::kind), 1);
}

TEST(Harbour, NothingStandsInTheWayOfItsRail) {
    const Level level = load(read_asset("maps/harbour.map"));
    const std::vector<PathPoint>& points = level.rails.at(0).path.points;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 from = points[i - 1].position;
        EXPECT_FALSE(level.brushes.sweep(body_at(from), points[i].position - from, blocks_players).hit()) << i;
    }
}

TEST(Ocean, HasASpawnForEachOf1024Players) {
    EXPECT_EQ(load(read_asset("maps/ocean.map")).spawns.size(), 1024);
}

TEST(MappingKit, TheGameKnowsEveryEntityThatTheEditorOffers) {
    const std::string fgd = read_asset("mapping/Breakwater.fgd");
    const std::vector<std::string_view> words = split_words(fgd);
    int classes = 0;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "@PointClass" || *word == "@SolidClass") {
            const std::string name(std::find(word, words.end(), "=")[1]);
            EXPECT_NE(mapfile::class_info({.class_name = name}).role, mapfile::EntityRole::unknown) << name;
            ++classes;
        }
    }
    EXPECT_GT(classes, 20);
}

TEST(SampleMaps, GiveTheExpectedCounts) {
    const std::string expected_path = sample_path("maps/expected.json");
    if (expected_path.empty()) {
        GTEST_SKIP() << "the sample maps are absent";
    }
    std::string expected = read_file(expected_path, max_map_bytes);
    std::erase_if(expected, [](char letter) { return letter == '"' || letter <= ' '; });
    const std::vector<std::string> names = list_folder(sample_path("maps"), ".map");
    ASSERT_FALSE(names.empty());
    for (const std::string& name : names) {
        const std::string text = read_file(sample_path("maps/" + name), max_map_bytes);
        const Level level = load_level(text, name);
        const Census& census = level.census;
        std::ostringstream counts;
        counts << name << ":{dialect:" << name_of(census.dialect) << ",entities:" << census.entities
               << ",brushes:" << census.brushes << ",patches:" << census.patches << ",spawns:" << census.spawns
               << ",water_brushes:" << census.water_brushes << "}";
        EXPECT_THAT(expected, HasSubstr(counts.str()));
        EXPECT_THAT(texts_of(level.warnings), ::testing::Each(::testing::Not(HasSubstr("this brush")))) << name;
        EXPECT_THAT(texts_of(check_spawn_room(level, {1, 1, 1.75F})), IsEmpty()) << name;
        EXPECT_FALSE(load_scenery(text, name).polygons.empty());
    }
}

}  // namespace
}  // namespace breakwater::testing
