#include "shared/settings/catalogue.h"

#include <gmock/gmock.h>

#include "shared/os/files.h"
#include "shared/settings/game_setup.h"
#include "shared/world/scenery.h"
#include "tests/shared/world/helpers.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::Optional;

MapCard card_of(const MapText& map) {
    return derive_map_card(*parse_game_map("mine", map.text()));
}

void expect_a_small_jpeg(const std::string& picture) {
    constexpr std::size_t most_bytes = 48'000;
    EXPECT_TRUE(read_file(asset_path(picture), most_bytes).starts_with("\xFF\xD8\xFF")) << picture;
}

TEST(Catalogue, ListsEveryBundledMapAsTheMapItselfIs) {
    std::vector<std::string> names;
    for (const MapCard& card : listed_map_cards()) {
        SCOPED_TRACE(card.name);
        names.push_back(card.name);
        const MapCard derived = derive_map_card(*load_game_map(card.name));
        EXPECT_EQ(card.title, derived.title);
        EXPECT_EQ(card.is_side_on, derived.is_side_on);
        EXPECT_THAT(card.modes, ::testing::IsSubsetOf(derived.modes));
    }
    EXPECT_THAT(names, ::testing::UnorderedElementsAreArray(bundled_maps()));
}

TEST(Catalogue, EveryMapAndModeHasALineAndAPicture) {
    for (const MapCard& card : map_cards()) {
        EXPECT_FALSE(card.line.empty()) << card.name;
        expect_a_small_jpeg(card.picture);
    }
    for (const ModeCard& card : mode_cards()) {
        EXPECT_FALSE(card.line.empty()) << card.name;
        expect_a_small_jpeg(card.picture());
    }
}

TEST(Catalogue, EveryModeSuitsItsHome) {
    for (const ModeCard& mode : mode_cards()) {
        const auto is_home = [&](const MapCard& card) { return card.name == mode.home && card.suits(mode.name); };
        EXPECT_TRUE(std::ranges::any_of(listed_map_cards(), is_home)) << mode.name;
        EXPECT_EQ(find_mode_card(mode.name), &mode);
    }
    EXPECT_EQ(find_mode_card("chess"), nullptr);
}

TEST(Catalogue, AUsersMapIsOfferedForTheModesThatItHasThePartsFor) {
    MapText map = yard();
    EXPECT_THAT(card_of(map).modes, ElementsAre("brawl", "sandbox", "training"));

    map.entity("trigger_checkpoint", {{"order", "1"}}, box_brush({0, 0, 0}, {1, 4, 4}));
    EXPECT_FALSE(card_of(map).suits("race"));
    map.entity("trigger_checkpoint", {{"order", "2"}}, box_brush({9, 0, 0}, {10, 4, 4}));
    EXPECT_TRUE(card_of(map).suits("race"));

    EXPECT_THAT(lack_for_mode("polo", load(map)), Optional(HasSubstr("item_ball")));
    map.point_entity("item_ball", {5, 5, 2});
    map.entity("trigger_goal", {{"team", "1"}}, box_brush({20, 0, 0}, {22, 4, 4}));
    EXPECT_THAT(lack_for_mode("polo", load(map)), Optional(HasSubstr("goal for team 2")));
    map.entity("trigger_goal", {{"team", "2"}}, box_brush({-22, 0, 0}, {-20, 4, 4}));
    EXPECT_TRUE(card_of(map).suits("polo"));
}

TEST(Catalogue, AUsersMapIsSideOnIfWallsKeepItsSpawnsToOneLane) {
    MapText map = MapText().floor().spawn({-5, 0, 0}).spawn({5, 0, 0});
    EXPECT_FALSE(card_of(map).is_side_on);
    map.box({-20, -3, 0}, {20, -2, 9}, "clip").box({-20, 2, 0}, {20, 3, 9}, "clip");
    EXPECT_TRUE(card_of(map).is_side_on);
    EXPECT_FALSE(card_of(map.spawn({0, 10, 0})).is_side_on);
}

TEST(Catalogue, AUsersFileIsDescribedByItselfEvenUnderABundledName) {
    const TemporaryFolder folder;
    const std::string path = folder.path("lido.map");
    write_file_atomically(path,
                          replaced(yard().text(), "\"worldspawn\"", "\"worldspawn\"\n\"description\" \"Flat.\""));
    const MapCard card = derive_map_card(*load_game_map(path));
    EXPECT_EQ(card.title, "lido");
    EXPECT_EQ(card.line, "Flat.");
    EXPECT_EQ(card.picture, "");
    EXPECT_FALSE(card.suits("polo"));
}

TEST(BundledSkies, EachNewMapHasItsOwn) {
    std::vector<Sky> seen{Sky{}};
    for (const char* name : {"lido", "lido_side", "rafts", "weir", "skerries", "floes", "school"}) {
        const Sky sky = load_scenery(load_game_map(name)->text, name).sky;
        EXPECT_EQ(std::ranges::count(seen, sky), 0) << name;
        seen.push_back(sky);
    }
}

}  // namespace
}  // namespace breakwater::testing
