#include "client/prediction/rules_timeline.h"

#include <gtest/gtest.h>

#include "shared/net/messages.h"

namespace breakwater {
namespace {

Tuning with_gravity(int gravity) {
    Tuning tuning;
    tuning.move.gravity = static_cast<float>(gravity);
    return tuning;
}

TEST(RulesTimeline, KeepsWhatTheWaterCanStillBeSteppedByAndFreesTheRest) {
    RulesTimeline timeline({with_gravity(0)});
    const std::weak_ptr<const Rules> first = timeline.at(0);
    for (int change = 1; change <= 20; ++change) {
        const Tick first_tick = Tick{change} * 100;
        timeline.change(first_tick, with_gravity(change));
        for (Tick tick = std::max<Tick>(first_tick - 128 - splash_history_ticks, 0); tick <= first_tick; ++tick) {
            ASSERT_EQ(timeline.at(tick)->tuning.move.gravity, tick / 100) << "on tick " << tick;
        }
    }
    EXPECT_TRUE(first.expired());
}

TEST(RulesTimeline, AFloodOfChangesForOneTickLeavesThePresentAlone) {
    RulesTimeline timeline({with_gravity(0)});
    for (int change = 1; change <= 1000; ++change) {
        timeline.change(36, with_gravity(change));
    }
    EXPECT_EQ(timeline.at(35)->tuning.move.gravity, 0);
    EXPECT_EQ(timeline.at(36)->tuning.move.gravity, 1000);
}

}  // namespace
}  // namespace breakwater
