#include <gtest/gtest.h>

#include "tests/shared/sim/crates/yard.h"

namespace breakwater::testing {
namespace {

/// Presses the key with the rate limit cleared, as after a long pause.
void press_crate_key(Yard& yard) {
    for (PlayerState& player : yard.state.players) {
        player.crate_debt = 0;
    }
    yard.controls.tapped = bit(Button::crate);
    yard.tick();
    yard.controls.tapped = 0;
}

TEST(CrateKey, DropsOneOfTheStatedSizeInTheStatedPlace) {
    Yard yard(MapText().floor(), {"crates.per_player=1"});
    yard.add_player({0, 0, 0});
    for (int press = 0; press < 200; ++press) {
        press_crate_key(yard);
        ASSERT_EQ(yard.state.crates.size(), 1U);
        const CrateState& crate = yard.crate();
        ASSERT_LE(length(horizontal(crate.position)), 7.001F);
        ASSERT_NEAR(crate.position.z, 4, 1.01F);
        ASSERT_TRUE((Box{{0.5F, 0.5F, 0.5F}, {1.5F, 1.5F, 1.5F}}.contains(crate.size)));
        ASSERT_EQ(crate.warp_count, press);
    }
}

TEST(CrateKey, InACrampedRoomItIsNeverInOrBehindAWall) {
    MapText map;
    map.floor().box({-2, -2, 2.5F}, {2, 2, 2.6F}).box({-2, -2, 0}, {-0.6F, 2, 3}).box({0.6F, -2, 0}, {2, 2, 3});
    Yard yard(map, {"crates.per_player=1", "game.plane=true"});
    yard.add_player({0, 0, 0});
    for (int press = 0; press < 50; ++press) {
        press_crate_key(yard);
        const Box box = Box::standing_on(yard.crate().position, yard.crate().size);
        ASSERT_TRUE((Box{{-0.6F, -1, 0}, {0.6F, 1, 2.5F}}.contains(box.high)));
        ASSERT_FALSE(yard.level.brushes.overlaps(box, layer_solid));
        ASSERT_EQ(yard.crate().position.y, 0);
    }
    EXPECT_EQ(yard.count(EventKind::crate_drop), 50);
}

TEST(CrateKey, ACrateLastsItsLifetimeAcrossTheWrapOfItsCounter) {
    Yard yard(MapText().floor().point_entity("item_crate", {20, 0, 1}), {"crates.lifetime=3"});
    yard.state.tick = Tick{UINT32_MAX} - 60;
    yard.add_player({0, 0, 0});
    press_crate_key(yard);
    yard.run(3 - 1.0F / 60);
    EXPECT_EQ(yard.state.crates.size(), 2U);
    yard.tick();
    ASSERT_EQ(yard.state.crates.size(), 1U);
    EXPECT_EQ(yard.crate().id, first_map_crate_id);
}

TEST(CrateKey, TheCapsRemoveTheOldest) {
    Yard yard(MapText().floor(), {"crates.per_player=3", "crates.in_all=8"});
    yard.add_player({0, 0, 0});
    for (int press = 0; press < 5; ++press) {
        press_crate_key(yard);
    }
    EXPECT_EQ(yard.state.crates.size(), 3U);
    for (const float x : {20.0F, 40.0F, 60.0F}) {
        yard.add_player({x, 0, 0});
    }
    for (int press = 0; press < 10; ++press) {
        press_crate_key(yard);
    }
    EXPECT_EQ(yard.state.crates.size(), 8U);
    EXPECT_TRUE(std::ranges::is_sorted(yard.state.crates, {}, &CrateState::id));
    for (const CrateState& crate : yard.state.crates) {
        EXPECT_GE(crate.expires, yard.state.tick - 1 + yard.rules.tuning.ticks(yard.rules.tuning.crates.lifetime));
    }
}

TEST(CrateKey, EachDropReplacesThePlayersOldestAcrossTheWrapOfTheirCount) {
    for (int cap = 1; cap <= max_crates_per_player; ++cap) {
        Yard yard(MapText().floor(), {"crates.per_player=" + std::to_string(cap)});
        yard.add_player({0, 0, 0});
        yard.player().crates_dropped = 230;
        for (int press = 1; press <= 50; ++press) {
            press_crate_key(yard);
            // One is dropped on each tick, so the newest expire on ticks that follow one another.
            const auto [oldest, newest] = std::ranges::minmax(yard.state.crates, {}, &CrateState::expires);
            ASSERT_EQ(std::ssize(yard.state.crates), std::min(press, cap)) << "cap " << cap;
            ASSERT_EQ(newest.expires - oldest.expires + 1, yard.state.crates.size()) << "cap " << cap;
        }
    }
}

TEST(CrateKey, DropsEightAtOnceAndThenFiveASecond) {
    for (const char* rate : {"server.tick_rate=20", "server.tick_rate=60", "server.tick_rate=128"}) {
        Yard yard(MapText().floor(), {rate});
        yard.add_player({0, 0, 0});
        yard.controls.tapped = bit(Button::crate);
        for (int press = 0; press < 8; ++press) {
            yard.tick();
        }
        EXPECT_EQ(yard.count(EventKind::crate_drop), 8) << rate;
        yard.run(4);
        EXPECT_NEAR(static_cast<double>(yard.count(EventKind::crate_drop)), 8 + 4 * 5, 1) << rate;
    }
}

TEST(CrateKey, ACapOfNoneTurnsItOff) {
    Yard yard(MapText().floor(), {"crates.per_player=0"});
    yard.add_player({0, 0, 0});
    press_crate_key(yard);
    EXPECT_TRUE(yard.state.crates.empty());
}

TEST(MapCrates, OneThatFallsOutOfTheWorldReturns) {
    Yard yard(MapText().floor(2).point_entity("item_crate", {0, 0, 1}));
    shove_crate(yard.crate(), {20, 0, 0});
    yard.run(5);
    EXPECT_EQ(horizontal(yard.crate().position), Vec3{});
    EXPECT_EQ(yard.crate().warp_count, 1);
}

TEST(Splashes, PastTheCapTheyMoveNoWaterButKeepTheirEvents) {
    Yard yard(quay_and_pool());
    for (int crate = 0; crate < 20; ++crate) {
        yard.add_crate({1 + static_cast<float>(crate), 0, 0.01F}, {0.5F, 0.5F, 0.5F}, {0, 0, -5});
    }
    yard.tick();
    EXPECT_EQ(std::ssize(yard.output.splashes), max_splashes_per_tick);
    EXPECT_EQ(yard.count(EventKind::splash), 20);
}

TEST(Splashes, ASwimmerRidesWavesWithoutLeavingTheWaterOrSplashingAgain) {
    Yard yard(quay_and_pool());
    yard.add_player({4, 0, 8});
    yard.run(1.5F);
    yard.add_crate({12, 3, 9}, {1.5F, 1.5F, 1.5F});
    yard.controls.forward = 1;
    yard.run(15, [&] { ASSERT_EQ(yard.player().stance, Stance::swim) << yard.state.tick; });
    EXPECT_EQ(yard.count(EventKind::splash), 2);
    EXPECT_TRUE(yard.water.is_still());
}

}  // namespace
}  // namespace breakwater::testing
