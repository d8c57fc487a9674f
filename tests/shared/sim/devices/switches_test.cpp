// What fires what, as each of the Quake games has it. A client must foresee all of it.
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

std::string gate_brush(float y = 0) {
    return box_brush({10, y - 2, 0}, {10.5F, y + 2, 4});
}

/// A mat that is stepped on from (0, y, 0).
std::string mat(float y) {
    return box_brush({-1, y - 1, 0}, {1, y + 1, 2});
}

MapText quake1() {
    return MapText().floor().spawn({-20, 0, 0});
}

MapText quake2() {
    return quake1().brush(with_bits(box_brush({50, 50, 0}, {51, 51, 1}), 0));
}

MapText quake3() {
    return quake1().box({50, 50, 0}, {51, 51, 1}, "common/caulk");
}

/// Device 0 is a door named "gate", which slides up by 3.75 m.
MapText with_gate(MapText map, MapText::Keys keys = {}) {
    keys.insert(keys.begin(), {{"targetname", "gate"}, {"angle", "-1"}, {"wait", "-1"}});
    return map.entity("func_door", keys, gate_brush());
}

MapText with_mat(MapText map, float y, const MapText::Keys& keys) {
    return map.entity("trigger_multiple", keys, mat(y));
}

class Switches : public Playground {
public:
    explicit Switches(const MapText& map) : Playground(map, {-5, 0, 0}) { play("1"); }

    void go_to(Vec3 feet) {
        command({.kind = CommandKind::place, .vector = feet});
        play("1");
    }

    /// Steps on a mat for a tick, and waits.
    void step_on(float y, const std::string& ticks = "120") {
        go_to({0, y, 0});
        go_to({-5, 0, 0});
        play_predicted(*this, ticks);
    }

    bool can_pass() {
        go_to({6, 0, 0});
        play_predicted(*this, "40 forward");
        return position().x > 11;
    }
};

TEST(Toggle, ADoorAndThoseItTouchesStayUntilTheyAreFiredAgain) {
    MapText map = with_gate(quake1(), {{"spawnflags", "32"}, {"wait", "1"}});
    map.entity("func_door", {{"angle", "-1"}}, gate_brush(4));
    Switches game(with_mat(map, 0, {{"target", "gate"}}));
    for (const float height : {3.75F, 0.0F, 3.75F}) {
        game.step_on(0, "600");
        EXPECT_EQ(game.offset(0).z, height);
        EXPECT_EQ(game.offset(1).z, height);
    }
}

TEST(Toggle, AQuake2WallComesAndGoesAndWaitsForRoom) {
    MapText map = with_mat(quake2(), 0, {{"target", "gate"}, {"delay", "1"}});
    Switches game(map.entity("func_wall", {{"targetname", "gate"}, {"spawnflags", "7"}}, gate_brush()));
    EXPECT_FALSE(game.can_pass());
    game.step_on(0);
    EXPECT_TRUE(game.can_pass());
    game.step_on(0, "1");
    game.go_to({10, 0, 0});
    play_predicted(game, "120\n30 back");
    EXPECT_LT(game.position().x, 8);
    EXPECT_FALSE(game.can_pass());
}

TEST(Toggle, AHurtTriggerAndATrain) {
    MapText map = with_mat(quake2(), 0, {{"target", "both"}});
    map.entity("trigger_hurt", {{"targetname", "both"}, {"spawnflags", "2"}}, mat(9));
    map.entity("func_train", {{"targetname", "both"}, {"target", "a"}, {"spawnflags", "3"}}, gate_brush());
    map.point_entity("path_corner", {10, -2, 0}, {{"targetname", "a"}, {"target", "b"}});
    Switches game(map.point_entity("path_corner", {90, -2, 0}, {{"targetname", "b"}}));
    for (const bool is_on : {false, true}) {
        game.step_on(0);
        const Vec3 before = game.offset(2);
        game.step_on(9);
        EXPECT_EQ(game.count(EventKind::hurt) > 0, is_on);
        EXPECT_EQ(game.offset(2) != before, is_on);
    }
}

TEST(Killtarget, RemovesAWallOrADoorForGood) {
    for (const char* kind : {"func_wall", "func_door"}) {
        MapText map = with_mat(with_mat(quake1(), 0, {{"killtarget", "Gate"}}), 9, {{"target", "gate"}});
        Switches game(map.entity(kind, {{"targetname", "gate"}}, gate_brush()));
        EXPECT_FALSE(game.can_pass()) << kind;
        game.step_on(0, "2");
        EXPECT_TRUE(game.can_pass()) << kind;
        game.step_on(9, "600");
        EXPECT_TRUE(game.can_pass()) << kind;
    }
}

TEST(Killtarget, RemovesATrigger) {
    Switches game(with_mat(with_mat(with_gate(quake1()), 0, {{"killtarget", "mat"}}), 9,
                           {{"targetname", "mat"}, {"target", "gate"}}));
    game.step_on(0);
    game.step_on(9);
    EXPECT_FALSE(game.can_pass());
}

