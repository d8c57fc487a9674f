#include "shared/net/packing.h"

#include <gtest/gtest.h>

#include "shared/math/random.h"

namespace breakwater {
namespace {

Vec3 random_vector(Random& random, float largest) {
    return {random.between(-largest, largest), random.between(-largest, largest),
            random.between(-largest, largest)};
}

TEST(Packing, APositionComesBackAsCollisionsRoundIt) {
    Random random(1);
    for (int i = 0; i < 20000; ++i) {
        const Vec3 position = random_vector(random, i % 2 == 0 ? 4090 : 2);
        ASSERT_EQ(unpack(pack(position)), rounded_to_wire(position));
    }
    EXPECT_NEAR(unpack(pack(Vec3{1e9F, -1e9F, 0})).y, -4096, 0.01);
}

TEST(Packing, APlayerKeepsTheirPoseAndNearlyTheirVelocity) {
    Random random(2);
    for (int i = 0; i < 5000; ++i) {
        const float fastest = i % 2 == 0 ? 20 : 67;
        const Entity player{.id = 5,
                            .velocity = random_vector(random, fastest),
                            .yaw = static_cast<Angle>(random.next()),
                            .pitch = -quarter_turn,
                            .stance = Stance::down,
                            .swim_style = SwimStyle::tread_water,
                            .crouched = true,
                            .guarding = true,
                            .move = 13,
                            .move_tick = 40,
                            .health = 255};
        const Entity back = unpack(pack(player));
        ASSERT_NEAR(back.velocity.x, player.velocity.x, fastest == 20 ? 0.1251 : 0.5001);
        ASSERT_LE(std::abs(static_cast<std::int16_t>(back.yaw - player.yaw)), 128);
        ASSERT_EQ(std::tie(back.pitch, back.stance, back.swim_style, back.crouched, back.guarding, back.move,
                           back.move_tick, back.health),
                  std::tie(player.pitch, player.stance, player.swim_style, player.crouched, player.guarding,
                           player.move, player.move_tick, player.health));
    }
}

TEST(Packing, ACrateKeepsItsSize) {
    const Entity crate{.id = first_map_crate_id, .size = {0.5F, 1.015625F, 3.984375F}};
    EXPECT_EQ(unpack(pack(crate)).size, crate.size);
}

TEST(Packing, AnInputIsExactAndOneFromOutsideIsBroughtIntoRange) {
    const Input input = next_input({}, {0.5F, -1, 1, 123.4, -200, bit(Button::crate), bit(Button::x)});
    EXPECT_EQ(unpack(pack(input)), input);
    const Input wild = unpack(PackedInput{.pitch = INT16_MIN, .forward = INT8_MIN, .right = INT8_MAX});
    EXPECT_EQ(wild, (Input{.forward = -full_axis, .right = full_axis, .pitch = -quarter_turn}));
}

TEST(Packing, ATickIsRestoredFromItsLowBitsAcrossAWrap) {
    for (const Tick near : {Tick{65535}, Tick{65536}, (Tick{1} << 32) - 1, Tick{1} << 40}) {
        for (const Tick offset : {-32768, -1, 0, 1, 32767}) {
            EXPECT_EQ(restore_tick(static_cast<std::uint16_t>(near + offset), near), near + offset);
            EXPECT_EQ(restore_tick(static_cast<std::uint32_t>(near + offset), near), near + offset);
        }
    }
}

TEST(Packing, ATeamAComboAndTheBallFitInTheOldBytes) {
    const Entity fighter = unpack(pack(Entity{.id = 5, .move = 32, .move_tick = 9, .team = 2}));
    EXPECT_EQ(std::tuple(fighter.move, fighter.move_tick, fighter.team, fighter.combo), std::tuple(32, 9, 2, 0));
    const Entity victim = unpack(pack(Entity{.id = 5, .team = 1, .combo = 4}));
    EXPECT_EQ(std::tuple(victim.move, victim.move_tick, victim.team, victim.combo), std::tuple(0, 0, 1, 4));
    EXPECT_EQ(unpack(PackedEntity{.detail = {UINT8_MAX, 0, 0}}).team, no_team);

    const Entity ball =
        unpack(pack(entity_of(BallState{.position = {1, 2, 3}, .diameter = 1.25F, .last_team = 2})));
    EXPECT_EQ(centre_of_ball(ball), (Vec3{1, 2, 3}));
    EXPECT_EQ(ball.team, 2);
}

}  // namespace
}  // namespace breakwater
