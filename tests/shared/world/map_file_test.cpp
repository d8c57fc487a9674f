#include "shared/world/map_file.h"

#include <clocale>

#include "shared/math/random.h"
#include "shared/world/level_parts.h"
#include "shared/world/map_source.h"
#include "shared/world/scenery.h"
#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

constexpr Box unit_cube{{0, 0, 0}, {1, 1, 1}};

/// A cube whose faces end in `ending`, in place of the standard "stone 0 0 0 1 1".
std::string cube_with(std::string_view ending) {
    return replaced(box_brush(unit_cube.low, unit_cube.high), "stone 0 0 0 1 1", ending);
}

std::string world_of(const std::string& brushes) {
    return MapText().brush(brushes).spawn({0.5F, 0.5F, 1}).text();
}

/// An arch 4 m wide and 1 m high, and 4 m long.
std::string arch_patch(const std::string& texture = "base/arch", const std::string& size = "3 3") {
    std::string text = "{\npatchDef2\n{\n" + texture + "\n( " + size + " 0 0 0 )\n(\n";
    for (const char* y : {"-64", "0", "64"}) {
        text += replaced("( ( -64 Y 0 0 0 ) ( 0 Y 64 0 0 ) ( 64 Y 0 0 0 ) )\n", "Y", y);
    }
    return text + ")\n}\n}\n";
}

TEST(MapFile, EveryDialectGivesTheSameCube) {
    const std::vector<std::pair<Dialect, std::string>> cubes{
        {Dialect::standard, cube_with("{grate 0 0 0 1 1")},
        {Dialect::standard, cube_with("\"two words\" 0 0 0 1 1")},
        {Dialect::valve220, cube_with("stone [ 1 0 0 0 ] [0 -1 0 0] 0 1 1")},
        {Dialect::quake2, cube_with("e1u1/floor 0 0 0 1 1 1 0 0")},
        {Dialect::quake2, cube_with("e1u1/floor [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1 0 0 0")},
        {Dialect::quake3, cube_with("common/caulk 0 0 0 0.5 0.5 134217728 4 0")},
        {Dialect::quake3_brushdef, "{\nbrushDef\n" + cube_with("( ( 1 0 0 ) ( 0 1 0 ) ) base/wall 0 0 0") + "}\n"},
    };
    for (const auto& [dialect, cube] : cubes) {
        const Level level = load(world_of(cube));
        EXPECT_EQ(level.census.dialect, dialect) << cube;
        EXPECT_EQ(level.brushes.bounds(), unit_cube) << cube;
        EXPECT_THAT(texts_of(level.warnings), IsEmpty());
    }
}

TEST(MapFile, AFileSavedAnotherWayReadsTheSame) {
    const std::string clean = yard().water({0, 0, 0}, {4, 4, 2}).spawn({8, 0, 0}, 90).text();
    std::string upper = clean;
    std::string utf16 = "\xFF\xFE";
    for (char& letter : upper) {
        utf16 += {letter, '\0'};
        letter = static_cast<char>(std::toupper(letter));
    }
    for (const std::string& text :
         {"\xEF\xBB\xBF" + clean, utf16, upper, clean + "\x1A", clean.substr(0, clean.size() - 1),
          replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", " \t\n\n  "),
          replaced(clean, "\n", " "), replaced(clean, " ", "\t "), replaced(replaced(clean, "( ", "("), " )", ")"),
          replaced(clean, "\n", " // caf\xE9 { \"\n"), replaced(clean, "{\n", "{ ; a\n# b\n/* c\n} */"),
          replaced(clean, "\"angle\" \"90\"", "\"angle\" \"5\"\n\" angle\" \"+9e1 \"")}) {
        const Level level = load(text);
        ASSERT_EQ(level.spawns.size(), 2) << text;
        EXPECT_TRUE(near(level.spawns[1].feet, {8, 0, 0}));
        EXPECT_EQ(level.spawns[1].yaw, quarter_turn);
        EXPECT_EQ(level.liquids.size(), 1);
        EXPECT_EQ(level.brushes.bounds(), (Box{{-100, -100, -1}, {100, 100, 0}}));
        EXPECT_THAT(texts_of(level.warnings), IsEmpty());
    }
}

