#include "shared/brains/brains.h"

#include <gmock/gmock.h>

#include <set>

#include "shared/brains/hands.h"
#include "shared/text/input_error.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

constexpr Tick minute = 3600;

EntityId add_bot(Ring& ring, std::string_view behaviour, Vec3 feet) {
    const EntityId id = ring.join(feet);
    ring.control(id, make_brain(behaviour, 1, id));
    return id;
}

std::vector<Input> blind_inputs(std::string_view behaviour, std::uint64_t seed) {
    const auto brain = make_brain(behaviour, seed, 0);
    std::vector<Input> inputs(1);
    for (int tick = 0; tick < 600; ++tick) {
        inputs.push_back(next_input(inputs.back(), brain->next({.time = tick / 60.0})));
    }
    return inputs;
}

TEST(Brains, AnUnknownBehaviourIsRefusedWithTheChoices) {
    EXPECT_THAT([] { make_brain("dance", 0, 0); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("wander, swim, fight, load")));
}

TEST(Brains, MoveBlindAndRepeatBySeed) {
    for (const std::string& behaviour : behaviour_names()) {
        const std::vector<Input> inputs = blind_inputs(behaviour, 7);
        EXPECT_GT(std::ranges::count_if(inputs, [](const Input& input) { return input.forward > 0; }), 300)
            << behaviour;
        EXPECT_EQ(inputs, blind_inputs(behaviour, 7));
        EXPECT_EQ(inputs == blind_inputs(behaviour, 8), behaviour == "load");
    }
}

TEST(Brains, LoadFollowsItsPattern) {
    const auto brain = make_brain("load", 0, 1);
    brain->next({.time = 100});
    const Controls controls = brain->next({.time = 100.9});
    EXPECT_EQ(controls.forward, 1);
    EXPECT_EQ(controls.up, 1);
    EXPECT_NEAR(controls.yaw, 89.846, 0.001);
    EXPECT_NEAR(controls.pitch, -6.333, 0.001);
    EXPECT_EQ(brain->next({.time = 101}).up, 0);
}

TEST(Brains, AWandererCoversAnIslandAndStaysOnIt) {
    Ring ring(MapText().floor(20).box({-4, -4, 0}, {4, 4, 5}).spawn({10, 0, 0}));
    const EntityId id = add_bot(ring, "wander", {10, 0, 0});
    std::set<std::pair<bool, bool>> quarters;
    ring.after_tick = [&] { quarters.emplace(ring.player(id).position.x > 0, ring.player(id).position.y > 0); };
    ring.run(minute);
    EXPECT_EQ(quarters.size(), 4U);
    EXPECT_EQ(ring.events(EventKind::ring_out).size(), 0U);
}

TEST(Brains, AWandererClimbsOutOfTheWaterAtTheLowBank) {
    Ring ring(quay_and_pool());
    const EntityId id = add_bot(ring, "wander", {20, 0, -8});
    bool is_ashore = false;
    ring.after_tick = [&] { is_ashore = is_ashore || ring.player(id).medium == Medium::ground; };
    ring.run(minute / 5);
    EXPECT_TRUE(is_ashore);
}

TEST(Brains, ASwimmerFindsThePoolAndDivesAndSplashes) {
    Ring ring(quay_and_pool().box({-10, -8, 0}, {-9, 5, 6}));
    const EntityId id = add_bot(ring, "swim", {-30, -4, 0});
    std::map<SwimStyle, Tick> ticks;
    ring.after_tick = [&] { ticks[ring.player(id).swim_style] += ring.player(id).stance == Stance::swim ? 1 : 0; };
    ring.run(minute / 2);
    EXPECT_GT(ticks[SwimStyle::swim_down], 120);
    EXPECT_GT(ticks[SwimStyle::swim_up], 60);
    EXPECT_GT(ring.events(EventKind::splash).size(), 1U);
}

class MovePlayer final : public Controller {
public:
    explicit MovePlayer(const Move& move) { hands_.enter(move); }

    Controls next(const Situation& /*situation*/) override {
        Controls controls;
        hands_.play(controls);
        return controls;
    }

private:
    Hands hands_;
};

TEST(Brains, HandsCanEnterEveryMove) {
    for (const Move& move : classic_rules().moves.moves) {
        Ring ring(quay_and_pool());
        const Vec3 dry{-20, 0, move.from == posture_air ? 8.0F : 0.0F};
        const EntityId id = ring.join(move.from == posture_swimming ? Vec3{12, 0, -6} : dry);
        ring.control(id, std::make_shared<MovePlayer>(move));
        ring.run(90);
        EXPECT_EQ(ring.moves_started(id), Names{move.name});
    }
}

TEST(Brains, AFighterFindsTheWayUpToAnOpponent) {
    MapText map;
    map.floor(30).box({0, -4, 0}, {8, 4, 4}).ramp({8, -2, 0}, {20, 2, 4}, {-1, 0, 0});
    Ring ring(map.box({-12, -15, 0}, {-11, 15, 6}).spawn({-20, 0, 0}));
    const EntityId target = ring.join({3, 0, 4});
    add_bot(ring, "fight", {-20, 0, 0});
    ring.run(minute / 3);
    const std::vector<Event> hits = ring.events(EventKind::hit);
    ASSERT_FALSE(hits.empty());
    EXPECT_EQ(hits[0].other, target);
    EXPECT_GT(hits[0].position.z, 4);
}

