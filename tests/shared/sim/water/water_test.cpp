#include <gtest/gtest.h>

#include <cmath>

#include "shared/math/random.h"
#include "shared/settings/game_setup.h"
#include "shared/settings/setting_values.h"
#include "tests/shared/sim/water/pond.h"

namespace breakwater::testing {
namespace {

const Tuning& arena() {
    static const Tuning tuning = load_tuning({});
    return tuning;
}

/// Ticks until the surface at `point` has moved by half of the most that it will.
int ticks_for_a_wave_to_reach(Pond& pond, Vec3 point) {
    std::vector<float> heights;
    for (int tick = 0; tick < 420; ++tick) {
        pond.run(1);
        heights.push_back(std::abs(pond.at(point)->level));
    }
    const float peak = std::ranges::max(heights);
    return static_cast<int>(std::ranges::find_if(heights, [&](float height) { return height > peak / 2; }) -
                            heights.begin());
}

TEST(Water, ASplashStrikesTheCellsWithinItsRadiusOrElseTheNearest) {
    Pond pond(plain_pool());
    const auto moved_cells = [&] { return std::ranges::count_if(pond.water.heights(0), std::identity()); };
    pond.splash({.x = 170, .y = 150, .velocity = -100});
    EXPECT_EQ(moved_cells(), 1);
    EXPECT_EQ(pond.water.heights(0)[9 * 64 + 11], -100);
    pond.run(300);
    pond.splash({.x = 160, .y = 160, .velocity = -100, .radius = 2 * splash_radius_steps});
    EXPECT_EQ(moved_cells(), 9);
}

TEST(Water, ARimLeavesLessRingingAtTheScaleOfTheCells) {
    const auto roughness = [](float rim) {
        Tuning tuning = arena();
        tuning.water.splash_rim = rim;
        Pond pond(plain_pool(), tuning);
        pond.splash(Pond::splash_at(30, 16, -1500));
        pond.run(90);
        const auto heights = pond.water.heights(0).subspan(16 * 64, 64);
        int sum = 0;
        for (int i = 20; i < 40; ++i) {
            sum += std::abs(heights[i - 1] - 2 * heights[i] + heights[i + 1]);
        }
        return sum;
    };
    EXPECT_LT(roughness(3) * 4, roughness(0));
}

TEST(Water, ASplashOutsideTheGridsIsRefused) {
    Pond pond(plain_pool());
    for (const Splash& splash : {Pond::splash_at(64, 0), Pond::splash_at(0, 32), Pond::splash_at(0, 0, -100, 1)}) {
        EXPECT_FALSE(pond.water.accepts(splash));
        pond.splash(splash);
    }
    EXPECT_TRUE(pond.water.is_still());
    EXPECT_TRUE(pond.water.accepts(Pond::splash_at(63, 31)));
}

TEST(Water, WavesReflectFromAShoreAsFromAnEdge) {
    Pond divided(plain_pool().box({8, 0, -4}, {9, 8, 1}), arena());
    Pond short_pool(MapText().water({0, 0, -4}, {8, 8, 0}), arena());
    for (Pond* pond : {&divided, &short_pool}) {
        pond->splash(Pond::splash_at(20, 10));
        pond->run(200);
    }
    EXPECT_EQ(divided.at({12, 4, -1})->level, 0);
    EXPECT_NE(divided.at({7.5F, 4, -2})->level, 0);
    EXPECT_EQ(divided.at({7.5F, 4, -2})->level, short_pool.at({7.5F, 4, -2})->level);
}

TEST(Water, WavesKeepTheirSpeedOnADoubledGrid) {
    Tuning springless;
    springless.water = {.spring = 0, .damping = 0.002F, .sleep_after = 10};
    Pond fine(MapText().water({0, 0, -4}, {1024, 1, 0}), springless);
    Pond coarse(MapText().water({0, 0, -4}, {2048, 1, 0}), springless);
    ASSERT_EQ(coarse.water.surfaces()[0].doublings, fine.water.surfaces()[0].doublings + 1);
    fine.splash({.velocity = -500, .radius = 8 * splash_radius_steps});
    coarse.splash({.velocity = -500, .radius = 4 * splash_radius_steps});
    const int ticks = ticks_for_a_wave_to_reach(fine, {16, 0.5F, -3});
    EXPECT_GT(ticks, 60);
    EXPECT_NEAR(ticks_for_a_wave_to_reach(coarse, {16, 0.5F, -3}), ticks, ticks * 0.1);
}

TEST(Water, ASecondIsSixtyStepsAtEveryTickRate) {
    Pond sixty(plain_pool(), arena());
    sixty.splash(Pond::splash_at(9, 9));
    sixty.run(59);
    for (const int rate : {20, 33, 64, 100, 128}) {
        Tuning tuning = arena();
        tuning.tick_rate = rate;
        Pond pond(plain_pool(), tuning);
        pond.tick = Tick{30} * 86'400 * rate + 7;
        pond.splash(Pond::splash_at(9, 9));
        pond.run(rate - 1);
        EXPECT_EQ(pond.water.checksum(), sixty.water.checksum()) << rate;
    }
}

TEST(Water, ItFadesSmoothlyAndSleepsWithinASecondOfItsTime) {
    Tuning tuning = arena();
    tuning.water.sleep_after = 1;
    Pond pond(plain_pool(), tuning);
    const std::uint32_t still = pond.water.checksum();
    pond.splash(Pond::splash_at(30, 16));
    pond.run(59);
    const float before_the_fade = pond.tallest_wave();
    ASSERT_GT(before_the_fade, 0.1F);
    float last = 0;
    while (!pond.water.is_still()) {
        last = pond.tallest_wave();
        pond.run(1);
    }
    EXPECT_LE(pond.tick, 120);
    EXPECT_LT(last, before_the_fade / 20);
    EXPECT_EQ(pond.water.checksum(), still);
    EXPECT_TRUE(pond.water.heights(0).empty());
}

TEST(Water, GentleWavesDieAwayEvenWithoutTheFade) {
    Tuning tuning;
    tuning.water = {.spring = 0.002F, .damping = 0.02F, .sleep_after = 120};
    Pond pond(plain_pool(), tuning);
    pond.splash(Pond::splash_at(30, 16));
    pond.run(30 * 60);
    EXPECT_LT(pond.tallest_wave(), 0.005F);
}

TEST(Water, NoSplashesAndNoStableSettingsBlowItUp) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Tuning tuning;
        WaterTuning& water = tuning.water;
        water.damping = random.between(0.02F, 0.9F);
        water.spring = water.damping * random.between(0.1F, 0.7F);
        water.spread = (4 - 2 * water.damping + water.spring) / 8 * random.between(0, 0.98F);
        water.max_height = random.between(1, 4);
        water.sleep_after = 30;
        check_tuning(tuning);
        Pond pond(plain_pool().box({3, 3, -4}, {5, 4, 1}), tuning);
        for (int splash = 0; splash < 200; ++splash) {
            pond.splash(
                Pond::splash_at(random.below(64), random.below(32), static_cast<std::int16_t>(random.next())));
        }
        EXPECT_LE(pond.tallest_wave(), water.max_height + 0.001F) << seed;
        pond.run(29 * 60);
        EXPECT_LT(pond.tallest_wave(), 0.05F) << seed;
        pond.run(2 * 60);
        EXPECT_TRUE(pond.water.is_still()) << seed;
    }
}

