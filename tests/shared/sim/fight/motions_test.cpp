#include <gtest/gtest.h>

#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

constexpr Vec3 on_the_quay{-20, 0, 0};
constexpr Vec3 in_the_air{-20, 0, 40};
constexpr Vec3 in_the_pool{12, 0, -6};

const std::string wave_motion = "3 crouch; 3 crouch forward; 1 forward a;";
const std::string uppercut_motion = "3 forward; 3 crouch; 3 crouch forward; 1 crouch forward x;";
const std::string dash_motion = "3 forward; 3; 2 forward; 1 forward a;";
const std::string ram_motion = "45 back; 1 forward y;";
const std::string slam_motion = "1 crouch forward x y a b;";

struct MotionCase {
    std::string what;
    std::string script;
    Names moves;
    Vec3 start = on_the_quay;
};

const std::vector<MotionCase> motion_cases = {
    {"clean", "1 x", {"jab"}},
    {"clean", "1 y", {"straight"}},
    {"clean", "1 a", {"kick"}},
    {"clean", "1 b", {"roundhouse"}},
    {"clean", "1 crouch x; 30 crouch; 1 crouch y", {"low_jab", "low_jab"}},
    {"clean", "1 crouch a; 40 crouch; 1 crouch b", {"sweep", "sweep"}},
    {"clean", "1 x; 22; 1 y; 22; 1 a; 22; 1 b", Names(4, "air_kick"), in_the_air},
    {"clean", "1 x; 25; 1 y; 25; 1 a; 25; 1 b", Names(4, "splash"), in_the_pool},
    {"clean", wave_motion, {"wave"}},
    {"clean", wave_motion, {"wave"}, in_the_pool},
    {"clean", uppercut_motion, {"uppercut"}},
    {"clean", dash_motion, {"dash_kick"}},
    {"clean", ram_motion, {"ram"}},
    {"clean", slam_motion, {"slam"}},
    {"clean", slam_motion, {"slam"}, in_the_air},

    {"extra directions", "2 back crouch; 2 crouch; 1; 2 crouch forward; 1 crouch; 2 forward; 2; 1 a", {"wave"}},
    {"extra directions", "2 forward; 1; 2 crouch forward; 2 crouch; 2 crouch forward; 1 x", {"uppercut"}},
    {"extra directions", "2 forward; 1 crouch forward; 2; 1 back; 2 forward; 2; 1 a", {"dash_kick"}},
    {"1 charges too", "20 back; 25 back crouch; 4; 3 forward; 1 forward y", {"ram"}},
    {"held from before", "90 crouch; 3 crouch forward; 1 forward a", {"wave"}},
    {"held from before", "40 forward=0.3; 3 crouch; 1 crouch forward x", {"uppercut"}},
    {"as slow as may be", "1 crouch; 14 crouch forward; 14 forward; 1 forward a", {"wave"}},

    {"too slow", "1 crouch; 14 crouch forward; 15 forward; 1 forward a", {"kick"}},
    {"too slow", "3 forward; 18 crouch; 18 crouch forward=0.7; 1 crouch forward x", {"low_jab"}},
    {"too slow", "3 forward; 20; 15 forward; 1 forward a", {"kick"}},
    {"too slow", "45 back; 30; 1 forward y", {"straight"}},
    {"charged too little", "44 back; 1 forward y", {"straight"}},
    {"charge broken", "30 back; 1; 30 back; 1 forward y", {"straight"}},
    {"still charging", "3 forward; 50 back; 1 back y", {"straight"}},
    {"too slow", "2 crouch forward=0.7 x; 2 crouch y; 2 crouch a; 1 crouch b", {"low_jab"}},
    {"a step missing", "3 crouch; 1 forward a", {"kick"}},
    {"the wrong button", "3 crouch; 3 crouch forward; 1 forward b", {"roundhouse"}},

    {"wrong state", wave_motion, {"air_kick"}, in_the_air},
    {"wrong state", uppercut_motion, {"air_kick"}, in_the_air},
    {"wrong state", dash_motion, {"air_kick"}, in_the_air},
    {"wrong state", ram_motion, {"air_kick"}, in_the_air},
    {"wrong state", uppercut_motion, {"splash"}, in_the_pool},
    {"wrong state", dash_motion, {"splash"}, in_the_pool},
    {"wrong state", ram_motion, {"splash"}, in_the_pool},
    {"wrong state", slam_motion, {"splash"}, in_the_pool},

    {"opposite keys do not charge", "10 back; 50 back forward; 1 forward y", {"straight"}},
    {"opposite keys do not charge", "10 forward; 50 back forward; 1 forward y", {"straight"}},
    {"two match", "2 forward; 2 crouch; 2 crouch forward; 1 forward x", {"uppercut"}},
    {"two match", "30 forward=0.3; 4;" + wave_motion, {"wave"}},
    {"a spent motion",
     wave_motion + "31 forward=0.3; 1 forward=0.3 a; 19 forward=0.3; 1 forward a",
     {"wave", "kick", "kick"}},
    {"a spent motion", "3 crouch; 3 crouch forward; 2 forward; 1 x; 13; 1 a", {"jab", "kick"}},
    {"a spent charge", "45 back; 1 forward x; 13; 1 forward y", {"jab", "straight"}},
    {"a held button", "90 x", {"jab"}},
    {"a chord replaces its first move",
     "1 crouch forward x; 1 crouch forward x y; 1 crouch forward x y a b",
     {"low_jab", "slam"}},
    {"a chord with no move of its own", "1 y; 1 y x; 40", {"straight"}},
    {"a cancel", "1 crouch x; 2 crouch; 2 crouch forward; 1 forward a", {"low_jab", "wave"}},
    {"a heavy move does not cancel", "1 b; 8;" + wave_motion, {"roundhouse"}},
};

