// The maps for fighting, and those for learning to fight.
#include <gmock/gmock.h>

#include "tests/maps/outing.h"

namespace breakwater::testing {
namespace {

bool is_rung_out(Outing& outing, std::string_view script) {
    return outing.play_until(script, [&] { return outing.count(EventKind::ring_out) > 0; });
}

bool reaches_dry_footing(Outing& outing, std::string_view script) {
    return outing.play_until(
        script, [&] { return outing.player().medium == Medium::ground && outing.count(EventKind::ring_out) == 0; });
}

// The tide of `rafts` is highest 5 s into its 20, and lowest at 15 s.
constexpr Tick flood = Tick{2} * ticks_a_second;
constexpr Tick ebb = Tick{12} * ticks_a_second;
constexpr Vec3 by_the_sill{12.5F, 0, -1.5F};

TEST(Rafts, HighTideCarriesASwimmerOverTheSillAndLowTideDoesNot) {
    Outing high("rafts", {}, flood);
    high.put(by_the_sill);
    EXPECT_TRUE(is_rung_out(high, "360"));

    Outing low("rafts", {}, ebb);
    low.put(by_the_sill);
    EXPECT_FALSE(is_rung_out(low, "360"));
}

TEST(Rafts, ASwimmerWhoIsQuickLeapsBackOntoARaft) {
    Outing outing("rafts", {}, flood);
    outing.put({12.5F, 8.5F, -1.5F});
    EXPECT_TRUE(reaches_dry_footing(outing, "120 forward jump yaw=180"));
    EXPECT_LT(outing.player().position.x, 12);
}

TEST(Rafts, ARaftCarriesItsRiderJustAboveTheTide) {
    Outing outing("rafts", {}, 123'456);
    outing.play("300");
    for (int second = 0; second < 20; ++second) {
        outing.play("60");
        const Vec3 feet = outing.player().position;
        const auto water =
            outing.simulation().water().immersion({feet.x, feet.y, -3}, 1, outing.simulation().state().tick);
        ASSERT_TRUE(water);
        EXPECT_NEAR(feet.z - water->level, 0.5F, 0.15F) << second;
    }
}

TEST(Weir, TheStreamTakesASwimmerOverEvenIfTheySwimAgainstIt) {
    for (const char* script : {"360", "900 forward yaw=180"}) {
        Outing outing("weir");
        outing.put({3, 4, -1.5F});
        EXPECT_TRUE(is_rung_out(outing, script)) << script;
    }
}

TEST(Weir, ASwimmerWhoMakesForTheQuayGetsOut) {
    Outing outing("weir");
    outing.put({-3, 4, -1.5F});
    EXPECT_TRUE(reaches_dry_footing(outing, "180 forward jump yaw=90"));
    EXPECT_GT(outing.player().position.z, 0.5F);
}

TEST(Arenas, EverySpawnIsSafeForOneWhoStandsStill) {
    for (const char* map : {"rafts", "weir"}) {
        Outing outing(map);
        for (const Spawn& spawn : outing.level().spawns) {
            outing.put(spawn.feet);
            outing.play("150");
            EXPECT_EQ(outing.player().medium, Medium::ground) << map << ", line " << spawn.line;
            EXPECT_LT(length(horizontal(outing.player().position - spawn.feet)), 0.1F);
        }
    }
}

TEST(School, HasALongRunAndNoWayToFallOut) {
    Outing outing("school");
    outing.play("400 forward");
    EXPECT_GT(outing.player().position.x, 90);
    for (const char* yaw : {"0", "90", "180", "270"}) {
        outing.put(outing.level().spawns.front().feet);
        outing.play(std::string("30 forward yaw=") + yaw + "\n480 forward jump");
    }
    EXPECT_EQ(outing.count(EventKind::ring_out), 0);
}

TEST(School, ASwimmerWalksOutOfThePoolByItsRamp) {
    Outing outing("school");
    outing.put({6.5F, 30, -2});
    outing.play("10");
    EXPECT_EQ(outing.player().stance, Stance::swim);
    outing.play("300 forward yaw=-90");
    EXPECT_LT(outing.player().position.y, 15);
}

}  // namespace
}  // namespace breakwater::testing