TEST(MapFile, StringsKeepBackslashesAndAccents) {
    const auto title_of = [](const std::string& value) {
        return load("{\n\"classname\" \"worldspawn\"\n\"message\" \"" + value + "\"\r\n}").title;
    };
    EXPECT_EQ(title_of(R"(C:\maps\)"), R"(C:\maps\)");
    EXPECT_EQ(title_of(R"(a \"b\" // c)"), R"(a \"b\" // c)");
    EXPECT_EQ(title_of("Cap d'Agde, \xC3\xA9t\xC3\xA9"), "Cap d'Agde, \xC3\xA9t\xC3\xA9");
    EXPECT_EQ(title_of("two\nlines\x1B[31m"), "two?lines?[31m");
}

std::string cube_with_odd_numbers() {
    std::string cube = replaced(cube_with("stone -0 1.5E-16 -7e-06 1.000000 +1"), "( 0 ", "( 1.5E-16 ");
    return world_of(replaced(replaced(cube, " 0 )", " -0 )"), "32", "3.2e+01"));
}

TEST(MapFile, NumbersAreReadInEveryForm) {
    EXPECT_EQ(load(cube_with_odd_numbers()).brushes.bounds(), unit_cube);
}

TEST(MapFile, NumbersIgnoreADecimalCommaLocale) {
    if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr && std::setlocale(LC_ALL, "fr_FR.UTF-8") == nullptr) {
        GTEST_SKIP() << "no German or French locale is installed";
    }
    const Box bounds = load(cube_with_odd_numbers()).brushes.bounds();
    std::setlocale(LC_ALL, "C");
    EXPECT_EQ(bounds, unit_cube);
}

TEST(MapFile, AnErrorGivesTheLineAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "test.map:1: expected '{' to open an entity of a Quake .map file, but the file ends"},
        {"IBSP\x2E", "test.map:1: expected '{' to open an entity of a Quake .map file, but found 'IBSP.'"},
        {"{\n\"a\" \"b\"\n", "test.map:3: expected a \"key\", a brush, or '}' to close the entity of line 1"},
        {"{\n\"a\" \"b\n\"c\" \"d\"\n}", "test.map:2: this string has no closing quote"},
        {"{\n\"a\"\n}", "test.map:3: expected '\"' to open the key's value, but found '}'"},
        {"{\n{\n( 0 0 1,5 )", "test.map:3: expected a number such as -12.5, but found '1,5'"},
        {"{\n{\n( 0 0 nan )", "test.map:3: expected a number"},
        {"{\n{\n( 0 0 1e999 )", "test.map:3: expected a number"},
        {"{\n{\n( 0 0 1e300 )", "test.map:3: this is too far out"},
        {"{\n{\n( 0 0 0 0 )", "test.map:3: expected ')' after the point's three numbers"},
        {"{\n{\n{", "test.map:3: expected a face, or '}' to close the brush of line 2"},
        {"{}\n/* note", "test.map:2: this comment has no closing */"},
        {"{\n" + arch_patch("a", "4 3") + "}", "test.map:6: a patch's width and height must be odd, from 3 to 31"},
        {"{\n" + arch_patch("a", "3 5") + "}", "test.map:8: expected '(' to open a control point"},
    };
    for (const auto& [text, message] : cases) {
        EXPECT_THAT(refusal_of(text), ::testing::StartsWith(message));
    }
}

TEST(MapFile, ABadBrushIsLeftOutWithItsLine) {
    const std::string cube = cube_with("stone 0 0 0 1 1");
    const std::string without_a_face = "{" + cube.substr(cube.find('\n', 2));
    const std::string flat = "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) stone 0 0 0 1 1\n";
    const std::string inside_out = "( 0 0 -8 ) ( 0 1 -8 ) ( 1 0 -8 ) stone 0 0 0 1 1\n";
    for (const auto& [brush, warning] : std::vector<std::pair<std::string, std::string>>{
             {without_a_face, "3: this brush is not closed on every side"},
             {replaced(cube, "}", flat + "}"), "3: this brush has no volume"},
             {replaced(cube, "}", inside_out + "}"), "3: this brush has no volume"},
             {"{\n}\n", "3: this brush has no volume"}}) {
        const Level level = load(world_of(brush + cube));
        EXPECT_EQ(level.census.brushes, 2);
        EXPECT_EQ(level.brushes.size(), 1);
        EXPECT_THAT(texts_of(level.warnings), ElementsAre(HasSubstr(warning)));
    }
}

