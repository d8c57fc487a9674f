// The block key, the throw, and what a mode can change of a blow.
#include <gtest/gtest.h>

#include "shared/os/files.h"
#include "shared/settings/move_file.h"
#include "shared/sim/fields.h"
#include "shared/sim/fight/readout.h"
#include "tests/shared/sim/fight/ring/ring.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

/// Two fighters, face to face and within a throw's reach.
struct Clinch : Ring {
    explicit Clinch(const std::vector<std::string>& overrides = {}, double victim_yaw = 180)
        : Ring(MapText().floor(), classic_rules(overrides)), victim(join({1.5F, 0, 0}, victim_yaw)) {}

    void command(CommandKind kind, EntityId id, std::uint32_t value) {
        queue({.kind = kind, .player = id, .value = value});
    }

    EntityId attacker = join({});
    EntityId victim;
};

TEST(BlockKey, StandsAndBlocksWhateverElseIsHeld) {
    Clinch clinch;
    const Vec3 stand = clinch.player(clinch.victim).position;
    clinch.play(clinch.victim, "30 block back left jump");
    EXPECT_EQ(clinch.player(clinch.victim).position, stand);
    clinch.give(clinch.victim, "60 block");
    clinch.play(clinch.attacker, "1 y; 30");
    EXPECT_EQ(clinch.events(EventKind::block).size(), 1U);
    EXPECT_EQ(clinch.health(clinch.victim), 100);
}

TEST(BlockKey, NeedsACrouchForALowBlowAndToFaceIt) {
    for (const auto& [guard, health] : {std::pair("60 block", 91), {"60 block crouch", 100}}) {
        Clinch clinch;
        clinch.give(clinch.victim, guard);
        clinch.play(clinch.attacker, "2 crouch; 1 crouch a; 30");
        EXPECT_EQ(clinch.health(clinch.victim), health) << guard;
    }
    Clinch from_behind({}, 0);
    from_behind.give(from_behind.victim, "60 block");
    from_behind.play(from_behind.attacker, "1 x; 30");
    EXPECT_EQ(from_behind.health(from_behind.victim), 95);
}

TEST(BlockKey, FacesTheOpponentInAnyModeOfThe2DGame) {
    Clinch clinch({"game.plane=true"}, 0);
    clinch.give(clinch.victim, "60 block");
    clinch.play(clinch.attacker, "1 x; 30");
    EXPECT_EQ(clinch.events(EventKind::block).size(), 1U);
}

TEST(Throwing, BeatsAGuardAndFloorsItsVictim) {
    for (const char* guard : {"60 block", "60 block crouch", "60 back"}) {
        Clinch clinch({"move.ground_speed=0"});
        clinch.give(clinch.victim, guard);
        clinch.play(clinch.attacker, "1 throw; 10");
        EXPECT_EQ(clinch.health(clinch.victim), 88) << guard;
        EXPECT_EQ(clinch.player(clinch.victim).stance, Stance::down);
        ASSERT_EQ(clinch.events(EventKind::thrown).size(), 1U);
        EXPECT_EQ(clinch.events(EventKind::thrown)[0].other, clinch.victim);
    }
}

TEST(Throwing, LosesToAJabAndToAJumpAndEndsNoCombo) {
    for (const char* answer : {"1 x", "1 jump"}) {
        Clinch clinch;
        clinch.give(clinch.victim, answer);
        clinch.play(clinch.attacker, "1 throw; 30");
        EXPECT_EQ(clinch.health(clinch.victim), 100) << answer;
    }
    Clinch clinch;
    clinch.give(clinch.join({3, 0, 0}, 180), "1 x");
    clinch.play(clinch.attacker, "1 throw; 30");
    EXPECT_EQ(clinch.health(clinch.victim), 95);
}

TEST(Throwing, IsBlockAndXInEitherOrder) {
    const std::vector<std::pair<std::string, Names>> cases{
        {"20 block; 1 block x", {"throw"}},
        {"2 x; 1 x block", {"jab", "throw"}},
        {"6 x; 1 x block", {"jab"}},
        {"20 block; 1 block y", {"straight"}},
        {"2 forward; 2 crouch; 1 crouch forward throw", {"throw"}}};
    for (const auto& [script, moves] : cases) {
        Ring ring;
        const EntityId id = ring.join({});
        ring.play(id, script + "; 60");
        EXPECT_EQ(ring.moves_started(id), moves) << script;
    }
}

