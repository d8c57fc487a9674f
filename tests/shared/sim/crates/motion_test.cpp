#include <gtest/gtest.h>

#include "shared/math/random.h"
#include "shared/sim/fields.h"
#include "shared/sim/movement/body.h"
#include "tests/shared/sim/crates/yard.h"

namespace breakwater::testing {
namespace {

TEST(Crates, OneFallsLandsAndSleepsWithoutAnyChange) {
    Yard yard(MapText().floor());
    yard.add_crate({0, 0, 4}, {1, 1, 1}, {3, 0, 0});
    yard.run(2);
    const CrateState rested = yard.crate();
    EXPECT_TRUE(rested.asleep);
    EXPECT_NEAR(rested.position.z, 0, 0.002F);
    EXPECT_EQ(yard.count(EventKind::land), 1);
    yard.run(1);
    EXPECT_TRUE(identical(yard.crate(), rested));
}

TEST(Crates, OneSplashesOnceAndFloatsByItsDensityAtAnySizeAndTickRate) {
    for (const char* setting : {"server.tick_rate=20", "server.tick_rate=128", "crates.density=0.05",
                                "crates.density=0.9", "water.splash_factor=0.04"}) {
        for (const float edge : {0.125F, 1.0F, 3.5F}) {
            SCOPED_TRACE(::testing::Message() << setting << ", edge " << edge);
            Yard yard(quay_and_pool(), {setting});
            yard.add_crate({12, 0, 4}, {edge, edge, edge});
            yard.run(25);
            EXPECT_EQ(yard.count(EventKind::splash), 1);
            EXPECT_NEAR(yard.crate().position.z, -edge * yard.rules.tuning.crates.density, 0.005F);
            EXPECT_TRUE(yard.all_asleep() && yard.water.is_still());
        }
    }
}

TEST(Crates, ADenseOneSinksAndRests) {
    Yard yard(quay_and_pool(), {"crates.density=2"});
    yard.add_crate({12, 0, 1});
    yard.run(6);
    EXPECT_NEAR(yard.crate().position.z, -6, 0.01F);
    EXPECT_TRUE(yard.all_asleep());
}

TEST(Crates, ADiveRocksOneThatSleepsAcrossThePool) {
    Yard yard(quay_and_pool());
    yard.add_crate({20, 0, -0.35F});
    yard.run(3);
    ASSERT_TRUE(yard.all_asleep());
    yard.add_player({3, 0, 4});
    Box range = {yard.crate().position, yard.crate().position};
    yard.run(8, [&] { range = range.joined({yard.crate().position, yard.crate().position}); });
    EXPECT_GT(range.size().z, 0.15F);
}

TEST(Crates, TheTideLiftsOneOffTheBeach) {
    Yard yard(MapText().floor().entity("func_water", {{"tide", "64"}, {"period", "40"}},
                                       box_brush({-8, -8, 0}, {8, 8, 0.125F}, "*water")));
    yard.add_crate({0, 0, 0.01F});
    yard.run(0.5F);
    EXPECT_TRUE(yard.all_asleep());
    yard.run(9.5F);
    EXPECT_NEAR(yard.crate().position.z, 2.125F - yard.rules.tuning.crates.density, 0.02F);
}

TEST(Crates, TheyStackAndFallWhenTheLowestGoes) {
    Yard yard(MapText().floor());
    for (const float z : {0.5F, 2.0F, 4.0F, 7.0F}) {
        yard.add_crate({z / 20, 0, z});
    }
    yard.run(2);
    EXPECT_TRUE(yard.all_asleep());
    EXPECT_NEAR(yard.crate(3).position.z, 3, 0.03F);
    yard.state.crates.erase(yard.state.crates.begin());
    yard.run(2);
    EXPECT_TRUE(yard.all_asleep());
    EXPECT_NEAR(yard.crate(2).position.z, 2, 0.03F);
}

TEST(Crates, AStackFloatsLowerAndSleeps) {
    Yard yard(quay_and_pool());
    yard.add_crate({12, 0, -0.5F}, {2, 2, 1});
    yard.add_crate({12, 0, 2});
    yard.run(15);
    EXPECT_TRUE(yard.all_asleep());
    EXPECT_NEAR(yard.crate(0).position.z, -yard.rules.tuning.crates.density * 1.25F, 0.01F);
    EXPECT_NEAR(yard.crate(1).position.z, yard.crate(0).position.z + 1, 0.02F);
}

TEST(Crates, APlayerPushesOneSmoothlyAndItStopsWithThem) {
    Yard yard(MapText().floor());
    yard.add_crate({2, 0, 0.01F});
    yard.add_player({0, 0, 0});
    yard.controls.forward = 1;
    yard.run(1);
    float last = yard.player().position.x;
    for (int tick = 0; tick < 60; ++tick) {
        yard.tick();
        ASSERT_NEAR((yard.player().position.x - last) * 60, yard.rules.tuning.crates.push_speed, 0.5F);
        last = yard.player().position.x;
    }
    yard.controls.forward = 0;
    yard.run(1);
    EXPECT_TRUE(yard.all_asleep());
    EXPECT_LT(yard.crate().position.x - last, 1.75F);
}

TEST(Crates, APushGoesThroughOneCrateToTheNextAndUpARamp) {
    Yard yard(MapText().floor().ramp({6, -4, 0}, {26, 4, 4}, {1, 0, 0}));
    yard.add_crate({2, 0, 0.01F});
    yard.add_crate({3.5F, 0, 0.01F});
    yard.add_player({0, 0, 0});
    yard.controls.forward = 1;
    yard.run(6);
    yard.controls.forward = 0;
    yard.run(1);
    EXPECT_GT(yard.crate(1).position.z, 0.5F);
    EXPECT_TRUE(yard.all_asleep());
}

TEST(Crates, OneThatIsHitHandsItsSpeedOn) {
    Yard yard(MapText().floor());
    yard.add_crate({0, 0, 0.01F});
    yard.add_crate({3, 0, 0.01F});
    yard.run(1);
    shove_crate(yard.crate(), {14, 0, 0});
    yard.run(2);
    EXPECT_GT(yard.crate(1).position.x, 4);
    EXPECT_TRUE(yard.all_asleep());
}

TEST(Crates, EvenTheSmallestCarriesARiderThroughWaves) {
    for (const float edge : {0.5F, 1.0F, 1.5F}) {
        SCOPED_TRACE(edge);
        Yard yard(quay_and_pool());
        yard.add_crate({12, 0, -edge / 2}, {edge, edge, edge});
        yard.add_player({12, 0, edge});
        yard.run(2);
        yard.add_crate({8, 1, 6}, {1.5F, 1.5F, 1.5F});
        yard.run(20, [&] {
            ASSERT_EQ(yard.player().support, yard.crate().id) << "tick " << yard.state.tick;
            ASSERT_NEAR(yard.player().position.z, yard.crate().position.z + edge, 0.15F);
        });
        EXPECT_LT(yard.crate().position.z, -edge * yard.rules.tuning.crates.density - 0.05F);
        EXPECT_TRUE(yard.all_asleep());
    }
}

TEST(Crates, APlatformCarriesOneAndADoorPushesOne) {
    MapText map;
    map.floor().entity("func_bobbing", {{"height", "64"}, {"speed", "4"}}, box_brush({-2, -2, 3}, {2, 2, 4}));
    map.entity("func_bobbing", {{"height", "96"}, {"speed", "4"}, {"spawnflags", "1"}},
               box_brush({9, -2, 0}, {10, 2, 2}));
    Yard yard(map);
    yard.add_crate({0, 0, 4.1F});
    yard.add_crate({11, 0, 0.01F});
    yard.run(1);
    EXPECT_NEAR(yard.crate(0).position.z, 6, 0.01F);
    yard.run(2, [&] { ASSERT_TRUE(yard.crate(0).grounded); });
    EXPECT_NEAR(yard.crate(0).position.z, 2, 0.01F);
    EXPECT_NEAR(yard.crate(1).position.x, 13.5F, 0.1F);
}

TEST(Crates, NonePassesThroughAThinWallOrFloorAt200MetresASecond) {
    constexpr float unit = 1.0F / 32;
    Yard yard(MapText().box({-50, -50, -unit}, {50, 50, 0}).box({20, -50, 0}, {20 + unit, 50, 50}), {});
    for (int offset = 0; offset < 100; ++offset) {
        const float start = static_cast<float>(offset) / 30;
        yard.state.crates.clear();
        yard.add_crate({10 + start, 0, 9}, {0.5F, 0.5F, 0.5F}, {200, 0, 0});
        yard.add_crate({0, 0, 5 + start}, {0.5F, 0.5F, 0.5F}, {0, 0, -200});
        yard.run(0.2F);
        ASSERT_LT(yard.crate(0).position.x, 20);
        ASSERT_GE(yard.crate(1).position.z, 0);
    }
}

TEST(Crates, AnyHeapComesToRestApartAndOutOfTheLevel) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Yard yard(quay_and_pool().box({-7, -12, 1}, {-6, 12, 20}).ramp({-6, 1, 1}, {0, 6, 4}, {0, 1, 0}));
        for (int crate = 0; crate < 30; ++crate) {
            const Vec3 size{random.between(0.5F, 1.5F), random.between(0.5F, 1.5F), random.between(0.5F, 1.5F)};
            yard.add_crate({random.between(-4, 4), random.between(-3, 3), random.between(4, 12)}, size);
        }
        // Each crate that slips off a raft splashes, and keeps the water awake for longer.
        for (int second = 0; second < 30 && !(yard.all_asleep() && yard.water.is_still()); ++second) {
            yard.run(1);
        }
        for (const CrateState& crate : yard.state.crates) {
            EXPECT_TRUE(crate.asleep) << crate.id;
            EXPECT_FALSE(yard.level.brushes.overlaps(box_of(crate), layer_solid)) << crate.id;
            EXPECT_EQ(std::ranges::count_if(yard.state.crates,
                                            [&](const CrateState& other) {
                                                return box_of(other).overlaps(box_of(crate).grown(-0.02F));
                                            }),
                      1);
        }
    }
}

