#include "shared/sim/fight/hits.h"

#include <gtest/gtest.h>

#include "shared/sim/fields.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

/// Two fighters, face to face and within reach.
struct Duel : Ring {
    explicit Duel(const std::vector<std::string>& overrides = {}, const MapText& map = MapText().floor())
        : Ring(map, classic_rules(overrides)) {}

    EntityId attacker = join({});
    EntityId victim = join({1.5F, 0, 0}, 180);
};

TEST(Hits, AJabHitsOnceAndStunsAndPushes) {
    Duel duel;
    duel.play(duel.attacker, "1 x; 3");
    EXPECT_EQ(duel.health(duel.victim), 100);
    duel.run(1);
    EXPECT_EQ(duel.player(duel.victim).stance, Stance::stunned);
    duel.run(40);
    EXPECT_EQ(duel.health(duel.victim), 95);
    EXPECT_EQ(duel.events(EventKind::hit).size(), 1U);
    EXPECT_GT(duel.player(duel.victim).position.x, 1.6F);
    EXPECT_EQ(duel.player(duel.victim).stance, Stance::idle);
}

TEST(Hits, EachJabHitsOnceAcrossTheWrapOfTheCountOfSwings) {
    Duel duel;
    for (std::size_t jabs = 1; jabs <= 260; ++jabs) {
        duel.queue({CommandKind::respawn, duel.victim});
        duel.queue({CommandKind::place, duel.victim, {1.5F, 0, 0}});
        duel.play(duel.attacker, "2; 1 x; 20");
        ASSERT_EQ(duel.events(EventKind::hit).size(), jabs);
    }
}

TEST(Hits, ReachIsTheSameInEveryDirection) {
    for (int yaw = 0; yaw < 360; yaw += 45) {
        for (const float distance : {2.05F, 2.15F, -1.5F}) {
            Ring ring;
            const EntityId attacker = ring.join({}, yaw);
            const EntityId victim = ring.join(heading(angle_from_degrees(yaw)) * distance);
            ring.play(attacker, "1 x; 20");
            EXPECT_EQ(ring.health(victim), distance == 2.05F ? 95 : 100) << yaw << " degrees, " << distance << " m";
        }
    }
}

TEST(Hits, LandingOneChangesNothingInTheAttacker) {
    Duel duel;
    Ring alone;
    alone.join({});
    alone.run(1);
    const std::string script = "1 x; 3 crouch; 1 crouch forward=0.5; 1 forward=0.3 a; 30";
    duel.play(duel.attacker, script);
    alone.play(0, script);
    EXPECT_EQ(duel.events(EventKind::hit).size(), 2U);
    EXPECT_TRUE(identical(duel.player(duel.attacker), alone.player(0)));
}

/// The blows that the attacker's client shows in a tick that it steps alone, seeing the victim as `drawn`.
std::vector<Event> shown_blows(const Simulation& server, EntityId attacker, const Entity& drawn) {
    State state = server.state();
    std::erase_if(state.players, [=](const PlayerState& player) { return player.id != attacker; });
    Water water = server.water();
    Stepper stepper;
    stepper.advance(server.level(), server.rules(), state, water, {}, {}, {.sighting = {attacker, {&drawn, 1}}});
    std::vector<Event> blows = stepper.output().events;
    std::erase_if(blows, [](const Event& event) { return !is_blow(event.kind); });
    return blows;
}

TEST(Hits, AClientShowsTheServersEventOnAStranger) {
    Duel duel;
    duel.play(duel.attacker, "1 y; 6");
    const Entity target = entity_of(duel.player(duel.victim));
    EXPECT_TRUE(shown_blows(duel.simulation(), duel.attacker, target).empty());
    duel.run(1);
    const Event shown = shown_blows(duel.simulation(), duel.attacker, target).at(0);
    duel.run(1);
    const Event judged = duel.events(EventKind::hit).at(0);
    EXPECT_EQ(std::tie(shown.owner, shown.number, shown.other, shown.amount),
              std::tie(judged.owner, judged.number, judged.other, judged.amount));
}

TEST(Hits, AClientShowsAStrangersBlock) {
    Duel duel;
    duel.give(duel.victim, "30 forward=-0.25");
    duel.play(duel.attacker, "1 a; 5");
    EXPECT_EQ(shown_blows(duel.simulation(), duel.attacker, entity_of(duel.player(duel.victim))).at(0).kind,
              EventKind::block);
}

