// What carries a crate, and what will not.
#include <gtest/gtest.h>

#include "shared/math/random.h"
#include "tests/shared/sim/crates/yard.h"

namespace breakwater::testing {
namespace {

TEST(CarriedCrate, IsThrownByAPad) {
    MapText map = MapText().floor().point_entity("target_position", {10, 0, 8}, {{"targetname", "apex"}});
    Yard yard(map.entity("trigger_push", {{"target", "apex"}}, box_brush({-1, -1, 0}, {1, 1, 0.25F})));
    yard.add_crate({0, 0, 2});
    float highest = 0;
    yard.run(5, [&] { highest = std::max(highest, yard.crate().position.z); });
    EXPECT_NEAR(highest, 8, 0.5);
    EXPECT_GT(yard.crate().position.x, 19);
    EXPECT_TRUE(yard.all_asleep());
}

TEST(CarriedCrate, TakesATeleporterIfItFitsAndMay) {
    struct Case {
        float edge;
        const char* flags;
        bool arrives;
    };
    for (const auto& [edge, flags, arrives] : {Case{1, "0", true}, {3, "0", false}, {1, "1", false}}) {
        MapText map = MapText().floor().box({15, -9, 2.5F}, {40, 9, 3});
        map.point_entity("info_teleport_destination", {20, 0, 0}, {{"targetname", "exit"}});
        Yard yard(map.entity("trigger_teleport", {{"target", "exit"}, {"spawnflags", flags}},
                             box_brush({-1, -1, 0}, {1, 1, 1})));
        yard.add_crate({0, 0, 2}, {edge, edge, edge});
        yard.run(2);
        EXPECT_EQ(yard.crate().position.x > 20, arrives) << edge << " " << flags;
        EXPECT_EQ(yard.crate().warp_count, arrives ? 1 : 0);
    }
}

TEST(CarriedCrate, DriftsInACurrentAndSlidesOnASlickFloor) {
    Yard river(quay_and_pool().entity("func_current", {}, box_brush({0, -12, -6}, {24, 12, 0})));
    river.add_crate({2, 0, -0.35F});
    river.run(5);
    EXPECT_NEAR(river.crate().velocity.x, 3, 0.1);

    Yard rink(MapText().box({-9, -9, -1}, {50, 9, 0}, "slick"));
    rink.add_crate({0, 0, 0.002F}, {1, 1, 1}, {4, 0, 0});
    rink.run(3);
    EXPECT_NEAR(rink.crate().velocity.x, 4, 0.01);
}

TEST(CarriedCrate, SlidesOffAnyHeadSoThatASwimmerCanLeapOut) {
    for (int seed = 0; seed < 40; ++seed) {
        Random random(6, seed);
        const bool swims = seed % 2 == 0;
        const bool is_by_a_wall = seed % 4 >= 2;
        Yard yard(quay_and_pool().box({-20, 11.99F, 0}, {24, 13, 20}), {"water.cell=2"});
        const Vec3 feet{swims ? 12.0F : -10.0F, is_by_a_wall ? 11.2F : 0, swims ? -1.5F : 1};
        yard.add_player(feet);
        for (const float height : {2.5F, 4.25F}) {
            const float edge = random.between(0.5F, 1.5F);
            const float x = random.between(-0.2F, 0.2F);
            yard.add_crate(feet + Vec3{x, 0, height}, {edge, edge, edge});
        }
        yard.run(4);
        yard.controls.up = 1;
        float highest = -9;
        yard.run(1, [&] { highest = std::max(highest, yard.player().position.z); });
        EXPECT_GT(highest, feet.z + 1.9F) << "seed " << seed;
    }
}

}  // namespace
}  // namespace breakwater::testing
