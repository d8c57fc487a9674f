#include <gtest/gtest.h>

#include "tests/server/modes/hosted_ring.h"

namespace breakwater::testing {
namespace {

TEST(Facing, OnlyAFightTurnsPlayersToEachOtherInThePlane) {
    for (const std::string& mode : mode_names()) {
        HostedRing ring(mode, {}, MapText().floor(20).spawn({-3, 0, 0}).spawn({3, 0, 0}),
                        classic_rules({"game.plane=true"}));
        const EntityId first = ring.enter();
        const EntityId second = ring.enter();
        ring.run(30);
        const EntityId on_the_right = ring.player(first).position.x > 0 ? first : second;
        const bool is_fight = mode == "brawl" || mode == "training" || mode == "tutorial";
        EXPECT_EQ(ring.player(on_the_right).yaw, is_fight ? half_turn : 0) << mode;
    }
}

}  // namespace
}  // namespace breakwater::testing
