#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shared/math/vec3.h"

namespace breakwater::testing {

// Each of these gives the text of one brush. Lengths are metres.

std::string box_brush(Vec3 low, Vec3 high, std::string_view texture = "stone");

/// The half of a box under a slope that rises towards `uphill`, which is one of {+-1, 0, 0} and {0, +-1, 0}.
std::string ramp_brush(Vec3 low, Vec3 high, Vec3 uphill, std::string_view texture = "stone");

/// A brush with Quake 2's contents and surface flags on each face. One makes the whole map Quake 2's.
std::string with_bits(std::string brush, int contents, int flags = 0);

/// The convex hull of a few points.
std::string hull_brush(const std::vector<Vec3>& points, std::string_view texture = "stone");

/// Writes a .map file for a test:
///
///     load_level(MapText().floor().box({2, -1, 0}, {3, 1, 4}).spawn({0, 0, 0}).text(), "test.map")
///
/// Positions are metres. The values of keys are written as given, so those are map units, 32 to the metre.
class MapText {
public:
    using Keys = std::vector<std::pair<std::string, std::string>>;

    /// Adds the text of a brush or a patch to the world.
    MapText& brush(std::string_view text);

    /// A square slab whose top is at z = 0.
    MapText& floor(float half_width = 100) {
        return box({-half_width, -half_width, -1}, {half_width, half_width, 0});
    }

    MapText& box(Vec3 low, Vec3 high, std::string_view texture = "stone") {
        return brush(box_brush(low, high, texture));
    }

    MapText& water(Vec3 low, Vec3 high) { return box(low, high, "*water"); }
    MapText& ramp(Vec3 low, Vec3 high, Vec3 uphill) { return brush(ramp_brush(low, high, uphill)); }
    MapText& hull(const std::vector<Vec3>& points) { return brush(hull_brush(points)); }

    MapText& spawn(Vec3 feet, int yaw_degrees = 0);
    MapText& point_entity(std::string_view class_name, Vec3 origin, Keys keys = {});
    MapText& entity(std::string_view class_name, const Keys& keys = {}, std::string_view brushes = "");

    [[nodiscard]] std::string text() const;

private:
    std::string world_;
    std::string entities_;
};

}  // namespace breakwater::testing