TEST(Crates, AClientThatStepsOneOfThemGetsTheServersBits) {
    Yard yard(quay_and_pool());
    yard.add_crate({-3, 0, 1.01F});
    yard.add_crate({-3, 1.01F, 1.01F});
    yard.add_player({-6, -0.2F, 1});
    yard.run(0.5F);
    State client = yard.state;
    client.crates.pop_back();
    const std::vector<Entity> remote{entity_of(yard.crate(1))};
    Others others;
    StepOutput output;
    yard.controls.forward = 1;
    for (int tick = 0; tick < 400; ++tick) {
        const Input input = next_input(yard.input, yard.controls);
        others.rebuild(yard.rules.tuning, client, remote);
        step({yard.level, yard.rules, yard.water, others}, client, {&input, 1}, {}, output);
        yard.tick();
        ASSERT_TRUE(identical(client.crates[0], yard.crate()) && identical(client.players[0], yard.player()))
            << tick;
    }
    EXPECT_TRUE(yard.crate().afloat);
}

TEST(Crates, ImpossibleStatesStayFinite) {
    Yard yard(quay_and_pool());
    Random random(1);
    const auto wild = [&] {
        const float scale = random.chance(0.5) ? 1e6F : 8;
        return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * scale;
    };
    for (int round = 0; round < 300; ++round) {
        yard.state.crates = {{.position = wild(),
                              .velocity = wild(),
                              .size = round % 3 == 0 ? Vec3{} : wild(),
                              .support_seen = wild(),
                              .id = static_cast<EntityId>(random.next()),
                              .support = static_cast<EntityId>(random.next()),
                              .grounded = random.chance(0.5),
                              .asleep = random.chance(0.5)}};
        yard.run(0.05F);
        for (const CrateState& crate : yard.state.crates) {
            ASSERT_TRUE(is_finite(crate.position) && is_finite(crate.velocity));
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
