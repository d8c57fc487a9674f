#include "shared/sim/fight/input_buffer.h"

#include <gtest/gtest.h>

#include <numbers>

#include "shared/sim/fields.h"
#include "shared/sim/fight/fighter.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

std::string buffer_after(const std::string& script, const std::vector<std::string>& overrides = {}) {
    Ring ring(MapText().floor(), classic_rules(overrides));
    ring.play(ring.join({}), script);
    return buffer_text(ring.player(0).fighter);
}

TEST(InputBuffer, DirectionsAreSectorsOf36Degrees) {
    for (int half_degrees = 1; half_degrees < 360; half_degrees += 2) {
        const float radians = static_cast<float>(half_degrees) * std::numbers::pi_v<float> / 360;
        const int sector = half_degrees / 72;
        EXPECT_EQ(direction_of(std::cos(radians), std::sin(radians), 0.2F), "69874"[sector] - '0');
        EXPECT_EQ(direction_of(std::cos(radians), -std::sin(radians), 0.2F), "63214"[sector] - '0');
    }
}

TEST(InputBuffer, TheDeadZoneIsRoundAndRestIsNeutralWithoutOne) {
    EXPECT_EQ(direction_of(0.14F, 0.14F, 0.2F), neutral_direction);
    EXPECT_EQ(direction_of(0.15F, 0.15F, 0.2F), 9);
    EXPECT_EQ(direction_of(0, 0, 0), neutral_direction);
}

TEST(InputBuffer, TextLeavesNeutralOutAndMatchingLeavesItAlone) {
    EXPECT_EQ(buffer_after("3; 3 forward; 3; 3 forward; 3; 2 a"), "[6][6][a]");
    EXPECT_EQ(buffer_after("3 crouch; 3 crouch forward; 1 forward a; 5"), "[2][3][6a]");
    EXPECT_EQ(buffer_after("4 crouch forward b a y x"), "[3xyab][3]");
}

TEST(InputBuffer, TheOldestFallsOut) {
    EXPECT_EQ(buffer_after("1 forward; 1 crouch; 1 back; 1 back crouch", {"input.buffer_length=3"}), "[2][4][1]");
}

TEST(InputBuffer, EmptiesAfterTheTimeout) {
    EXPECT_EQ(buffer_after("24 crouch"), "[2]");
    EXPECT_EQ(buffer_after("25 crouch"), "");
    EXPECT_EQ(buffer_after("60 crouch"), "");
}

TEST(InputBuffer, LateDirectionsEnterInOrderBeforeTheTicksOwn) {
    Ring ring;
    const EntityId id = ring.join({});
    ring.amend_input = [](EntityId /*id*/, Input& input) { input.late_directions = 0x66322; };
    ring.play(id, "1 a");
    EXPECT_EQ(buffer_text(ring.player(id).fighter), "[2][3][6][a]");
    EXPECT_EQ(ring.move(id), "wave");
}

TEST(InputBuffer, ALatePressKeepsThePostureThatItWasMadeIn) {
    for (const auto& [late, script, move] : {std::tuple(0x5F2U, "1 x", "low_jab"), {0x2F5U, "1 crouch x", "jab"}}) {
        Ring ring;
        const EntityId id = ring.join({});
        ring.amend_input = [directions = late](EntityId /*id*/, Input& input) {
            input.late_directions = directions;
        };
        ring.play(id, script);
        EXPECT_EQ(ring.move(id), move);
    }
}

TEST(InputBuffer, AnIdleFighterDoesNotChange) {
    Ring ring;
    const EntityId id = ring.join({});
    ring.play(id, "50 back; 3 crouch; 3 crouch forward; 1 forward a; 90");
    const Fighter rested = ring.player(id).fighter;
    ring.run(1);
    EXPECT_TRUE(identical(ring.player(id).fighter, rested));
    EXPECT_TRUE(identical(rested, Fighter{.health = 100, .swing = 1}));
}

}  // namespace
}  // namespace breakwater::testing