TEST(Hits, GuardsBlockHighAndLowFromTheFrontAlone) {
    struct Case {
        std::string attack;
        std::string guard;
        std::size_t hits;
        std::size_t blocks;
    };
    for (const auto& [attack, guard, hits, blocks] : std::vector<Case>{
             {"1 a", "30 forward=-0.25", 0, 1},
             {"1 a", "30 forward=-0.25 up=-0.6", 0, 1},
             {"1 crouch x", "30 forward=-0.25", 1, 0},
             {"1 crouch x", "30 forward=-0.25 up=-0.6", 0, 1},
             {"1 crouch x", "30 crouch", 1, 0},
             {"1 a", "30 forward=-0.25 yaw=0", 1, 0},
             {"1 x", "30 crouch", 0, 0},
             {"1 a", "1 b; 30 forward=-0.25", 1, 0},
         }) {
        Duel duel;
        duel.give(duel.victim, guard);
        duel.play(duel.attacker, attack + "; 12");
        EXPECT_EQ(duel.events(EventKind::hit).size(), hits) << attack << " against " << guard;
        EXPECT_EQ(duel.events(EventKind::block).size(), blocks) << attack << " against " << guard;
        EXPECT_EQ(duel.health(duel.victim) < 100, hits > 0);
    }
}

TEST(Hits, AFighterWhoIsDownGetsUpUnhurt) {
    Duel duel;
    duel.play(duel.attacker, "1 crouch a; 34; 3 forward=0.5; 1 a; 12");
    EXPECT_EQ(duel.player(duel.victim).stance, Stance::down);
    EXPECT_LT(duel.player(duel.victim).position.x - duel.player(duel.attacker).position.x, 2.3F);
    duel.run(12);
    EXPECT_EQ(duel.player(duel.victim).stance, Stance::idle);
    EXPECT_EQ(duel.health(duel.victim), 91);
}

TEST(Hits, ACombosDamageFallsAndItsLastHitKnocksDown) {
    Duel duel({}, MapText().floor().box({2.01F, -2, 0}, {3, 2, 4}));
    for (int i = 0; i < 7; ++i) {
        duel.play(duel.attacker, "1 x; 13");
    }
    std::vector<float> damage;
    for (const Event& hit : duel.events(EventKind::hit)) {
        damage.push_back(hit.amount);
    }
    EXPECT_EQ(damage, (std::vector<float>{5, 5, 4, 4, 3, 3}));
    EXPECT_EQ(duel.player(duel.victim).stance, Stance::down);
}

TEST(Hits, SimultaneousHitsTradeEvenToADoubleKnockout) {
    Duel duel({"fight.health=5"});
    duel.give(duel.victim, "1 x");
    duel.play(duel.attacker, "1 x; 4");
    const std::vector<Event> knockouts = duel.events(EventKind::knockout);
    ASSERT_EQ(knockouts.size(), 2U);
    EXPECT_EQ(knockouts[0].owner, knockouts[1].other);
    EXPECT_EQ(knockouts[1].owner, knockouts[0].other);
}

TEST(Hits, TwoOnOneIsTheSameInEitherOrder) {
    const auto victim_after = [](bool swapped) {
        Ring ring;
        const EntityId victim = ring.join({});
        ring.join({swapped ? 1.5F : -1.5F, 0, 0}, swapped ? 180 : 0);
        ring.join({swapped ? -1.5F : 1.5F, 0, 0}, swapped ? 0 : 180);
        ring.give(swapped ? 2 : 1, "1 b");
        ring.play(swapped ? 1 : 2, "8; 1 x; 4");
        PlayerState after = ring.player(victim);
        EXPECT_EQ(after.fighter.health, 81);
        after.fighter.last_attacker = 0;
        return after;
    };
    EXPECT_TRUE(identical(victim_after(false), victim_after(true)));
}

TEST(Hits, AKnockedOutFighterRespawnsInFullHealth) {
    Duel duel({"fight.health=5"}, MapText().floor().spawn({30, 0, 0}));
    duel.play(duel.attacker, "1 x; 124");
    EXPECT_EQ(duel.health(duel.victim), 0);
    duel.run(1);
    EXPECT_EQ(duel.health(duel.victim), 5);
    EXPECT_EQ(duel.player(duel.victim).position.x, 30);
}

