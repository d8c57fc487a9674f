#include <gmock/gmock.h>

#include "tests/maps/outing.h"

namespace breakwater::testing {
namespace {

RuleChoices polo_rules(bool is_side_on) {
    return {.overrides = {is_side_on ? "game.plane=true" : "game.plane=false", "water.cell=1"}, .mode = "polo"};
}

bool rolls_into_the_water(Outing& outing, Vec3 dropped_at) {
    outing.order({.kind = CommandKind::place_ball, .vector = dropped_at});
    return outing.play_until("480", [&] { return outing.simulation().state().ball->afloat; });
}

TEST(Lidos, EachTeamHasFiveSpawnsOnTheSideOfItsGoal) {
    for (const char* map : {"lido", "lido_side"}) {
        const Outing outing(map);
        ASSERT_EQ(outing.level().goals.size(), 2);
        for (const Goal& goal : outing.level().goals) {
            const std::vector<Spawn>& spawns = spawns_for(outing.level(), goal.team, false);
            EXPECT_EQ(spawns.size(), 5);
            for (const Spawn& spawn : spawns) {
                EXPECT_GT(spawn.feet.x * goal.volume.bounds().centre().x, 0) << map << ", line " << spawn.line;
            }
        }
    }
}

TEST(Lido, ABallRollsBackFromTheDecksTheRampsAndTheBoards) {
    Outing outing("lido", polo_rules(false));
    for (const float side : {-1.0F, 1.0F}) {
        for (int along = -9; along <= 9; ++along) {
            for (const float across : {12.0F, 13.25F, 14.75F}) {
                const Vec3 above{static_cast<float>(along), across * side, 4.6F};
                EXPECT_TRUE(rolls_into_the_water(outing, above)) << above.x << ", " << above.y;
            }
        }
    }
}

TEST(Lido, ASwimmerGetsOntoEitherDeckWithNoJump) {
    Outing outing("lido", polo_rules(false));
    for (const char* script : {"240 forward yaw=90", "240 forward yaw=-90"}) {
        outing.put({9, 0, -1.5F});
        outing.play(script);
        EXPECT_GT(std::abs(outing.player().position.y), 13) << script;
        EXPECT_EQ(outing.player().medium, Medium::ground);
    }
}

TEST(LidoSide, ABallRollsBackFromEitherDeck) {
    Outing outing("lido_side", polo_rules(true));
    for (const float along : {-16.75F, -14.0F, -12.0F, 12.0F, 14.0F, 16.75F}) {
        EXPECT_TRUE(rolls_into_the_water(outing, {along, 0, 5.5F})) << along;
    }
}

TEST(LidoSide, AJetThrowsADiverOntoTheDeck) {
    for (const float along : {-8.5F, 8.5F}) {
        Outing outing("lido_side", polo_rules(true));
        outing.put({along, 0, -1.5F});
        ASSERT_TRUE(outing.play_until("120 crouch", [&] { return outing.count(EventKind::jump_pad) > 0; }));
        outing.play("150");
        EXPECT_EQ(outing.player().medium, Medium::ground);
        EXPECT_GT(outing.player().position.z, 2);
    }
}

}  // namespace
}  // namespace breakwater::testing
