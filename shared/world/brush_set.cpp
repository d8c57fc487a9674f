// A box meets a convex brush where its centre meets the brush grown by the box, so each query is a point or a
// segment against planes. The brush's bounds are six of those planes, and its bevels complete the grown shape.
#include "shared/world/brush_set.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace breakwater {
namespace {

/// A move is stopped only if it would come this near, and then it stops a whole skin away. So a body that was
/// stopped can slide along the surface, and over its seams, without meeting it again by rounding.
constexpr float near_gap = sweep_skin / 2;

/// How far a box's nearest corner is outside a plane.
float gap_to(const Plane& plane, const Box& box) {
    const Vec3 normal = plane.normal;
    const double x = normal.x > 0 ? box.low.x : box.high.x;
    const double y = normal.y > 0 ? box.low.y : box.high.y;
    const double z = normal.z > 0 ? box.low.z : box.high.z;
    return static_cast<float>(normal.x * x + normal.y * y + normal.z * z - plane.distance);
}

/// The plane of a brush that a box is furthest outside, or least deep inside.
struct Separation {
    float gap = std::numeric_limits<float>::lowest();
    Vec3 normal;
};

/// Calls `holds(gap, normal)` for each plane of a brush until it returns false. Says whether it held for all.
template <typename Test>
bool for_all_planes(const Box& bounds, std::span<const Plane> planes, const Box& box, Test holds) {
    return holds(box.low.z - bounds.high.z, Vec3{0, 0, 1}) && holds(bounds.low.z - box.high.z, Vec3{0, 0, -1}) &&
           holds(box.low.x - bounds.high.x, Vec3{1, 0, 0}) && holds(bounds.low.x - box.high.x, Vec3{-1, 0, 0}) &&
           holds(box.low.y - bounds.high.y, Vec3{0, 1, 0}) && holds(bounds.low.y - box.high.y, Vec3{0, -1, 0}) &&
           std::ranges::all_of(planes, [&](const Plane& plane) { return holds(gap_to(plane, box), plane.normal); });
}

bool is_within(const Box& bounds, std::span<const Plane> planes, const Box& box, float most_gap) {
    return for_all_planes(bounds, planes, box, [&](float gap, Vec3 /*normal*/) { return gap <= most_gap; });
}

Separation separation(const Box& bounds, std::span<const Plane> planes, const Box& box) {
    Separation widest;
    for_all_planes(bounds, planes, box, [&](float gap, Vec3 normal) {
        widest = gap > widest.gap ? Separation{gap, normal} : widest;
        return true;
    });
    return widest;
}

SphereTouch touch_of_brush(const Box& bounds, std::span<const Plane> planes, const Sphere& sphere) {
    constexpr float least_tilt = 1e-3F;
    const Vec3 from_bounds = sphere.centre - bounds.nearest_to(sphere.centre);
    Separation widest =
        from_bounds != Vec3{} ? Separation{length(from_bounds), normalized(from_bounds)} : Separation{};
    const bool is_met = for_all_planes(bounds, planes, {sphere.centre, sphere.centre}, [&](float gap, Vec3 normal) {
        normal.y = sphere.is_disc ? 0 : normal.y;
        const float tilt = length(normal);
        if (tilt < least_tilt) {
            return gap < 0;
        }
        widest = gap / tilt > widest.gap ? Separation{gap / tilt, normal / tilt} : widest;
        return widest.gap < sphere.radius;
    });
    return is_met ? SphereTouch{widest.normal, sphere.radius - widest.gap} : SphereTouch{};
}

bool touch(const Box& a, const Box& b) {
    return a.low.z <= b.high.z && a.high.z >= b.low.z && a.low.x <= b.high.x && a.high.x >= b.low.x &&
           a.low.y <= b.high.y && a.high.y >= b.low.y;
}

/// One sweep, which is given brushes in any order and keeps the earliest hit.
class FirstHit {
public:
    FirstHit(const Box& box, Vec3 motion)
        : box_(box),
          motion_(motion),
          // A point gets no slack, or it could slip through the seam between two brushes.
          slack_(box.low == box.high ? 0 : touch_depth),
          rounding_(span() * 1e-6F) {}

    [[nodiscard]] float span() const { return std::abs(motion_.x) + std::abs(motion_.y) + std::abs(motion_.z); }
    [[nodiscard]] Box region() const { return box_.joined(box_.moved(motion_)).grown(sweep_skin); }
    [[nodiscard]] const SweepHit& result() const { return first_; }

    /// No brush that is further along the motion than this share of it can change the result.
    [[nodiscard]] float horizon() const { return std::max(enters_, 0.0F); }

