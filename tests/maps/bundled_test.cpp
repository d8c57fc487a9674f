#include "shared/os/files.h"
#include "shared/settings/game_setup.h"
#include "shared/world/editor_wad.h"
#include "shared/world/map_source.h"
#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

TEST(EveryBundledMap, HasNoWarningAndRoomAtEachSpawn) {
    for (const std::string& name : bundled_maps()) {
        const auto map = load_game_map(name);
        EXPECT_THAT(texts_of(map->level.warnings), IsEmpty()) << name;
        EXPECT_THAT(texts_of(check_spawn_room(map->level, player_size)), IsEmpty()) << name;
    }
}

TEST(EveryBundledMap, UsesOnlyTheKitsTexturesAndEntitiesAsDoesTheStarter) {
    const std::string wad = editor_wad();
    const std::string fgd = read_file(asset_path("mapping/Breakwater.fgd"), max_map_bytes);
    std::vector<std::string> names = bundled_maps();
    names.push_back(asset_path("mapping/starter.map"));
    for (const std::string& name : names) {
        const std::string text = read_file(find_map(name), max_map_bytes);
        const mapfile::Source source(text, name);
        for (const std::string& texture : source.file().textures) {
            EXPECT_NE(wad.find(texture + std::string(16 - texture.size(), '\0')), std::string::npos) << texture;
        }
        for (const mapfile::MapEntity& entity : source.file().entities) {
            const bool is_defined = fgd.find("= " + entity.class_name + " :") != std::string::npos;
            EXPECT_TRUE(is_defined || entity.class_name == "func_group") << entity.class_name;
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
