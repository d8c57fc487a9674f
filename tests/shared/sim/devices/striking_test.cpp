#include <gtest/gtest.h>

#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

constexpr const char* wave = "2 crouch;2 crouch forward;1 forward a;70";

/// Device 0 has health, and its face is at x = 10.
MapText with_target(const std::string& kind, MapText map = MapText().floor()) {
    map.entity(kind, {{"health", "1"}, {"wait", "-1"}, {"spawnflags", kind == "func_door_secret" ? "1" : "0"}},
               box_brush({10, -1, 0.5F}, {10.5F, 1, 2}));
    return map.box({10.125F, -9, 0}, {12, 9, 5});
}

bool is_set_off(const Ring& ring) {
    return ring.simulation().state().devices.at(0).phase != DevicePhase::resting;
}

TEST(Health, MakesADeviceFeelABlowOrAWaveAndNoTouch) {
    for (const char* kind : {"func_button", "func_door", "func_door_secret", "trigger_once"}) {
        Ring near(with_target(kind));
        const EntityId id = near.join({5, 0, 0});
        near.play(id, "90 forward;30");
        EXPECT_FALSE(is_set_off(near)) << kind;
        near.play(id, "1 x;20");
        EXPECT_TRUE(is_set_off(near)) << kind;

        Ring far(with_target(kind));
        far.play(far.join({0, 0, 0}), wave);
        EXPECT_TRUE(is_set_off(far)) << kind;
    }
}

TEST(Health, NoWaveEndsOnTheWallWithoutStrikingItsButtonAtTheSlowestTick) {
    for (int start = 0; start < 10; ++start) {
        Ring ring(with_target("func_button"), classic_rules({"server.tick_rate=20"}));
        ring.play(ring.join({static_cast<float>(start) / 10, 0, 0}), wave);
        EXPECT_TRUE(is_set_off(ring)) << start;
    }
}

TEST(Health, NoBlowReachesThroughAWallOrBehindTheFighter) {
    Ring walled(with_target("func_button", MapText().floor().box({9.5F, -9, 0}, {9.75F, 9, 5})));
    walled.play(walled.join({8.9F, 0, 0}), "1 y;30");
    EXPECT_FALSE(is_set_off(walled));

    Ring turned(with_target("func_button"));
    turned.play(turned.join({9, 0, 0}, 180), "1 y;30");
    EXPECT_FALSE(is_set_off(turned));
}

}  // namespace
}  // namespace breakwater::testing