std::string with_words_swapped(std::string script, const std::string& forward, const std::string& back) {
    for (const auto& [from, to] :
         {std::pair<std::string, std::string>{"forward=", forward == "left" ? "right=-" : "right="},
          {"forward", forward},
          {"back", back}}) {
        for (std::size_t at = script.find(from); at != std::string::npos; at = script.find(from)) {
            script.replace(at, from.size(), to);
        }
    }
    return script;
}

void expect_every_case(bool plane, double yaw, bool by_screen) {
    const auto map = parse_game_map("quay", quay_and_pool().text());
    const Rules rules = classic_rules({plane ? "game.plane=true" : "game.plane=false"});
    for (const MotionCase& motion : motion_cases) {
        Ring ring(map, rules);
        const EntityId id = ring.join(motion.start, yaw);
        const auto [forward, back] = yaw == 0 ? std::pair("right", "left") : std::pair("left", "right");
        ring.play(id, by_screen ? with_words_swapped(motion.script, forward, back) : motion.script);
        ring.run(60);
        EXPECT_EQ(ring.moves_started(id), motion.moves)
            << motion.what << ", at yaw " << yaw << ": " << motion.script;
    }
}

TEST(Motions, GiveTheirMovesFacingEitherWay) {
    expect_every_case(false, 0, false);
    expect_every_case(false, 180, false);
}

TEST(Motions, GiveTheirMovesInThePlaneByForwardAndBack) {
    expect_every_case(true, 0, false);
    expect_every_case(true, 180, false);
}

TEST(Motions, GiveTheirMovesInThePlaneByLeftAndRight) {
    expect_every_case(true, 0, true);
    expect_every_case(true, 180, true);
}

TEST(Motions, APressInTheLastSixTicksOfRecoveryFiresOnTheFirstFreeTick) {
    constexpr int straight_ticks = 25;
    for (int early = 1; early <= 8; ++early) {
        Ring ring;
        const EntityId id = ring.join({});
        ring.play(id, "1 y;" + std::to_string(straight_ticks - early - 1) + "; 1 a");
        ring.run(early - 1);
        EXPECT_EQ(ring.move(id), "straight");
        ring.run(1);
        EXPECT_EQ(ring.move(id), early <= 6 ? "kick" : "") << early;
        ring.run(60);
        EXPECT_EQ(ring.moves_started(id).size(), early <= 6 ? 2U : 1U);
    }
}

