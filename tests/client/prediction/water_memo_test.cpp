#include "client/prediction/water_memo.h"

#include <gtest/gtest.h>

#include "shared/math/random.h"
#include "tests/shared/sim/water/pond.h"

namespace breakwater::testing {
namespace {

TEST(WaterMemo, EqualWatersShareAStepUntilItIsForgotten) {
    Pond pond(plain_pool());
    const std::array splashes{Pond::splash_at(30, 16)};
    WaterMemo memo;
    const auto stepped = [&] {
        Water water(pond.level, pond.tuning);
        memo.advance(water, pond.tuning, 1, splashes);
        return water;
    };
    const Water first = stepped();
    EXPECT_EQ(stepped().heights(0).data(), first.heights(0).data());
    memo.forget(1);
    EXPECT_NE(stepped().heights(0).data(), first.heights(0).data());
}

TEST(WaterMemo, ItGivesThePlainBitsWhateverDiffersBetweenRewinds) {
    Pond pond(plain_pool(), {.tick_rate = 50});
    WaterMemo memo(3);
    Random random(1);
    for (int rewind = 0; rewind < 200; ++rewind) {
        Water plain = pond.water;
        Water remembered = pond.water;
        const Tick first = random.chance(0.8) ? 1 : 33;
        for (Tick tick = first; tick < first + 6; ++tick) {
            Tuning tuning = pond.tuning;
            tuning.water.spread = random.chance(0.1) ? 0.2F : 0.1F;
            std::vector<Splash> splashes;
            if (tick == first || random.chance(0.1)) {
                splashes.push_back(Pond::splash_at(30 + random.below(2), 16));
            }
            plain.advance(tuning, tick, splashes);
            ASSERT_EQ(memo.advance(remembered, tuning, tick, splashes).checksum(), plain.checksum());
            ASSERT_EQ(remembered.keyframe(), plain.keyframe());
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