TEST(Hits, ARingOutIsCreditedToWhoeverHitLast) {
    Duel duel({}, MapText().box({-3, -3, -1}, {3, 3, 0}).spawn({-2, 2, 0}));
    duel.play(duel.attacker, "1 b; 400");
    const std::vector<Event> falls = duel.events(EventKind::ring_out);
    ASSERT_EQ(falls.size(), 1U);
    EXPECT_EQ(falls[0].other, duel.attacker);
}

TEST(Hits, ANewcomerInheritsNeitherAWaveNorACredit) {
    Duel duel({}, MapText().box({-3, -3, -1}, {3, 3, 0}).spawn({-2, 2, 0}));
    duel.play(duel.attacker, "1 b; 34; 1 crouch; 1 crouch forward=0.5; 1 forward=0.3 a; 12");
    ASSERT_GT(duel.player(duel.attacker).fighter.projectile.ticks_left, 0);
    duel.queue({CommandKind::leave, duel.attacker});
    duel.queue({CommandKind::join, duel.attacker});
    duel.queue({CommandKind::lapse_presses, duel.attacker, {}, 0, duel.player(duel.attacker).press_counts});
    duel.run(1);
    EXPECT_EQ(duel.player(duel.attacker).fighter.projectile.ticks_left, 0);
    duel.run(400);
    EXPECT_EQ(duel.events(EventKind::ring_out).at(0).other, no_entity);
}

TEST(Hits, AWallStopsAPunchAndAWave) {
    Duel duel({}, MapText().floor().box({0.7F, -4, 0}, {0.8F, 4, 4}));
    duel.play(duel.attacker, "1 y; 30; 1 crouch; 1 crouch forward; 1 forward a; 20");
    EXPECT_EQ(duel.moves_started(duel.attacker), (Names{"straight", "wave"}));
    EXPECT_EQ(duel.health(duel.victim), 100);
    EXPECT_EQ(duel.player(duel.attacker).fighter.projectile.ticks_left, 0);
}

TEST(Hits, EachKindOfMoverStopsARoundhouseAndAWaveAsAWallDoes) {
    const std::string slab = box_brush({0.7F, -4, 0}, {0.825F, 4, 4});
    for (const char* kind : {"func_door", "func_button", "func_train", "func_wall"}) {
        MapText map =
            MapText().floor().entity(kind, {{"targetname", "shut"}, {"target", "stop"}, {"angle", "-1"}}, slab);
        map.point_entity("path_corner", {0.7F, -4, 0}, {{"targetname", "stop"}});
        // The mover stays still until this trigger fires, and nobody touches it.
        map.entity("trigger_once", {{"target", "shut"}}, box_brush({50, 0, 0}, {51, 1, 1}));
        Duel duel({}, map);
        duel.play(duel.attacker, "1 b; 50; 1 crouch; 1 crouch forward=0.5; 1 forward=0.3 a; 20");
        EXPECT_EQ(duel.moves_started(duel.attacker), (Names{"roundhouse", "wave"})) << kind;
        EXPECT_EQ(duel.health(duel.victim), 100) << kind;
        EXPECT_EQ(duel.player(duel.attacker).fighter.projectile.ticks_left, 0) << kind;
    }
}

TEST(Hits, ADoorThatHasOpenedStopsNothing) {
    const MapText::Keys keys{{"angle", "-1"}, {"speed", "800"}, {"wait", "-1"}};
    Duel duel({}, MapText().floor().entity("func_door", keys, box_brush({0.7F, -4, 0}, {0.825F, 4, 4})));
    duel.play(duel.attacker, "60; 1 b; 30");
    EXPECT_LT(duel.health(duel.victim), 100);
}

TEST(Hits, ARespawnPicksTheSamePlaceOnAnyTickAndAnotherInTheNextLife) {
    MapText map = MapText().floor();
    for (int spawn = 0; spawn < 16; ++spawn) {
        map.spawn({5 * static_cast<float>(spawn), 0, 0});
    }
    const auto places_after = [&](Tick wait) {
        Ring ring(map);
        const EntityId id = ring.join();
        std::vector<float> places;
        for (int life = 0; life < 6; ++life) {
            ring.run(wait);
            ring.queue({CommandKind::respawn, id});
            ring.run(1);
            places.push_back(ring.player(id).position.x);
        }
        return places;
    };
    const std::vector<float> places = places_after(10);
    EXPECT_EQ(places_after(11), places);
    EXPECT_LT(std::ranges::count(places, places[0]), 4);
}