TEST(Throwing, ChangesNothingForTheScriptsAndMovesOfTheFirstRelease) {
    Rules old_rules = classic_rules();
    old_rules.moves =
        parse_moves(read_file(source_path("tests/compatibility/0.1.0/moves.toml"), 1U << 16U), "moves");
    EXPECT_TRUE(std::ranges::none_of(old_rules.moves.moves, &Move::grab));

    Rules without_throw = classic_rules();
    without_throw.moves.moves.pop_back();
    Ring now;
    Ring then(MapText().floor(), without_throw);
    now.join({});
    then.join({});
    for (const char* lean : {"", "back", "crouch", "crouch forward", "jump"}) {
        for (const char* keys : {"x", "x y", "x a", "x use", "x crate", "x y a b"}) {
            const std::string script = std::string("3 ") + lean + "; 1 " + lean + " " + keys + "; 50";
            now.play(0, script);
            then.play(0, script);
            ASSERT_TRUE(identical(now.player(0), then.player(0))) << script;
        }
    }
}

TEST(Teams, NoBlowTouchesATeamMate) {
    for (const std::uint32_t team : {1, 2}) {
        Clinch clinch;
        clinch.command(CommandKind::set_team, clinch.attacker, 1);
        clinch.command(CommandKind::set_team, clinch.victim, team);
        clinch.play(clinch.attacker, "1 x; 30; 3 crouch; 3 crouch forward=0.7; 1 forward=0.3 a; 60");
        EXPECT_EQ(clinch.events(EventKind::hit).size(), team == 1 ? 0U : 2U);
    }
}

TEST(Teams, RespawnAtTheirOwnPointsAndOutlastALife) {
    MapText map;
    map.floor().spawn({0, 0, 0});
    for (const float y : {-4.0F, 4.0F}) {
        map.point_entity("info_player_team1", {-20, y, 0.75F});
    }
    Ring ring(map);
    for (const std::uint32_t team : {1, 1, 2}) {
        ring.queue({.kind = CommandKind::set_team,
                    .player = ring.join({9, 9.0F * static_cast<float>(team), 0}),
                    .value = team});
    }
    for (EntityId id = 0; id < 3; ++id) {
        ring.queue({CommandKind::respawn, id});
    }
    ring.run(1);
    EXPECT_EQ(ring.player(0).position.x, -20);
    EXPECT_EQ(ring.player(1).position.x, -20);
    EXPECT_EQ(ring.player(0).position.y, -ring.player(1).position.y);
    EXPECT_EQ(ring.player(2).position.x, 0) << "a team with no points takes any that is free";
    EXPECT_EQ(ring.player(2).team, 2);
}

TEST(Protection, LetsABlowShoveAndStunButTakeNoHealth) {
    Clinch clinch({"fight.health=1"});
    clinch.command(CommandKind::protect, clinch.victim, 1);
    clinch.play(clinch.attacker, "1 y; 12");
    EXPECT_EQ(clinch.player(clinch.victim).stance, Stance::stunned);
    EXPECT_GT(clinch.player(clinch.victim).velocity.x, 1);
    EXPECT_EQ(clinch.health(clinch.victim), 1);
    EXPECT_TRUE(clinch.events(EventKind::knockout).empty());
}

TEST(Readout, FrameAdvantageIsHowMuchSoonerTheAttackerCanAct) {
    for (const bool is_blocked : {false, true}) {
        Clinch clinch;
        const Rules& rules = clinch.simulation().rules();
        clinch.give(clinch.victim, is_blocked ? "5 block" : "1");
        clinch.play(clinch.attacker, "1 x; 4");
        const int told = frame_advantage(rules.moves, clinch.player(clinch.attacker), clinch.player(clinch.victim));
        EXPECT_EQ(told, frame_advantage(rules.tuning, *rules.moves.find(6), is_blocked));

        // Both press on every tick, with a slow move so that neither interrupts the other.
        clinch.amend_input = [](EntityId /*id*/, Input& input) {
            input = next_input(input, {.tapped = bit(Button::b)});
        };
        clinch.run(20);
        ASSERT_EQ(clinch.move(clinch.attacker), "roundhouse");
        ASSERT_EQ(clinch.move(clinch.victim), "roundhouse");
        EXPECT_EQ(clinch.player(clinch.attacker).fighter.move_tick - clinch.player(clinch.victim).fighter.move_tick,
                  told);
    }
}

TEST(Readout, CountsACombosHitsAndPointsToTheirSource) {
    Clinch clinch;
    clinch.play(clinch.attacker, "1 x; 13; 1 x; 6");
    std::vector<Entity> entities;
    list_entities(clinch.simulation().state(), entities);
    EXPECT_EQ(entities[clinch.victim].combo, 2);
    EXPECT_EQ(toward_attacker(clinch.events(EventKind::hit).back(), entities), (Vec3{-1, 0, 0}));
    clinch.run(30);
    EXPECT_EQ(entity_of(clinch.player(clinch.victim)).combo, 0);
}

}  // namespace
}  // namespace breakwater::testing