TEST(Brains, FightersBlockUseSpecialsAndKnockEachOtherOut) {
    for (const auto& [map, plane] : {std::pair("harbour", "false"), {"pier", "true"}}) {
        Ring ring(load_game_map(map), load_rules({.overrides = {std::string("game.plane=") + plane}}));
        for (int i = 0; i < 2; ++i) {
            ring.control(ring.join(), make_brain("fight", 1, i));
        }
        ring.run(4 * minute);
        std::set<std::string> used;
        std::ranges::copy(ring.moves_started(0), std::inserter(used, used.end()));
        std::ranges::copy(ring.moves_started(1), std::inserter(used, used.end()));
        const auto is_special = ::testing::AnyOf("wave", "uppercut", "dash_kick", "ram", "slam");
        EXPECT_THAT(used, ::testing::Contains(is_special).Times(::testing::Ge(3))) << map;
        EXPECT_GE(ring.events(EventKind::block).size(), 10U) << map;
        EXPECT_GE(ring.events(EventKind::knockout).size(), 4U) << map;
    }
}

/// Whether a fighter from (-20, 0, 0) comes to hit someone who stands at `feet`, within half a minute.
bool hunts_down(MapText map, Vec3 feet) {
    Ring ring(map.spawn({-20, 0, 0}));
    ring.join(feet);
    add_bot(ring, "fight", {-20, 0, 0});
    bool has_come = false;
    ring.after_tick = [&] {
        const Vec3 offset = ring.player(1).position - ring.player(0).position;
        has_come = has_come || (length(offset) < 2.5F && std::abs(offset.z) < 0.5F);
    };
    ring.run(minute / 2);
    return has_come && !ring.events(EventKind::hit).empty();
}

TEST(Brains, RoutesTakeLaddersLiftsPadsAndTeleporters) {
    const auto tower = [] { return MapText().floor(40).box({0, -6, 0}, {12, 6, 8}); };
    const Vec3 top{6, 0, 8};
    const std::string mat = box_brush({-12, 14, 0}, {-10, 16, 0.25F});
    EXPECT_FALSE(hunts_down(tower(), top));
    EXPECT_TRUE(hunts_down(tower().box({3, 6, 0}, {4, 6.125F, 8}, "ladder"), top));
    EXPECT_TRUE(hunts_down(tower().entity("func_plat", {}, box_brush({12, -2, 0}, {16, 2, 8})), top));
    EXPECT_TRUE(hunts_down(tower()
                               .entity("trigger_push", {{"target", "apex"}}, mat)
                               .point_entity("target_position", {0, 5, 12}, {{"targetname", "apex"}}),
                           top));
    EXPECT_TRUE(hunts_down(
        tower().entity("trigger_push", {{"angle", "-1"}, {"speed", "80"}}, box_brush({4, 6, 0}, {6, 7.5F, 0.25F})),
        top));
    EXPECT_TRUE(hunts_down(tower()
                               .entity("trigger_teleport", {{"target", "exit"}}, mat)
                               .point_entity("info_teleport_destination", {2, 4, 8}, {{"targetname", "exit"}}),
                           top));
}

TEST(Brains, RoutesGetDoorsOpenOrGoRound) {
    const auto hall = [](const char* kind, const MapText::Keys& keys, float wall_end = 30) {
        MapText map = MapText().floor(30).box({0, -30, 0}, {1, 4, 6}).box({0, 8, 0}, {1, wall_end, 6});
        return map.entity(kind, keys, box_brush({0.25F, 4, 0}, {0.75F, 8, 6}));
    };
    const MapText::Keys named{{"angle", "-1"}, {"targetname", "gate"}, {"wait", "6"}};
    const std::string button = box_brush({-0.25F, -8, 1}, {0, -7, 2});
    const Vec3 beyond{20, 0, 0};
    EXPECT_TRUE(hunts_down(hall("func_door", {{"angle", "-1"}, {"speed", "20"}}), beyond));
    EXPECT_TRUE(hunts_down(hall("func_door", {{"angle", "-1"}, {"health", "1"}}), beyond));
    EXPECT_TRUE(hunts_down(hall("func_door", named).entity("func_button", {{"target", "gate"}}, button), beyond));
    EXPECT_TRUE(hunts_down(
        hall("func_door", named).entity("func_button", {{"target", "gate"}, {"health", "1"}}, button), beyond));
    EXPECT_TRUE(
        hunts_down(hall("func_wall", {{"targetname", "gate"}})
                       .entity("trigger_once", {{"killtarget", "gate"}}, box_brush({-9, 20, 0}, {-7, 22, 2})),
                   beyond));
    EXPECT_TRUE(hunts_down(
        hall("func_wall", {{"targetname", "gate"}}, 26).entity("trigger_relay", {{"killtarget", "gate"}}), beyond));
}

TEST(Brains, FightersMeetInThePlaneOnHarbour) {
    Ring ring(load_game_map("harbour"), load_rules({.overrides = {"game.plane=true"}}));
    for (int i = 0; i < 4; ++i) {
        ring.control(ring.join(), make_brain("fight", 1, i));
    }
    ring.run(minute / 2);
    std::set<EntityId> hitters;
    for (const Event& hit : ring.events(EventKind::hit)) {
        hitters.insert(kind_of(hit.other) == EntityKind::player ? hit.owner : 0);
    }
    EXPECT_EQ(hitters.size(), 4U);
}

}  // namespace
}  // namespace breakwater::testing
