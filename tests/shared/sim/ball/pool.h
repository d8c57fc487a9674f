#pragma once

#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {

/// A walled pool of 48 by 24 m whose surface is at z = 0, with a deck from y = 12 to 20 and a goal at each end. The
/// ball starts above its middle.
inline MapText polo_pool() {
    MapText map;
    map.box({-24, -12, -7}, {24, 12, -6}).water({-24, -12, -6}, {24, 12, 0}).box({-24, 12, -7}, {24, 20, 0.5F});
    map.box({-25, -13, -7}, {-24, 21, 12}).box({24, -13, -7}, {25, 21, 12});
    map.box({-24, -13, -7}, {24, -12, 12}).box({-24, 20, -7}, {24, 21, 12});
    map.entity("trigger_goal", {{"team", "1"}}, box_brush({-24, -4, -2}, {-22, 4, 3}));
    map.entity("trigger_goal", {{"team", "2"}}, box_brush({22, -4, -2}, {24, 4, 3}));
    return map.point_entity("item_ball", {0, 0, 0.25F}).spawn({0, 16, 0.5F});
}

inline MapText floor_with_ball() {
    return MapText().floor().spawn({-50, 0, 0}).point_entity("item_ball", {0, 0, 0.6F});
}

inline Rules polo_rules(const std::vector<std::string>& overrides = {}) {
    return load_rules({.overrides = overrides, .mode = "polo"});
}

/// A ring with a ball in it.
struct Pool : Ring {
    explicit Pool(const MapText& map = polo_pool(), Rules rules = polo_rules()) : Ring(map, std::move(rules)) {}
    Pool(std::shared_ptr<const GameMap> map, Rules rules) : Ring(std::move(map), std::move(rules)) {}

    [[nodiscard]] const BallState& ball() const { return *simulation().state().ball; }

    /// Adds a swimmer who floats at rest.
    EntityId join_afloat(float x, float y, double yaw = 0) { return join({x, y, -1.51F}, yaw); }

    /// Places the ball and sets it moving, on the next tick.
    void launch(Vec3 centre, Vec3 velocity = {}) {
        queue({.kind = CommandKind::place_ball, .vector = centre});
        queue({.kind = CommandKind::shove_ball, .vector = velocity});
    }

    /// Runs, and returns the box that holds every place of the ball's centre meanwhile.
    Box range_over(Tick ticks) {
        run(1);
        Box range{ball().position, ball().position};
        for (; ticks > 1; --ticks) {
            run(1);
            range = range.joined({ball().position, ball().position});
        }
        return range;
    }
};

}  // namespace breakwater::testing