TEST(Hits, AnUppercutLaunchesBoth) {
    Duel duel;
    duel.play(duel.attacker, "1 forward; 1 crouch; 1 crouch forward x; 24");
    EXPECT_GT(duel.player(duel.attacker).position.z, 2);
    EXPECT_GT(duel.player(duel.victim).position.z, 2);
}

TEST(Hits, AWavePassesThroughAndHitsEachOnce) {
    Duel duel;
    const EntityId far = duel.join({14, 0, 0});
    duel.play(duel.attacker, "1 crouch; 1 crouch forward; 1 forward a; 90");
    EXPECT_EQ(duel.health(duel.victim), 90);
    EXPECT_EQ(duel.health(far), 90);
}

TEST(Hits, ASlamThrowsEveryoneOutward) {
    Duel duel;
    const EntityId behind = duel.join({-1.5F, 0, 0});
    duel.play(duel.attacker, "1 crouch forward x y a b; 40");
    EXPECT_GT(duel.player(duel.victim).position.x, 4);
    EXPECT_LT(duel.player(behind).position.x, -4);
}

TEST(Hits, MoveCrates) {
    Ring ring(MapText().floor().point_entity("item_crate", {2, 0, 0.5F}));
    const EntityId id = ring.join({});
    ring.run(30);
    const float before = ring.simulation().state().crates.at(0).position.x;
    ring.play(id, "1 b; 60");
    EXPECT_GT(ring.simulation().state().crates.at(0).position.x, before + 2);
}

/// The victim runs across the attacker's view, and has gone 4 m past by the time that the jab is judged.
struct Crossing : Ring {
    Crossing(int view_delay, const std::vector<std::string>& overrides = {})
        : Ring(MapText().floor(), classic_rules(overrides)) {
        amend_input = [view_delay](EntityId /*id*/, Input& input) {
            input.view_delay = static_cast<std::uint16_t>(view_delay);
        };
        give(runner, "200 forward");
        while (player(runner).position.y < 2.7F) {
            run(1);
        }
    }

    bool jab_lands() {
        play(attacker, "1 x; 8");
        return !events(EventKind::hit).empty();
    }

    EntityId attacker = join({});
    EntityId runner = join({1.5F, -12, 0}, 90);
};

TEST(Rewind, JudgesWhereTheAttackerSawTheTarget) {
    EXPECT_TRUE(Crossing(15 * view_delay_steps).jab_lands());
    EXPECT_FALSE(Crossing(0).jab_lands());
    EXPECT_FALSE(Crossing(5 * view_delay_steps).jab_lands());
}

TEST(Rewind, GoesNoFurtherThanTheSetting) {
    EXPECT_FALSE(Crossing(15 * view_delay_steps, {"fight.max_rewind=0.1"}).jab_lands());
    EXPECT_TRUE(Crossing(UINT16_MAX).jab_lands()) << "0.3 s ago it was just coming into reach";
}

TEST(Rewind, NeverCrossesAWarpOrAChangeOfOwner) {
    Crossing warped(15 * view_delay_steps);
    warped.queue({CommandKind::place, warped.runner, {1.5F, 3, 0}});
    EXPECT_FALSE(warped.jab_lands());

    Crossing replaced(15 * view_delay_steps);
    replaced.queue({CommandKind::leave, replaced.runner});
    replaced.queue({CommandKind::join, replaced.runner});
    replaced.queue({CommandKind::place, replaced.runner, {1.5F, 3, 0}});
    EXPECT_FALSE(replaced.jab_lands());
}

TEST(Rewind, ANeighbourIsJudgedInThePresent) {
    Crossing crossing(0);
    crossing.amend_input = [&](EntityId /*id*/, Input& input) {
        input.view_delay = 15 * view_delay_steps;
        input.neighbours[0] = crossing.runner;
    };
    EXPECT_FALSE(crossing.jab_lands());
}

TEST(Rewind, InterpolatesBetweenTicks) {
    BodyHistory history;
    State state{.players = {PlayerState{}}};
    for (state.tick = 0; state.tick <= 100; ++state.tick) {
        state.players[0].position.x = static_cast<float>(state.tick);
        history.record(state, {});
    }
    EXPECT_EQ(history.seen(0, 0)->feet.x, 100);
    EXPECT_EQ(history.seen(0, 13 * view_delay_steps + view_delay_steps / 4)->feet.x, 86.75F);
    EXPECT_FALSE(history.seen(1, 0));
    EXPECT_FALSE(history.seen(0, BodyHistory::longest_rewind_ticks * view_delay_steps));
}

}  // namespace
}  // namespace breakwater::testing