TEST(Water, TheRiseForetellsTheNextLevel) {
    Pond pond(plain_pool(), arena());
    pond.splash(Pond::splash_at(30, 16, -400));
    const Vec3 feet{9.3F, 3.7F, -2};
    for (int tick = 0; tick < 100; ++tick) {
        const float level = pond.at(feet)->level;
        pond.run(1);
        ASSERT_NEAR(pond.at(feet)->level - pond.at(feet)->rise, level, 1e-5F);
    }
}

TEST(Water, TheTideFollowsItsSineAfterAMonthAsAtFirst) {
    const Pond pond(MapText().floor().entity("func_water", {{"tide", "32"}, {"period", "7.5"}},
                                             box_brush({0, 0, 0}, {8, 8, 3}, "*water")));
    const Tick month = Tick{30} * 86'400 * 60;
    for (Tick tick = 0; tick < 450; ++tick) {
        ASSERT_NEAR(pond.water.tide(0, tick, 0.5F), std::sin(2 * M_PI * (static_cast<double>(tick) + 0.5) / 450),
                    1e-4);
        ASSERT_EQ(pond.water.tide(0, month + tick), pond.water.tide(0, tick));
    }
    EXPECT_NEAR(pond.water.immersion({4, 4, 3.5F}, 1.5F, 112)->level, 4, 1e-3F);
    EXPECT_FALSE(pond.water.immersion({4, 4, 2.5F}, 1.5F, 337));
}

