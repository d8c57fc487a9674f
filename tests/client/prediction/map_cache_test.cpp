#include "client/prediction/map_cache.h"

#include <gmock/gmock.h>
#include <utime.h>

#include "shared/os/files.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

/// A map with `bytes` of text. Each size has a different hash.
std::shared_ptr<const GameMap> map_of_size(std::size_t bytes) {
    std::string text = MapText().floor().spawn({}).text();
    text.resize(bytes, '\n');
    return parse_game_map("yard", text);
}

class CachedMaps : public ::testing::Test {
public:
    static constexpr std::uint64_t cap = 70'000;

    void download(const std::shared_ptr<const GameMap>& map) const {
        // Make the cached files older, as files saved in the same instant would have the same age.
        for (const std::string& name : list_folder(folder.path())) {
            const std::time_t earlier = file_stamp(folder.path(name)).value().modified_ns / 1'000'000'000 - 10;
            const utimbuf times{earlier, earlier};
            ::utime(folder.path(name).c_str(), &times);
        }
        MapCache(folder.path(), cap).keep(map);
    }

    [[nodiscard]] bool holds(const std::shared_ptr<const GameMap>& map) const {
        return MapCache(folder.path(), cap).find(map->name, map->hash) != nullptr;
    }

    TemporaryFolder folder;
};

TEST_F(CachedMaps, TheOldestGoToKeepUnderTheCap) {
    const std::array maps{map_of_size(30'000), map_of_size(30'001), map_of_size(30'002), map_of_size(cap + 1)};
    for (const auto& map : maps) {
        download(map);
    }
    EXPECT_FALSE(holds(maps[0]));
    EXPECT_TRUE(holds(maps[1]) && holds(maps[2]));
    EXPECT_FALSE(holds(maps[3]));
}

TEST_F(CachedMaps, TinyOnesAreBoundedInNumber) {
    for (std::size_t bytes = 1000; bytes < 1020; ++bytes) {
        download(map_of_size(bytes));
    }
    EXPECT_EQ(list_folder(folder.path()).size(), cap / 4096);
}

TEST_F(CachedMaps, ADamagedOneIsDownloadedAgain) {
    const auto map = map_of_size(1000);
    download(map);
    folder.write(list_folder(folder.path()).at(0), map->text.substr(0, 999));
    EXPECT_FALSE(holds(map));
    download(map);
    EXPECT_TRUE(holds(map));
}

TEST_F(CachedMaps, OneThatCannotBeWrittenIsStillPlayed) {
    const auto map = map_of_size(1000);
    MapCache cache(folder.write("maps", "a file where the folder should be"));
    cache.keep(map);
    EXPECT_EQ(cache.find(map->name, map->hash), map);
}

}  // namespace
}  // namespace breakwater::testing