TEST(Counter, FiresOnceItHasCounted) {
    MapText map = with_mat(with_gate(quake1()), 0, {{"target", "count"}});
    Switches game(map.entity("trigger_counter", {{"targetname", "count"}, {"target", "gate"}, {"count", "3"}}));
    for (const bool opens : {false, false, true}) {
        game.step_on(0);
        EXPECT_EQ(game.can_pass(), opens);
    }
}

TEST(Counter, CountsTwoFiringsInOneTick) {
    MapText map = with_mat(with_mat(with_gate(quake1()), 0, {{"target", "count"}}), 0, {{"target", "count"}});
    Switches game(map.entity("trigger_counter", {{"targetname", "count"}, {"target", "gate"}}));
    game.step_on(0);
    EXPECT_TRUE(game.can_pass());
}

TEST(Trigger, MayWaitToBeSwitchedOn) {
    const MapText map =
        with_mat(with_gate(quake2()), 0, {{"targetname", "mat"}, {"target", "gate"}, {"spawnflags", "4"}});
    Switches game(with_mat(map, 9, {{"target", "mat"}}));
    game.step_on(0);
    game.step_on(9);
    EXPECT_FALSE(game.can_pass());
    game.step_on(0);
    EXPECT_TRUE(game.can_pass());
}

TEST(Trigger, WithAnAngleFeelsOnlyThoseWhoFaceThatWay) {
    Switches game(with_mat(with_gate(quake1()), 0, {{"target", "gate"}, {"angle", "180"}}));
    game.step_on(0);
    EXPECT_FALSE(game.can_pass());
    game.go_to({0, 0, 0});
    play_predicted(game, "120 yaw=170");
    EXPECT_EQ(game.offset().z, 3.75F);
}

TEST(Clockwork, FiresAtTheStartAfterADelayAndOnATimer) {
    MapText map = with_gate(quake3(), {{"spawnflags", "32"}}).entity("trigger_always", {{"target", "later"}});
    map.entity("target_delay", {{"targetname", "later"}, {"target", "clock"}, {"wait", "2"}});
    Switches game(map.entity("func_timer", {{"targetname", "clock"}, {"target", "gate"}, {"wait", "2"}}));
    play_predicted(game, "60");
    for (const float height : {0.0F, 3.75F, 0.0F, 3.75F}) {
        EXPECT_EQ(game.offset().z, height);
        play_predicted(game, "120");
    }
}

TEST(Clockwork, ATrainFiresAsItComesToACorner) {
    for (const auto& [base, key] : {std::pair(quake2(), "pathtarget"), {quake3(), "target"}}) {
        MapText map = with_gate(base, {{"spawnflags", "32"}}).entity("func_train", {{"target", "a"}}, mat(20));
        map.point_entity("path_corner", {0, 20, 0}, {{"targetname", "a"}, {"target", "b"}});
        Switches game(map.point_entity("path_corner", {6.25F, 20, 0}, {{"targetname", "b"}, {key, "gate"}}));
        play_predicted(game, "115");
        EXPECT_EQ(game.offset().z, 0) << key;
        for (int look = 0; look < 3; ++look) {
            play_predicted(game, "121");
            EXPECT_EQ(game.offset().z, 3.75F) << key;
        }
    }
}

TEST(Quake3Targets, ActOnThePlayerWhoSetThemOff) {
    MapText map = with_mat(with_mat(quake3(), 0, {{"target", "relay"}}), 9, {{"target", "push"}});
    map.entity("target_relay", {{"targetname", "relay"}, {"target", "port"}});
    map.entity("target_teleporter", {{"targetname", "port"}, {"target", "exit"}});
    map.point_entity("target_position", {30, 30, 0.75F}, {{"targetname", "exit"}});
    map.entity("target_push", {{"targetname", "push"}, {"angle", "-1"}, {"speed", "640"}});
    Switches game(with_mat(map, -9, {{"target", "kill"}}).entity("target_kill", {{"targetname", "kill"}}));
    const EntityId bystander = game.add({-9, -9, 0});
    game.go_to({0, 0, 0});
    EXPECT_EQ(game.position().y, 30);
    game.go_to({0, 9, 0});
    EXPECT_EQ(game.velocity().z, 20);
    game.go_to({0, -9, 0});
    EXPECT_EQ(game.count(EventKind::knockout), 1);
    EXPECT_EQ(game.player(bystander).fighter.health, 100);
}

TEST(GravityTrigger, ChangesThePullOnWhoeverTouchesIt) {
    Switches game(quake2().entity("trigger_gravity", {{"gravity", "0.5"}}, mat(0)));
    play_predicted(game, "40 forward\n1 jump\n48");
    EXPECT_NEAR(game.position().z, 4.08, 0.02);
}

}  // namespace
}  // namespace breakwater::testing
