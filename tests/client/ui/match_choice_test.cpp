#include "client/ui/match_choice.h"

#include <gtest/gtest.h>

#include <set>

#include "shared/math/random.h"

namespace breakwater::ui {
namespace {

using Pairs = std::set<std::pair<std::string, std::string>>;

TEST(MatchChoice, SteppingReachesEveryPairOfTheCatalogueAndNoOther) {
    const std::vector<MapCard> maps = listed_map_cards();
    Pairs wanted;
    for (const MapCard& map : maps) {
        for (const std::string& mode : map.modes) {
            if (!find_mode_card(mode)->is_solo) {
                wanted.emplace(map.name, mode);
            }
        }
    }
    Pairs reached;
    MatchChoice choice(maps);
    Random random(1);
    for (int turn = 0; turn < 2000; ++turn) {
        const int step = random.below(2) * 2 - 1;
        const int row = random.below(8);
        if (row == 0) {
            choice.set_side_on(step > 0);
        } else if (row < 3) {
            choice.step_mode(step);
        } else {
            choice.step_map(step);
        }
        reached.emplace(choice.map().name, choice.mode().name);
    }
    EXPECT_EQ(reached, wanted);
}

TEST(MatchChoice, AModeWithNoMapInThisGameGoesToTheOther) {
    MatchChoice choice(listed_map_cards());
    choice.set_side_on(true);
    choice.set_mode("tutorial");
    EXPECT_EQ(choice.mode().name, "tutorial");
    EXPECT_TRUE(choice.map().suits("tutorial"));
}

}  // namespace
}  // namespace breakwater::ui
