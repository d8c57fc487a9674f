#include "shared/sim/fields.h"

#include <gtest/gtest.h>

#include "shared/sim/input.h"
#include "shared/sim/state.h"

namespace breakwater {
namespace {

TEST(Fields, EveryFieldIsSeenByTheHashAndTheDiff) {
    PlayerState changed;
    for_each_scalar(changed, [&]<class Scalar>(const Scalar& scalar) {
        const_cast<Scalar&>(scalar) = static_cast<Scalar>(1);
        EXPECT_NE(hash_of(changed), hash_of(PlayerState{}));
        EXPECT_EQ(first_difference(PlayerState{}, changed).value().second, 1);
        const_cast<Scalar&>(scalar) = Scalar{};
    });
}

TEST(Fields, ADifferenceIsNamedByItsPath) {
    EXPECT_EQ(first_difference(PlayerState{}, PlayerState{.velocity = {0, 0, -0.0F}}).value().field, "velocity.z");
    EXPECT_FALSE(first_difference(PlayerState{}, PlayerState{}));
}

TEST(Presses, FireOneATickUntilTheCountIsCaughtUp) {
    Input input;
    std::uint32_t fired = 0;
    // Three taps at a time take the four-bit count round its wrap.
    for (int round = 0; round < 20; ++round) {
        for (int tap = 0; tap < 3; ++tap) {
            input = next_input(input, {.tapped = bit(Button::y)});
        }
        for (int tick = 0; tick < 5; ++tick) {
            ASSERT_EQ(take_presses(fired, input.press_counts), tick < 3 ? bit(Button::y) : 0);
        }
    }
}

}  // namespace
}  // namespace breakwater