TEST(MapFile, ABadFaceIsLeftOutAndItsBrushKept) {
    const std::string faces =
        "( 0 0 0 ) ( 1 1 1 ) ( 2 2 2 ) a 0 0 0 1 1\n( 0 0 32 ) ( 0 9 32 ) ( 9 0 32 ) a 0 0 0 1 1\n}";
    const Level level = load(world_of(replaced(cube_with("a 0 0 0 1 1"), "}", faces)));
    EXPECT_EQ(level.brushes.bounds(), unit_cube);
    EXPECT_THAT(texts_of(level.warnings), ElementsAre(HasSubstr("10: this face's three points are in a line"),
                                                      HasSubstr("11: this face repeats a plane")));
}

TEST(MapFile, APatchIsSolidFromBothSidesAndFollowsItsCurve) {
    const Level level = load(world_of(arch_patch()));
    EXPECT_EQ(level.census.patches, 1);
    Random random(1);
    for (int ray = 0; ray < 200; ++ray) {
        const Vec3 above{static_cast<float>(ray % 39 - 19) / 10, random.between(-2, 2), 2};
        const Vec3 below = above - Vec3{0, 0, 4};
        const float height = 1 - above.x * above.x / 4;
        EXPECT_NEAR(2 - 4 * level.brushes.sweep({above, above}, {0, 0, -4}, layer_solid).fraction, height, 0.07);
        EXPECT_NEAR(4 * level.brushes.sweep({below, below}, {0, 0, 4}, layer_solid).fraction - 2, height, 0.07);
    }
    EXPECT_TRUE(level.brushes.sweep(body_at({0, 0, 3}), {0, 0, -200.0F / 60}, layer_solid).hit());
    EXPECT_EQ(load(world_of(arch_patch("common/nodraw"))).brushes.size(), 0);
}

TEST(MapFile, EachLimitIsRefusedByName) {
    const std::string face = "(0 0 0)(0 1 0)(1 0 0) a 0 0 0 1 1\n";
    const std::string cube = cube_with("a 0 0 0 1 1");
    const auto entities = [](const std::string& keys, const std::string& brush, int count) {
        return repeated("{" + keys + brush + "}", count);
    };
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {std::string(max_map_bytes + 1, ' '), "too many bytes: the limit is 67108864"},
             {repeated("{}", mapfile::max_entities + 1), "too many entities"},
             {"{" + repeated("{}", mapfile::max_brushes + 1), "too many brushes"},
             {"{{" + repeated(face, mapfile::max_faces_per_brush + 1), "too many faces in one brush"},
             {"{\"" + std::string(mapfile::max_string_bytes + 1, 'k') + "\"", "too many bytes in one string"},
             {world_of(box_brush({0, 0, 0}, {4001, 1, 1})), "coordinates must be within 128000 units"},
             {world_of(repeated(cube, 2049)), "too many brushes in one place"},
             {yard().spawn({0, 0, 5000}).text(), "coordinates must be within 128000 units"},
             {entities(R"("classname" "item_crate")", "", max_level_crates + 1), "too many crates"},
             {entities(R"("classname" "info_player_coop")", "", max_level_spawns + 1), "too many spawns"},
             {entities(R"("classname" "trigger_relay")", "", max_level_devices + 1),
              "too many movers and triggers"},
             {entities(R"("classname" "func_door")", cube, 300), "too many targets and linked doors"}}) {
        EXPECT_THAT(refusal_of(text), HasSubstr(message));
    }
}

TEST(MapFile, APileOfBrushesIsRefusedWhereverItIs) {
    const std::string block = box_brush({900, 900, 0}, {901, 901, 1});
    const std::string half = repeated(block, mapfile::max_brushes_in_a_place / 2);
    const auto crowd = HasSubstr("too many brushes in one place, near 287");
    EXPECT_EQ(refusal_of(yard().brush(half + half).text()), "");
    EXPECT_THAT(refusal_of(yard().brush(half + half + block).text()), crowd);
    for (const char* holder : {"func_door", "trigger_hurt", "func_water"}) {
        EXPECT_THAT(refusal_of(yard().brush(half + block).entity(holder, {}, half).text()), crowd) << holder;
    }
}