TEST(Keyframe, ItCarriesOnAsTheOriginalDoes) {
    Pond first(plain_pool().water({30, 0, -4}, {34, 4, 0}), arena());
    first.splash(Pond::splash_at(9, 9, INT16_MIN));
    first.run(45);
    Water second(first.level, first.tuning);
    const Splash stale = Pond::splash_at(2, 2, -500, 1);
    second.advance(first.tuning, 1, {&stale, 1});
    ASSERT_TRUE(second.load_keyframe(first.water.keyframe()));
    EXPECT_LE(first.water.keyframe().size(), second.max_keyframe_bytes());
    while (!first.water.is_still()) {
        ASSERT_EQ(second.checksum(), first.water.checksum());
        first.run(1);
        second.advance(first.tuning, first.tick, {});
    }
    EXPECT_TRUE(second.is_still());
}

TEST(Keyframe, OneThatDoesNotFitChangesNothing) {
    Pond pond(plain_pool());
    pond.splash(Pond::splash_at(9, 9));
    const std::string good = pond.water.keyframe();
    const std::uint32_t checksum = pond.water.checksum();
    std::string negative_limit = good;
    negative_limit[9] = '\xFF';
    for (const std::string& bad : {std::string(), good.substr(0, 1), good.substr(0, good.size() - 1), good + "x",
                                   "\2" + good.substr(1), "\1\2" + good.substr(2), negative_limit}) {
        EXPECT_FALSE(pond.water.load_keyframe(bad));
        EXPECT_EQ(pond.water.checksum(), checksum);
    }
}

TEST(Keyframe, TheChecksumSeesAnyChangedByte) {
    Pond pond(MapText().water({0, 0, -4}, {2, 2, 0}));
    pond.splash(Pond::splash_at(1, 1));
    const std::string good = pond.water.keyframe();
    Water copy = pond.water;
    for (std::size_t at = 2; at < good.size(); ++at) {
        std::string changed = good;
        changed[at] ^= 1;
        EXPECT_TRUE(!copy.load_keyframe(changed) || copy.checksum() != pond.water.checksum()) << at;
    }
}

TEST(Water, ACopySharesItsCellsAndWaterThatIsAloneStepsInPlace) {
    Pond pond(plain_pool());
    pond.splash(Pond::splash_at(30, 16));
    const std::int16_t* cells = pond.water.heights(0).data();
    EXPECT_EQ(Water(pond.water).heights(0).data(), cells);
    pond.run(1);
    EXPECT_EQ(pond.water.heights(0).data(), cells);
}

TEST(Water, ACopyAndItsOriginalNeverChangeEachOther) {
    Pond copied(plain_pool());
    Pond alone(plain_pool());
    for (int tick = 0; tick < 300; ++tick) {
        const Water copy = copied.water;
        const std::string before = copy.keyframe();
        for (Pond* pond : {&copied, &alone}) {
            tick == 0 || tick == 20 ? pond->splash(Pond::splash_at(30, 16)) : pond->run(1);
        }
        ASSERT_EQ(copy.keyframe(), before) << tick;
        ASSERT_EQ(copied.water.checksum(), alone.water.checksum()) << tick;
    }
    EXPECT_TRUE(copied.water.is_still());
}

TEST(Water, ItEqualsOnlyTheSameWavesOnTheSameGrid) {
    Pond pond(plain_pool());
    Water twin(pond.level, pond.tuning);
    EXPECT_TRUE(twin == pond.water);
    EXPECT_FALSE(Water(pond.level, {.water = {.cell = 0.5F}}) == pond.water);
    pond.splash(Pond::splash_at(30, 16));
    EXPECT_FALSE(twin == pond.water);
    const std::array elsewhere{Pond::splash_at(31, 16)};
    twin.advance(pond.tuning, 1, elsewhere);
    EXPECT_FALSE(twin == pond.water);
    ASSERT_TRUE(twin.load_keyframe(pond.water.keyframe()));
    EXPECT_TRUE(twin == pond.water);
}

}  // namespace
}  // namespace breakwater::testing
