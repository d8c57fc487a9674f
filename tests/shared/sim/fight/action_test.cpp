#include <gtest/gtest.h>

#include "shared/sim/fields.h"
#include "shared/sim/fight/fighter.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

/// The most water that is out of place at once, in cubic metres, while one player follows a script.
float displaced_by(Vec3 start, const std::string& script) {
    Ring ring(quay_and_pool());
    const Water& water = ring.simulation().water();
    std::int64_t most = 0;
    ring.after_tick = [&] {
        std::int64_t sum = 0;
        for (const int height : water.heights(0)) {
            sum += std::abs(height);
        }
        most = std::max(most, sum);
    };
    ring.play(ring.join(start), script);
    const float cell = water.surfaces()[0].cell;
    return static_cast<float>(most) / height_steps * cell * cell;
}

TEST(Action, SplashAndWaveMoveTheRealWaterAndSlamMovesTheMost) {
    constexpr Vec3 afloat{12, 0, -2.1F};
    constexpr Vec3 above{12, 0, 4};
    const float splash = displaced_by(afloat, "1 x; 30");
    const float wave = displaced_by({-3, 0, 0}, "1 crouch; 1 crouch forward; 1 forward a; 50");
    EXPECT_EQ(displaced_by(afloat, "30"), 0);
    EXPECT_GT(splash, 1);
    EXPECT_GT(wave, splash);
    EXPECT_GT(displaced_by({-1, 0, 0}, "1 crouch forward=0.5 x y a b; 40"), wave) << "from the quay's edge";
    EXPECT_GT(displaced_by(above, "1 crouch forward x y a b; 50"), 2 * std::max(wave, displaced_by(above, "60")));
}

TEST(Action, AWaveLiftsASwimmer) {
    Ring ring(quay_and_pool());
    const EntityId thrower = ring.join({-3, 0, 0});
    const EntityId swimmer = ring.join({6, 1.4F, -2.1F});
    ring.run(30);
    const float at_rest = ring.player(swimmer).position.z;
    float highest = at_rest;
    ring.after_tick = [&] { highest = std::max(highest, ring.player(swimmer).position.z); };
    ring.play(thrower, "1 crouch; 1 crouch forward; 1 forward a; 70");
    EXPECT_EQ(ring.health(swimmer), 100);
    EXPECT_GT(highest, at_rest + 0.1F);
}

TEST(Action, ASlamDrivesDownAndStaysActiveUntilItLands) {
    Ring ring;
    const EntityId victim = ring.join({2, 0, 0});
    const EntityId id = ring.join({0, 0, 20});
    ring.play(id, "1 crouch forward x y a b; 15");
    EXPECT_LE(ring.player(id).velocity.z, -30);
    ring.run(90);
    EXPECT_EQ(ring.health(victim), 82);
    EXPECT_EQ(ring.move(id), "");
}

TEST(Action, AMoveLeavesItsShareOfTheWish) {
    Ring ring;
    const EntityId id = ring.join({});
    ring.play(id, "1 y; 20 forward");
    EXPECT_NEAR(ring.player(id).velocity.x, 16 * 0.3F, 0.01F);
}

TEST(Action, ALungeCarriesTheFighter) {
    Ring ring;
    const EntityId id = ring.join({}, 90);
    ring.play(id, "1 forward; 1; 1 forward a; 40");
    EXPECT_GT(ring.player(id).position.y, 3);
}

TEST(Action, AnyWellFormedFighterCanBeStepped) {
    const auto map = parse_game_map("quay", quay_and_pool().text());
    const Rules rules = classic_rules({"game.plane=true"});
    const Water water(map->level, rules.tuning);
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        State state = initial_state(map->level, rules, 0, 0);
        Fighter& fighter = state.players.emplace_back(PlayerState{.position = {-5, 0, 0}}).fighter;
        for_each_scalar(fighter, [&]<class Scalar>(const Scalar& field) {
            const std::size_t values = std::is_same_v<Scalar, bool> ? 2 : std::size_t{16} << random.below(12);
            const_cast<Scalar&>(field) = static_cast<Scalar>(random.next() % (std::is_enum_v<Scalar> ? 5 : values));
        });
        Others others;
        StepOutput output;
        for (int tick = 0; tick < 4; ++tick) {
            const Input input{.press_counts = static_cast<std::uint32_t>(random.below(0x10000)),
                              .late_directions = static_cast<std::uint32_t>(random.next())};
            others.rebuild(rules.tuning, state);
            step({map->level, rules, water, others}, state, {&input, 1}, {}, output);
            ASSERT_TRUE(is_well_formed(state.players[0]));
            ASSERT_LE(buffer_text(fighter).size(), 32 * std::string("[3xyab]").size());
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
