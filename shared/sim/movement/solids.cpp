#include "shared/sim/movement/solids.h"

#include <limits>

#include "shared/sim/devices/device_motion.h"
#include "shared/world/box_sweep.h"

namespace breakwater {
namespace {

/// A shallower overlap of two bodies is left alone, so rounding never disturbs one that rests.
constexpr float ignored_overlap = 1.0F / 128;

/// The shortest move of `box` along an axis that ends its overlap with `other`.
struct WayOut {
    int axis = 0;
    float direction = 1;
    float depth = 0;
};

/// What decides between ways out that are as short. Two bodies choose the same axis and opposite directions, and a
/// crowd in one place spreads along both axes.
struct TieBreak {
    bool y_first = false;
    float direction = 0;
};

TieBreak tie_break(EntityId self, EntityId other) {
    return {(self + other) % 2 == 0, self < other ? -1.0F : 1.0F};
}

WayOut way_out(const Box& box, const Box& other, bool plane, TieBreak tie = {}) {
    WayOut best{.depth = std::numeric_limits<float>::max()};
    for (const int axis : {tie.y_first ? 1 : 0, tie.y_first ? 0 : 1, 2}) {
        const float up = other.high[axis] - box.low[axis];
        const float down = box.high[axis] - other.low[axis];
        const float depth = std::min(up, down);
        if (depth < best.depth && (axis != 1 || !plane)) {
            const float direction = up < down ? 1.0F : -1.0F;
            best = {axis, up == down ? tie.direction : direction, depth};
        }
    }
    return best;
}

SweepHit sweep_from_inside(const WayOut& out, Vec3 motion) {
    SweepHit hit{.started_inside = true};
    if (motion[out.axis] * out.direction < 0) {
        hit.fraction = 0;
        hit.normal[out.axis] = out.direction;
    }
    return hit;
}

/// Ties go to the level, and then to the lowest id, so the order of the search does not matter.
void keep_nearer(Contact& nearest, const SweepHit& hit, EntityId with, Vec3 velocity = {}) {
    const bool started_inside = nearest.started_inside || hit.started_inside;
    const bool wins_tie = hit.fraction == nearest.fraction && nearest.with != no_entity && with < nearest.with;
    if (hit.fraction < nearest.fraction || wins_tie) {
        nearest = {hit, with, velocity};
    }
    nearest.started_inside = started_inside;
}

bool stands_on(const Box& upper, const Box& lower) {
    constexpr float deepest_rider = 0.5F;
    return upper.low.z > std::max(lower.high.z - deepest_rider, lower.centre().z);
}

}  // namespace

template <class Visit>
void Solids::search_movers(const Box& area, Visit visit) const {
    const StepContext& context = *context_;
    for_each_device_near(context.level, area, [&](int index) {
        const Device& device = context.level.devices[index];
        if (!is_mover(device.kind) || index == filter_.pusher || is_absent(device, context.state.devices[index])) {
            return;
        }
        const Tick tick = context.state.tick - (filter_.pusher >= 0 && index > filter_.pusher ? 1 : 0);
        const Vec3 offset = device_offset(device, context.state.devices[index], context.tuning, tick);
        if (device.brushes.bounds().moved(offset).overlaps(area)) {
            visit(NearbyMover{index, offset});
        }
    });
}

template <class Visit>
void Solids::search_bodies(const Box& area, Visit visit) const {
    if (!filter_.players && !filter_.crates) {
        return;
    }
    context_->others.for_each(area, [&](const Obstacle& other) {
        const bool solid = kind_of(other.id) == EntityKind::player ? filter_.players : filter_.crates;
        if (solid && other.id != filter_.self) {
            visit(other);
        }
    });
}

template <class Visit>
void Solids::for_each_mover(const Box& area, Visit visit) const {
    if (!movers_.is_complete() || !covers(area)) {
        search_movers(area, visit);
        return;
    }
    for (const NearbyMover& mover : movers_.all()) {
        visit(mover);
    }
}

template <class Visit>
void Solids::for_each_body(const Box& area, Visit visit) const {
    if (!bodies_.is_complete() || !covers(area)) {
        search_bodies(area, visit);
        return;
    }
    for (const Obstacle* other : bodies_.all()) {
        if (other->box.overlaps(area)) {
            visit(*other);
        }
    }
}

Solids::Solids(const StepContext& context, const Box& region, const SolidFilter& filter)
    : context_(&context), region_(region), filter_(filter), brushes_(context.level.brushes, region, filter.layers) {
    search_movers(region, [this](const NearbyMover& mover) { movers_.add(mover); });
    search_bodies(region, [this](const Obstacle& other) { bodies_.add(&other); });
}

bool Solids::covers(const Box& area) const {
    return area.low.x >= region_.low.x && area.low.y >= region_.low.y && area.low.z >= region_.low.z &&
           area.high.x <= region_.high.x && area.high.y <= region_.high.y && area.high.z <= region_.high.z;
}

Contact Solids::sweep(const Box& box, Vec3 motion) const {
    const bool plane = context_->tuning.plane;
    const Box area = box.joined(box.moved(motion)).grown(body_skin);
    Contact nearest{brushes_.sweep(box, motion)};
    for_each_mover(area, [&](const NearbyMover& mover) {
        const BrushSet& brushes = context_->level.devices[mover.index].brushes;
        keep_nearer(nearest, brushes.sweep(box.moved(-mover.offset), motion, filter_.layers),
                    mover_id(mover.index));
    });
    for_each_body(area, [&](const Obstacle& other) {
        if (filter_.riders || !stands_on(other.box, box)) {
            const SweepHit hit = box.overlaps(other.box) ? sweep_from_inside(way_out(box, other.box, plane), motion)
                                                         : sweep_from_outside(box, motion, other.box, body_skin);
            keep_nearer(nearest, hit, other.id, other.velocity);
        }
    });
    if (plane && nearest.normal.y != 0) {
        nearest.normal = normalized({nearest.normal.x, 0, nearest.normal.z});
    }
    return nearest;
}

bool Solids::overlaps_level(const Box& box) const {
    bool found = brushes_.overlaps(box);
    for_each_mover(box, [&](const NearbyMover& mover) {
        const BrushSet& brushes = context_->level.devices[mover.index].brushes;
        found = found || brushes.overlaps(box.moved(-mover.offset), filter_.layers);
    });
    return found;
}

bool Solids::overlaps_body(const Box& box) const {
    bool found = false;
    for_each_body(box,
                  [&](const Obstacle& other) { found = found || filter_.riders || !stands_on(other.box, box); });
    return found;
}

SphereTouch Solids::deepest_touch(const Sphere& sphere) const {
    SphereTouch deepest = context_->level.brushes.deepest_touch(sphere, filter_.layers);
    for_each_mover(sphere.bounds(), [&](const NearbyMover& mover) {
        const Sphere relative{sphere.centre - mover.offset, sphere.radius, sphere.is_disc};
        const SphereTouch touch =
            context_->level.devices[mover.index].brushes.deepest_touch(relative, filter_.layers);
        deepest = touch.depth > deepest.depth ? touch : deepest;
    });
    return deepest;
}

Vec3 Solids::separation(const Box& box) const {
    OpposedPushes pushes;
    for_each_body(box, [&](const Obstacle& other) {
        const WayOut out = way_out(box, other.box, context_->tuning.plane, tie_break(filter_.self, other.id));
        if (out.depth <= ignored_overlap || (out.axis == 2 && out.direction < 0)) {
            return;
        }
        // Side by side, each goes half of the way. Of one above the other, the upper goes all of it.
        Vec3 push;
        push[out.axis] = out.direction * ((out.axis == 2 ? out.depth : out.depth / 2) + body_skin);
        pushes.add(push);
    });
    return pushes.net();
}

Vec3 Solids::clearance(const Box& box) const {
    const Vec3 away = brushes_.clearance(box);
    return context_->tuning.plane && away.y != 0 ? Vec3{} : away;
}

SweepHit Solids::sweep_ladders(const Box& box, Vec3 motion) const {
    Contact nearest{context_->level.surfaces.sweep(box, motion, layer_ladder)};
    for_each_mover(box.joined(box.moved(motion)), [&](const NearbyMover& mover) {
        const BrushSet& brushes = context_->level.devices[mover.index].brushes;
        keep_nearer(nearest, brushes.sweep(box.moved(-mover.offset), motion, layer_ladder), mover_id(mover.index));
    });
    return {nearest.fraction, nearest.normal};
}

bool Solids::is_slick_under(const Box& box) const {
    const Box felt = box.moved({0, 0, -underfoot_reach});
    bool found = context_->level.surfaces.overlaps(felt, layer_slick);
    for_each_mover(felt, [&](const NearbyMover& mover) {
        const BrushSet& brushes = context_->level.devices[mover.index].brushes;
        found = found || brushes.overlaps(felt.moved(-mover.offset), layer_slick);
    });
    return found;
}

Solids Solids::without_bodies() const {
    Solids level = *this;
    level.filter_.players = false;
    level.filter_.crates = false;
    level.bodies_.count = 0;
    return level;
}

bool Solids::is_floor(Vec3 normal) const {
    return normal.z == 1 ||
           (normal.z > 0 && normal.z >= cosine(angle_from_degrees(context_->tuning.move.max_slope)));
}

}  // namespace breakwater
