#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

/// A thin upright sheet across the way along X.
std::string sheet_at(float x) {
    return box_brush({x, -5, 0}, {x + 0.125F, 5, 5});
}

TEST(JumpPad, ThrowsAPlayerOverItsTarget) {
    MapText map = MapText().floor().point_entity("target_position", {15, 0, 9}, {{"targetname", "apex"}});
    Playground game(map.entity("trigger_push", {{"target", "apex"}}, box_brush({4, -1, 0}, {6, 1, 0.25F})),
                    {0, 0, 0});
    Vec3 peak;
    game.play("20 forward\n90", [&] { peak = game.position().z > peak.z ? game.position() : peak; });
    // The rise is from the centre of the pad, and stepping gravity loses half a tick of it.
    EXPECT_NEAR(peak.z, 8.875 - 21.07 / 120, 0.01);
    EXPECT_NEAR(peak.x, 14, 1);
    EXPECT_EQ(game.count(EventKind::jump_pad), 1);
}

TEST(JumpPad, SetsItsVelocityOnEveryTouch) {
    const MapText::Keys keys{{"angle", "-1"}, {"speed", "64"}};
    Playground game(MapText().floor().entity("trigger_push", keys, box_brush({-1, -1, 0}, {1, 1, 9})), {0, 0, 0});
    game.play("1");
    play_predicted(game, "15");
    EXPECT_EQ(game.velocity(), (Vec3{0, 0, 20}));
    EXPECT_EQ(game.count(EventKind::jump_pad), 1);
}

TEST(Teleporter, MovesTurnsAndThrowsAPlayerEvenAt200MetresASecond) {
    MapText map = MapText().floor().entity("trigger_teleport", {{"target", "exit"}}, sheet_at(8));
    map.point_entity("info_teleport_destination", {-20, 30, 0}, {{"targetname", "exit"}, {"angle", "90"}});
    for (int start = 0; start < 10; ++start) {
        Playground game(map, {static_cast<float>(start) / 3, 0, 1});
        game.shove({200, 0, 0});
        game.play("1 yaw=-17");
        const int warps = game.player().warp_count;
        play_predicted(game, "3");
        EXPECT_EQ(game.player().warp_count, warps + 1);
        EXPECT_EQ(game.position().x, -20);
        EXPECT_EQ(game.player().yaw, quarter_turn);
        EXPECT_EQ(game.velocity().y, 9.375F);
    }
}

TEST(Teleporter, ThatExitsIntoItselfTakesOneTripATick) {
    MapText map = MapText().floor().entity("trigger_teleport", {{"target", "exit"}}, sheet_at(0));
    Playground game(map.point_entity("info_teleport_destination", {}, {{"targetname", "exit"}}), {0, 0, 0});
    game.play("20");
    EXPECT_EQ(game.count(EventKind::teleport), 20);
}

TEST(HurtTrigger, DealsItsDamageOnEntryAndEachSecond) {
    Playground game(MapText().floor().entity("trigger_hurt", {{"dmg", "7"}}, sheet_at(0)), {0, 0, 0});
    game.play("120");
    EXPECT_EQ(game.player().fighter.health, 86);
    game.play("1");
    EXPECT_EQ(game.player().fighter.health, 79);
}

TEST(Lava, KnocksOutAWaderWhoThenRespawns) {
    Playground game(MapText().floor().spawn({20, 0, 0}).box({-5, -5, 0}, {5, 5, 0.5F}, "*lava1"), {0, 0, 0});
    game.play("60");
    EXPECT_EQ(game.player().fighter.health, 40);
    game.play("600");
    EXPECT_EQ(game.count(EventKind::knockout), 1);
    EXPECT_EQ(game.position().x, 20);
    EXPECT_EQ(game.player().fighter.health, 100);
}

TEST(Checkpoints, AreReportedOnceForEachEntryByTheirOrder) {
    MapText map = MapText().floor().entity("trigger_checkpoint", {{"order", "20"}}, sheet_at(10));
    Playground game(map.entity("trigger_checkpoint", {{"order", "10"}}, sheet_at(5)), {0, 0, 0});
    game.play("60 forward\n45 back");
    EXPECT_EQ(game.amounts(EventKind::checkpoint), (std::vector<float>{0, 1, 1, 0}));
}

}  // namespace
}  // namespace breakwater::testing
