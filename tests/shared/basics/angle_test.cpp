#include "shared/math/angle.h"

#include <gtest/gtest.h>

#include <numbers>

namespace breakwater {
namespace {

TEST(Angle, EveryHeadingAgreesWithLibmAndGivesItsAngleBack) {
    for (int step = 0; step < angle_steps; ++step) {
        const Vec3 direction = heading(static_cast<Angle>(step));
        const double radians = step * 2 * std::numbers::pi / angle_steps;
        ASSERT_NEAR(direction.x, std::cos(radians), 1e-7);
        ASSERT_NEAR(direction.y, std::sin(radians), 1e-7);
        ASSERT_EQ(angle_of(direction.x, direction.y), step);
    }
}

TEST(Angle, QuarterTurnsAreExact) {
    EXPECT_EQ(heading(angle_from_degrees(0)), (Vec3{1, 0, 0}));
    EXPECT_EQ(heading(angle_from_degrees(450)), (Vec3{0, 1, 0}));
    EXPECT_EQ(heading(angle_from_degrees(-180)), (Vec3{-1, 0, 0}));
    EXPECT_EQ(angle_from_degrees(-1e-9), 0);
}

}  // namespace
}  // namespace breakwater