TEST(Motions, ASpecialEnteredDuringAJabsStartupWaitsForItsFirstActiveTick) {
    Ring ring;
    const EntityId id = ring.join({});
    ring.play(id, "1 x; 1 forward; 1; 1 forward a; 1");
    EXPECT_EQ(ring.move(id), "dash_kick");
}

TEST(Motions, ASpecialAtTheEndOfAStunStartsOnceOnTheFirstFreeTick) {
    for (const int early : {1, 6, 7}) {
        Ring ring;
        const EntityId attacker = ring.join({});
        const EntityId victim = ring.join({1.5F, 0, 0}, 180);
        ring.play(attacker, "1 x; 4");
        const int stun = ring.player(victim).fighter.condition_ticks;
        ASSERT_EQ(stun, 16);
        ring.play(victim, std::to_string(stun - early - 6) + ";" + wave_motion);
        ring.run(early - 1);
        EXPECT_EQ(ring.player(victim).stance, Stance::stunned);
        ring.run(1);
        EXPECT_EQ(ring.move(victim), early <= 6 ? "wave" : "");
        ring.run(60);
        EXPECT_EQ(ring.moves_started(victim).size(), early <= 6 ? 1U : 0U);
    }
}

TEST(Motions, AFrozenPlayerStartsNothing) {
    Ring ring;
    const EntityId id = ring.join({});
    ring.queue({CommandKind::freeze, id});
    ring.play(id, "1 x; 20");
    EXPECT_EQ(ring.moves_started(id), Names{});
}

class Plane : public ::testing::Test {
protected:
    Plane() {
        for (const EntityId fighter : {id, opponent}) {
            ring.queue({CommandKind::face_opponents, fighter});
        }
        ring.run(1);
    }

    void put_opponent_at(float x) { ring.queue({CommandKind::place, opponent, {x, 0, 0}}); }

    Ring ring{MapText().floor(), classic_rules({"game.plane=true"})};
    EntityId id = ring.join({});
    EntityId opponent = ring.join({8, 0, 0});
};

TEST_F(Plane, AFighterFacesTheNearestOpponent) {
    ring.run(2);
    EXPECT_EQ(ring.player(opponent).yaw, half_turn);
    EXPECT_EQ(ring.player(id).yaw, 0);
    ring.join({-4, 0, 0});
    ring.run(1);
    EXPECT_EQ(ring.player(id).yaw, half_turn);
}

TEST_F(Plane, RightIsPlusXWhicheverWayAFighterFaces) {
    ring.give(opponent, "10 right");
    ring.play(id, "10 right");
    EXPECT_GT(ring.player(id).position.x, 1);
    EXPECT_GT(ring.player(opponent).position.x, 9);
}

TEST_F(Plane, AMotionKeepsTheFacingThatItBeganWith) {
    ring.play(id, "3 crouch; 1 crouch right");
    put_opponent_at(-8);
    ring.play(id, "3 crouch right; 2 right; 1 right a; 12");
    EXPECT_EQ(ring.moves_started(id), Names{"wave"});
    EXPECT_GT(ring.player(id).fighter.projectile.velocity.x, 0);
    ring.run(30);
    EXPECT_EQ(ring.player(id).yaw, half_turn);
}

TEST_F(Plane, WagglingTheStickPutsOffATurnOnlyForAWhile) {
    ring.play(id, "1 crouch");
    put_opponent_at(-8);
    for (int i = 0; i < 8; ++i) {
        ring.play(id, "2 crouch right; 2 crouch left");
    }
    EXPECT_EQ(ring.player(id).yaw, half_turn);
}

}  // namespace
}  // namespace breakwater::testing
