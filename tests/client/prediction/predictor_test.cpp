#include "client/prediction/predictor.h"

#include <gtest/gtest.h>

#include "shared/world/level.h"
#include "tests/support/map_text.h"

namespace breakwater {
namespace {

TEST(Predictor, HasNoStateForATickThatItNeverStepped) {
    const Level level = load_level(testing::MapText().floor().spawn({}).text(), "flat.map");
    const RulesTimeline rules({});
    Predictor predictor(level, rules, 0, 0, Start{.tick = 0});
    predictor.reconcile({.tick = 1, .player = PlayerState{}});
    EXPECT_NE(predictor.state_at(1), nullptr);
    EXPECT_EQ(predictor.state_at(0), nullptr);
}

}  // namespace
}  // namespace breakwater
