#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

/// A platform that rises 3.75 m from the floor in 48 ticks.
MapText lift() {
    return MapText().floor().entity("func_plat", {}, box_brush({-2, -2, 0}, {2, 2, 4}));
}

/// Adds a door across x = 10, which slides up by 3.75 m in 72 ticks.
MapText with_door(MapText map, MapText::Keys keys = {}) {
    keys.emplace_back("angle", "-1");
    return map.entity("func_door", keys, box_brush({10, -2, 0}, {10.5F, 2, 4}));
}

/// A slab of 4 x 4 x 1 m that shuttles 20 m along X at 5 m/s.
MapText with_train(MapText map, const char* wait_at_far_end = "0") {
    map.entity("func_train", {{"target", "a"}, {"speed", "160"}}, box_brush({-2, -2, 0}, {2, 2, 1}));
    map.point_entity("path_corner", {-2, -2, 0}, {{"targetname", "a"}, {"target", "b"}});
    return map.point_entity("path_corner", {18, -2, 0},
                            {{"targetname", "b"}, {"target", "a"}, {"wait", wait_at_far_end}});
}

TEST(Platform, RisesUnderAPlayerWaitsForThemAndReturns) {
    Playground game(lift(), {-4, 0, 0});
    game.play("30");
    EXPECT_EQ(game.offset().z, -3.75F);
    play_predicted(game, "14 forward\n400");
    EXPECT_EQ(game.offset().z, 0);
    EXPECT_NEAR(game.position().z, 4, 0.005);
    play_predicted(game, "30 forward\n240");
    EXPECT_EQ(game.offset().z, -3.75F);
}

TEST(Platform, AddsItsVelocityToAJump) {
    Playground game(lift(), {0, 0, 0.25F});
    game.play("10\n1 jump");
    EXPECT_NEAR(game.velocity().z, 10 + 4.6875, 0.01);
}

TEST(Platform, TurnsBackFromAPlayerCaughtUnderARoof) {
    Playground game(lift().box({-9, -9, 4.5F}, {9, 9, 5}), {0, 0, 0.25F});
    game.play("40", [&] { EXPECT_LT(game.position().z, 2.25); });
    EXPECT_EQ(game.state().devices[0].phase, DevicePhase::returning);
    EXPECT_EQ(game.amounts(EventKind::hurt), std::vector{1.0F});
}

TEST(Platform, LiftsASwimmerOut) {
    Playground game(lift().water({-9, -9, 0}, {9, 9, 3}), {0, 0, 1});
    game.play("90");
    EXPECT_EQ(game.medium(), Medium::ground);
    EXPECT_NEAR(game.position().z, 4, 0.005);
}

TEST(Platform, LiftsOnePlayerOnAnother) {
    Playground game(lift(), {0, 0, 2.51F});
    game.add({0, 0, 0.25F});
    game.play("90");
    EXPECT_NEAR(game.position(1).z, 4, 0.005);
    EXPECT_NEAR(game.position().z, 6.25, 0.02);
}

TEST(Door, OpensOnApproachAndClosesAfterItsWait) {
    Playground game(with_door(MapText().floor()), {0, 0, 0});
    game.play("1");
    play_predicted(game, "120 forward");
    EXPECT_GT(game.position().x, 15);
    EXPECT_EQ(game.offset().z, 3.75F);
    play_predicted(game, "260");
    EXPECT_EQ(game.offset().z, 0);
}

TEST(Door, IsHeldOpenByAnotherPlayerAsAClientForesees) {
    Playground game(with_door(MapText().floor()), {0, 0, 0});
    game.add({9, 0, 0});
    game.play("80");
    play_predicted(game, "600");
    EXPECT_EQ(game.offset().z, 3.75F);
}

TEST(Door, ItsStateChangesOnlyWhenSomethingHappens) {
    Playground game(with_door(MapText().floor()), {9, 0, 0});
    DeviceState last;
    int changes = 0;
    game.play("200", [&] {
        changes += identical(std::exchange(last, game.state().devices[0]), game.state().devices[0]) ? 0 : 1;
    });
    EXPECT_EQ(changes, 3);  // Touched, opening, open.
}

TEST(Door, ThatTouchesAnotherOpensWithIt) {
    MapText map = with_door(MapText().floor());
    Playground game(map.entity("func_door", {{"angle", "-1"}}, box_brush({10, 2, 0}, {10.5F, 20, 4})), {9, -2, 0});
    game.play("90");
    EXPECT_EQ(game.offset(1).z, 3.75F);
}

TEST(Door, ReopensFromAPlayerUnderIt) {
    MapText map = with_door(MapText().floor(), {{"targetname", "gate"}, {"wait", "1"}});
    Playground game(map.entity("trigger_once", {{"target", "gate"}}, box_brush({-1, -1, 0}, {1, 1, 2})), {0, 0, 0});
    game.play("80");
    game.command({.kind = CommandKind::place, .vector = {10, 0, 0}});
    game.play("100", [&] { EXPECT_GT(game.offset().z, 2.25); });
    EXPECT_EQ(game.amounts(EventKind::hurt), std::vector{2.0F});
}

TEST(Button, OpensADoorThroughARelayAfterItsDelayEachTimeItIsPressed) {
    MapText map = with_door(MapText().floor(), {{"targetname", "gate"}, {"wait", "1"}});
    map.entity("func_button", {{"target", "relay"}, {"angle", "90"}}, box_brush({7, 2, 0}, {9, 2.25F, 2}));
    map.point_entity("trigger_relay", {}, {{"targetname", "relay"}, {"target", "gate"}, {"delay", "1"}});
    Playground game(map, {8.5F, 0, 0});
    for (int press = 0; press < 2; ++press) {
        game.play("240");
        play_predicted(game, "15 left\n10 right\n35");
        EXPECT_EQ(game.offset().z, 0);
        play_predicted(game, "100");
        EXPECT_EQ(game.offset().z, 3.75F);
        game.command({.kind = CommandKind::place, .vector = {8.5F, 0, 0}});
    }
}