    void meet(const Box& bounds, std::span<const Plane> planes) {
        Crossing crossing;
        const auto may_meet = [&](float gap, Vec3 normal) { return cross(crossing, gap, normal); };
        if (!for_all_planes(bounds, planes, box_, may_meet)) {
            return;
        }
        if (crossing.normal == Vec3{}) {
            start_inside(separation(bounds, planes, box_));
        } else if (crossing.enters <= crossing.leaves) {
            stop(crossing);
        }
    }

private:
    /// Where the box enters a brush, leaves it and must stop, each as a share of the motion.
    struct Crossing {
        float enters = std::numeric_limits<float>::lowest();
        float leaves = 1;
        float stops = 0;
        Vec3 normal;  ///< Zero while the box starts behind every plane.
    };

    /// Returns false if the box stays outside this plane, and so misses the brush.
    bool cross(Crossing& crossing, float gap, Vec3 normal) const {
        const float closing = -dot(normal, motion_);
        if (gap <= -slack_) {
            if (gap - closing > near_gap) {
                crossing.leaves = std::min(crossing.leaves, (gap - near_gap) / closing);
            }
            return true;
        }
        if (gap - closing >= near_gap || (closing <= rounding_ && gap - closing > -slack_)) {
            return false;
        }
        crossing.stops = std::max(crossing.stops, (gap - sweep_skin) / closing);
        if (const float enters = (gap - near_gap) / closing;
            enters >= crossing.enters || crossing.normal == Vec3{}) {
            crossing.enters = enters;
            crossing.normal = normal;
        }
        return true;
    }

    void start_inside(const Separation& way_out) {
        first_.started_inside = true;
        if (dot(way_out.normal, motion_) < -rounding_) {
            stop({.normal = way_out.normal});
        }
    }

    /// Keeps the brush that the box nears first, so the bevel at a seam stays hidden behind the face before it. Of
    /// two met at once, it keeps the one that faces more upward, which may be the floor.
    void stop(const Crossing& crossing) {
        if (crossing.enters < enters_ || (crossing.enters == enters_ && crossing.normal.z > first_.normal.z)) {
            enters_ = crossing.enters;
            first_.fraction = crossing.stops;
            first_.normal = crossing.normal;
        }
    }

    Box box_;
    Vec3 motion_;
    float slack_;
    float rounding_;  ///< A motion that closes on a plane by less than this runs along it.
    SweepHit first_;
    float enters_ = 1;
};

using Lanes = std::array<std::int32_t, 4>;

/// In metres. A longer sweep follows its line through the tree. A shorter one tests every brush near it.
constexpr float short_sweep = 6;

}  // namespace

template <typename Test, typename Visit>
bool BrushSet::search(Layers mask, Test children_to_enter, Visit visit) const {
    std::array<std::int32_t, std::size_t{max_depth} * Node::width> pending;
    pending[0] = 0;
    for (std::size_t count = nodes_.empty() ? 0 : 1; count > 0;) {
        const std::int32_t next = pending[--count];
        if (next < 0) {
            if (const Solid& solid = solids_[~next]; (solid.layers & mask) != 0 && visit(solid)) {
                return true;
            }
            continue;
        }
        const Node& node = nodes_[next];
        const Lanes enter = children_to_enter(node);
#pragma GCC unroll 4
        for (int slot = 0; slot < Node::width; ++slot) {
            pending[count] = node.child[slot];
            count += enter[slot];
        }
    }
    return false;
}

template <typename Visit>
bool BrushSet::search_box(const Box& region, Layers mask, Visit visit) const {
    const auto touched = [region](const Node& node) {
        Lanes enter;
        for (int slot = 0; slot < Node::width; ++slot) {
            const auto spans = [&](int axis, float low, float high) {
                return static_cast<int>(node.low[axis][slot] <= high) &
                       static_cast<int>(node.high[axis][slot] >= low);
            };
            enter[slot] = spans(0, region.low.x, region.high.x) & spans(1, region.low.y, region.high.y) &
                          spans(2, region.low.z, region.high.z);
        }
        return enter;
    };
    return search(mask, touched, visit);
}