TEST(MapFile, AMoverCrowdsEachPlaceThatItCanReach) {
    const std::string pile = repeated(box_brush({0, 0, 10}, {1, 1, 11}), mapfile::max_brushes_in_a_place);
    const MapText map = yard().brush(pile);
    const std::string lift = box_brush({0, 0, 50}, {1, 1, 51});
    EXPECT_EQ(refusal_of(MapText(map).entity("func_plat", {{"height", "320"}}, lift).text()), "");
    EXPECT_THAT(refusal_of(MapText(map).entity("func_plat", {{"height", "1440"}}, lift).text()),
                HasSubstr("too many brushes in one place"));
}

TEST(MapFile, APileOfFewerBrushesWithManyFacesIsRefused) {
    std::vector<Vec3> corners{{50, 50, 3}};
    for (int side = 0; side < 32; ++side) {
        corners.push_back(Vec3{50, 50, 1} + heading(static_cast<Angle>(side * 2048 + 100)));
    }
    EXPECT_THAT(refusal_of(yard().brush(repeated(hull_brush(corners), 600)).text()),
                HasSubstr("too many slanted faces and edges in one place"));
}

TEST(MapFile, TheSearchForAPileIsBounded) {
    std::vector<mapfile::Footprint> layers;
    for (int layer = 0; layer < 2 * static_cast<int>(mapfile::max_brushes_in_a_place); ++layer) {
        const float z = static_cast<float>(layer) / 200;
        layers.push_back({{{-4000, -4000, z}, {4000, 4000, z}}});
    }
    EXPECT_THAT([&] { mapfile::check_crowding(layers, mapfile::Report("test.map")); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("too many vast brushes")));
}

TEST(MapFile, PointsOnPathsAreCountedForEachRail) {
    MapText map = yard();
    for (int corner = 0; corner < 64; ++corner) {
        map.point_entity("path_corner", {static_cast<float>(corner), 0, 1},
                         {{"targetname", std::to_string(corner)}, {"target", std::to_string(corner + 1)}});
    }
    for (std::size_t rail = 0; rail < mapfile::max_path_points / 64; ++rail) {
        map.entity("func_rail", {{"target", "0"}});
    }
    EXPECT_EQ(refusal_of(map.text()), "");
    EXPECT_THAT(refusal_of(map.entity("func_rail", {{"target", "0"}}).text()),
                HasSubstr("too many points on paths"));
}

TEST(MapFile, ACrateTooLargeToCarryGetsAWarning) {
    const Level level = load(yard().point_entity("item_crate", {0, 0, 9}, {{"size", "129"}}));
    EXPECT_THAT(texts_of(level.warnings), ElementsAre(HasSubstr("from 8 to 128")));
    EXPECT_EQ(level.crates.at(0).size, (Vec3{1, 1, 1}));
}

TEST(MapFile, WarningsAreBounded) {
    MapText map = yard();
    for (int kind = 0; kind < 1500; ++kind) {
        map.entity("thing" + std::to_string(kind));
    }
    const Level level = load(map);
    ASSERT_EQ(level.warnings.size(), 1001);
    EXPECT_EQ(level.warnings.back().text, "500 more warnings are not shown");
}

TEST(MapFile, DamageGivesAFiniteLevelOrARefusal) {
    const std::string clean =
        yard()
            .brush(arch_patch())
            .entity("func_train", {{"target", "a"}, {"speed", "50"}}, cube_with("a 0 0 0 1 1"))
            .point_entity("path_corner", {1, 0, 0}, {{"targetname", "a"}, {"target", "b"}})
            .point_entity("path_corner", {2, 0, 0}, {{"targetname", "b"}, {"target", "a"}})
            .text();
    constexpr std::string_view letters = "0123456789-e.{}()\"\\ \n";
    Random random(2);
    int loaded = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text = clean;
        text[random.below(static_cast<int>(text.size()))] = letters[random.below(letters.size())];
        if (const std::string refusal = refusal_of(text); refusal.empty()) {
            ASSERT_TRUE(is_finite(load(text).bounds.size()));
            ASSERT_NO_THROW(load_scenery(text, "test.map"));
            ++loaded;
        } else {
            ASSERT_EQ(refusal.find('\n'), std::string::npos);
        }
    }
    EXPECT_GT(loaded, 300);
}

}  // namespace
}  // namespace breakwater::testing