TEST(Trigger, FiresOnceOrAgainByItsClass) {
    for (const std::string kind : {"trigger_once", "trigger_multiple"}) {
        MapText map = with_door(MapText().floor(), {{"targetname", "gate"}});
        Playground game(map.entity(kind, {{"target", "gate"}}, box_brush({-1, -1, 0}, {1, 1, 2})), {0, 0, 0});
        game.play("80");
        EXPECT_EQ(game.offset().z, 3.75F);
        game.play("400");
        EXPECT_EQ(game.offset().z, kind == "trigger_once" ? 0 : 3.75F);
    }
}

TEST(Train, CarriesARiderThereAndBack) {
    Playground game(with_train(MapText().floor(), "1"), {0.5F, 0, 1});
    game.play("60");
    const float aboard = game.position().x - game.offset().x;
    play_predicted(game, "220");
    EXPECT_EQ(game.offset().x, 20);
    play_predicted(game, "260");
    EXPECT_EQ(game.offset().x, 0);
    EXPECT_NEAR(game.position().x, aboard, 0.001);
    EXPECT_EQ(game.player().stance, Stance::idle);
}

TEST(Train, AHoppingRiderStaysAboard) {
    Playground game(with_train(MapText().floor()), {0, 0, 1});
    game.play("30");
    const float aboard = game.position().x - game.offset().x;
    game.play("150 jump\n50");
    EXPECT_NEAR(game.position().x - game.offset().x, aboard, 0.05);
}

TEST(Train, AWallScrapesItsRiderOff) {
    Playground game(with_train(MapText().floor().box({8, -9, 1.1F}, {9, 9, 9})), {0, 0, 1});
    game.play("1");
    play_predicted(game, "200");
    EXPECT_NEAR(game.position().x, 7.5, 0.5);
    EXPECT_NEAR(game.position().z, 0, 0.005);
    EXPECT_EQ(game.count(EventKind::hurt), 0);
}

TEST(Train, PushesAPlayerAndStallsRatherThanBuryThem) {
    Playground game(with_train(MapText().floor().box({10, -9, 0}, {11, 9, 9})), {5, 0, 0});
    game.play("1");
    play_predicted(game, "200");
    EXPECT_NEAR(game.position().x, 9.5, 0.1);
    EXPECT_NEAR(game.offset().x, 7, 0.1);
    EXPECT_GE(game.count(EventKind::hurt), 3);
    game.play("60 left");
    EXPECT_GT(game.offset().x, 9);
}

TEST(Train, StopsForGoodAtACornerThatSaysSo) {
    Playground game(with_train(MapText().floor(), "-1"), {0, 9, 0});
    game.play("400");
    EXPECT_EQ(game.offset().x, 20);
}

TEST(Bobbing, KeepsItsRiderOnTheGroundAndMovesAlikeAfterThirtyDays) {
    const MapText map =
        with_train(MapText().entity("func_bobbing", {{"height", "64"}}, box_brush({-2, 8, -1}, {2, 12, 0})));
    Playground young(map, {0, 10, 0.1F});
    Playground old(map, {0, 10, 0.1F}, {}, Tick{30} * 24 * 3600 * 60);
    for (int tick = 1; tick <= 600; ++tick) {
        young.play("1");
        old.play("1");
        ASSERT_EQ(young.offset(0), old.offset(0));
        ASSERT_EQ(young.offset(1), old.offset(1));
        ASSERT_EQ(young.position(), old.position());
        ASSERT_NEAR(young.offset().z, 2 * std::sin(tick * 2 * M_PI / 240), 0.001);
        ASSERT_TRUE(tick < 5 || young.medium() == Medium::ground);
    }
}

TEST(Devices, AnyWellFormedStateStepsSafely) {
    MapText map = with_train(with_door(lift().water({-9, -9, 0}, {9, 9, 2})), "-1");
    map.entity("func_bobbing", {}, box_brush({-2, 3, 0}, {2, 5, 1})).entity("func_rail", {{"target", "a"}});
    const Playground game(map);
    const Simulation& server = game.simulation();
    Random random(7);
    Others others;
    StepOutput output;
    const auto any = [&]<class Number>(Number& number) { number = static_cast<Number>(random.next()); };
    for (int round = 0; round < 2000; ++round) {
        State state = game.state();
        PlayerState& player = state.players.emplace_back();
        const float reach = round % 2 == 0 ? 5 : 1e6F;
        player.position = Vec3{random.unit(), random.unit(), random.unit()} * reach;
        player.velocity = Vec3{random.unit(), -random.unit(), random.unit()} * reach;
        player.rail_distance = random.between(-reach, reach);
        player.medium = static_cast<Medium>(random.below(4));
        player.rail = static_cast<std::uint8_t>(random.below(3));
        any(player.support);
        std::ranges::for_each(player.floor_tilt, any);
        for (DeviceState& device : state.devices) {
            any(device.since);
            any(device.fires_at);
            any(device.progress);
            device.phase = static_cast<DevicePhase>(random.below(5));
            device.triggered = random.chance(0.5);
        }
        others.rebuild({}, state);
        step({server.level(), server.rules(), server.water(), others}, state, {}, {}, output);
        ASSERT_TRUE(is_well_formed(player)) << round;
    }
}

}  // namespace
}  // namespace breakwater::testing