SweepHit BrushSet::sweep(const Box& box, Vec3 motion, Layers mask) const {
    FirstHit sweep(box, motion);
    const auto meet = [&](const Solid& solid) {
        sweep.meet(solid.bounds, planes_of(solid));
        return false;
    };
    if (sweep.span() < short_sweep) {
        search_box(sweep.region(), mask, meet);
        return sweep.result();
    }
    const Box wide = box.grown(4 * sweep_skin);
    const auto inverse = [](float step) { return std::abs(step) > 1e-20F ? 1 / step : 1e20F; };
    const Vec3 rate{inverse(motion.x), inverse(motion.y), inverse(motion.z)};
    const auto crossed = [&](const Node& node) {
        std::array<float, Node::width> from{};
        std::array<float, Node::width> until{};
        until.fill(sweep.horizon());
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; ++axis) {
            const bool rising = rate[axis] > 0;
            const auto& near = rising ? node.low[axis] : node.high[axis];
            const auto& far = rising ? node.high[axis] : node.low[axis];
            const float front = rising ? wide.high[axis] : wide.low[axis];
            const float back = rising ? wide.low[axis] : wide.high[axis];
            for (int slot = 0; slot < Node::width; ++slot) {
                from[slot] = std::max(from[slot], (near[slot] - front) * rate[axis]);
                until[slot] = std::min(until[slot], (far[slot] - back) * rate[axis]);
            }
        }
        Lanes enter;
        for (int slot = 0; slot < Node::width; ++slot) {
            enter[slot] = static_cast<int>(from[slot] <= until[slot]) & static_cast<int>(node.child[slot] != 0);
        }
        return enter;
    };
    search(mask, crossed, meet);
    return sweep.result();
}

bool BrushSet::overlaps(const Box& box, Layers mask) const {
    return search_box(box, mask, [&](const Solid& solid) {
        return is_within(solid.bounds, planes_of(solid), box, -touch_depth);
    });
}

bool BrushSet::contains(Vec3 point, Layers mask) const {
    const Box box{point, point};
    return search_box(
        box, mask, [&](const Solid& solid) { return is_within(solid.bounds, planes_of(solid), box, touch_depth); });
}

SphereTouch BrushSet::deepest_touch(const Sphere& sphere, Layers mask) const {
    SphereTouch deepest;
    std::uint32_t deepest_index = 0;
    search_box(sphere.bounds(), mask, [&](const Solid& solid) {
        const SphereTouch found = touch_of_brush(solid.bounds, planes_of(solid), sphere);
        // Ties go to the first in the map, so the shape of the tree does not matter.
        if (found.depth > deepest.depth || (found.depth == deepest.depth && solid.index < deepest_index)) {
            deepest = found;
            deepest_index = solid.index;
        }
        return false;
    });
    return deepest;
}

std::span<std::uint16_t> BrushSet::find_near(const Box& region, std::span<std::uint16_t> buffer) const {
    std::size_t count = 0;
    search_box(region, every_layer, [&](const Solid& solid) {
        buffer[count++] = static_cast<std::uint16_t>(solid.index);
        return false;
    });
    std::ranges::sort(buffer.first(count));
    return buffer.first(count);
}

std::size_t BrushSet::count_near(const Box& region) const {
    std::size_t count = 0;
    search_box(region, every_layer, [&](const Solid& /*solid*/) {
        ++count;
        return false;
    });
    return count;
}

NearbyBrushes::NearbyBrushes(const BrushSet& set, const Box& region, Layers mask)
    : set_(&set), region_(region.grown(2 * sweep_skin)), mask_(mask) {
    is_full_ = set.search_box(region_, mask, [&](const BrushSet::Solid& solid) {
        solids_[count_++] = &solid;
        return count_ == solids_.size();
    });
}

template <typename Visit>
bool NearbyBrushes::search_box(const Box& region, Visit visit) const {
    if (is_full_ || region_.joined(region) != region_) {
        return set_->search_box(region, mask_, visit);
    }
    for (const BrushSet::Solid* solid : std::span(solids_).first(count_)) {
        if (touch(solid->bounds, region) && visit(*solid)) {
            return true;
        }
    }
    return false;
}

SweepHit NearbyBrushes::sweep(const Box& box, Vec3 motion) const {
    FirstHit sweep(box, motion);
    search_box(sweep.region(), [&](const BrushSet::Solid& solid) {
        sweep.meet(solid.bounds, set_->planes_of(solid));
        return false;
    });
    return sweep.result();
}

bool NearbyBrushes::overlaps(const Box& box) const {
    return search_box(box, [&](const BrushSet::Solid& solid) {
        return is_within(solid.bounds, set_->planes_of(solid), box, -touch_depth);
    });
}

Vec3 NearbyBrushes::clearance(const Box& box) const {
    Vec3 offset;
    search_box(box.grown(near_gap), [&](const BrushSet::Solid& solid) {
        const std::span<const Plane> planes = set_->planes_of(solid);
        if (planes.empty() || !is_within(solid.bounds, planes, box, near_gap)) {
            return false;
        }
        const Separation nearest = separation(solid.bounds, planes, box);
        const bool slanted =
            std::abs(nearest.normal.x) + std::abs(nearest.normal.y) + std::abs(nearest.normal.z) > 1;
        if (slanted && nearest.gap > -sweep_skin) {
            offset += nearest.normal * std::max(sweep_skin - nearest.gap - dot(offset, nearest.normal), 0.0F);
        }
        return false;
    });
    return offset == Vec3{} || overlaps(box.moved(offset)) ? Vec3{} : offset;
}

}  // namespace breakwater
