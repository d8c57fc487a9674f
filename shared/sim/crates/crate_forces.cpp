#include "shared/sim/crates/crate_forces.h"

#include <utility>

#include "shared/sim/movement/solids.h"
#include "shared/sim/water/water.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// A body acts on a crate from this far, in m: more than a pushed crate moves in a tick at 60 Hz.
constexpr float contact_reach = 0.25F;

/// Loads are counted in whole grams, so that their order does not matter.
constexpr float grams_per_cubic_metre = 1e6F;

/// One body beside another.
struct SideContact {
    Vec3 normal;  ///< Level, and toward the one that is pushed. Zero if they are not side by side.
    float gap = 0;
};

SideContact side_contact(const Box& pushed, const Box& other) {
    constexpr float least_shared = 0.0625F;
    const Vec3 gaps = highest(pushed.low - other.high, other.low - pushed.high);
    const int axis = gaps.x > gaps.y ? 0 : 1;
    SideContact contact{.gap = gaps[axis]};
    if (gaps[1 - axis] < -least_shared && gaps.z < std::min(gaps[axis], 0.0F) - least_shared) {
        contact.normal[axis] = pushed.centre()[axis] > other.centre()[axis] ? 1 : -1;
    }
    return contact;
}

/// How hard a player pushes along `normal`. One who brushes past does not, nor one who jumps to get on top.
float push_strength(const Obstacle& player, Vec3 normal) {
    constexpr float brushing_past = 0.4F;
    constexpr float jumping_speed = 4;
    const float strength = dot(player.push, normal);
    return strength > brushing_past && player.velocity.z < jumping_speed ? strength : 0;
}

float push_through(const Others& others, const Obstacle& crate, Vec3 normal) {
    float strongest = 0;
    others.for_each(crate.box.moved(normal * -contact_reach), [&](const Obstacle& other) {
        if (other.push != Vec3{} && side_contact(crate.box, other.box).normal == normal) {
            strongest = std::max(strongest, push_strength(other, normal));
        }
    });
    return strongest / 2;
}

/// The weight that a body puts on a crate's top. It grows as the gap closes: were it all or nothing, a crate that
/// floats up under one that rests elsewhere would bounce beneath it for ever.
std::int64_t grams_on(const Tuning& tuning, const Box& crate, const Obstacle& body) {
    constexpr float player_volume = 0.15F;  // Of water that weighs as much, in m^3.
    constexpr float heaviest = 256;
    const float gap = body.box.low.z - crate.high.z;
    if (gap < -contact_reach || !body.box.moved({0, 0, -contact_reach}).overlaps(crate)) {
        return 0;
    }
    const Vec3 size = body.box.size();
    const float crate_volume = std::clamp(size.x * size.y * size.z * tuning.crates.density, 0.0F, heaviest);
    const float volume = kind_of(body.id) == EntityKind::player ? player_volume : crate_volume;
    const float share = std::min((contact_reach - gap) / (contact_reach - 2 * body_skin), 1.0F);
    return static_cast<std::int64_t>(volume * share * grams_per_cubic_metre);
}

bool is_head_under(const Box& crate, const Obstacle& other) {
    constexpr float widest_gap = 1.0F / 16;
    return kind_of(other.id) == EntityKind::player && other.box.high.z < crate.low.z + widest_gap &&
           other.box.overlaps(crate.moved({0, 0, -widest_gap}));
}

/// Of two crates that are wedged in each other, the one with the higher base climbs out, or else the later one.
float climb_onto(const Obstacle& other, const Box& box, EntityId id) {
    const bool climbs = std::pair(rounded_to_wire(box.low.z), id) > std::pair(other.box.low.z, other.id);
    return climbs && kind_of(other.id) == EntityKind::crate ? other.box.high.z + body_skin - box.low.z : 0;
}

}  // namespace

CrateContacts feel_contacts(const StepContext& context, const CrateState& crate) {
    constexpr float handed_on = 0.7F;
    constexpr float slowest_knock = 0.1F;
    const Box box = box_of(crate);
    CrateContacts contacts;
    OpposedPushes pushes;
    OpposedPushes knocks;
    std::int64_t grams = 0;
    context.others.for_each(box.grown(contact_reach), [&](const Obstacle& other) {
        if (other.id == crate.id) {
            return;
        }
        if (crate.grounded && other.id == crate.support) {
            contacts.support = other.box.top_centre();
        }
        if (other.box.overlaps(box.grown(-2 * body_skin))) {
            contacts.crowded = true;
            contacts.way_up = std::max(contacts.way_up, climb_onto(other, box, crate.id));
        }
        contacts.on_a_head = contacts.on_a_head || is_head_under(box, other);
        grams += grams_on(context.tuning, box, other);
        const auto [normal, gap] = side_contact(box, other.box);
        if (normal == Vec3{}) {
            return;
        }
        if (kind_of(other.id) == EntityKind::player) {
            pushes.add(normal * push_strength(other, normal));
            return;
        }
        if (gap < contact_reach / 4) {
            pushes.add(normal * push_through(context.others, other, normal));
        }
        if (const float speed = dot(other.velocity, normal);
            speed > slowest_knock && gap < speed * context.dt + 2 * body_skin) {
            knocks.add(normal * (speed * handed_on));
        }
    });
    contacts.push = pushes.net();
    contacts.knock = knocks.net();
    contacts.load = static_cast<float>(grams) / grams_per_cubic_metre;
    return contacts;
}

bool is_on_a_head(const Others& others, const Box& box) {
    bool found = false;
    others.for_each(box.grown(contact_reach),
                    [&](const Obstacle& other) { found = found || is_head_under(box, other); });
    return found;
}

std::optional<Vec3> top_of_body(const Others& others, const Box& near, EntityId id) {
    std::optional<Vec3> top;
    others.for_each(near.grown(contact_reach), [&](const Obstacle& other) {
        if (other.id == id) {
            top = other.box.top_centre();
        }
    });
    return top;
}

Buoyancy feel_buoyancy(const StepContext& context, const CrateState& crate, float load) {
    constexpr float highest_hop = 4;  // A crate that gets further above the water than this, in m, has left it.
    constexpr float most_spare_lift_used = 0.7F;  // So that no load sinks a crate that floats by itself.
    constexpr float surfing = 0.5F;               // The share of gravity that acts down a wave's slope.
    const float gravity = context.tuning.move.gravity;
    const float density = context.tuning.crates.density;
    const std::optional<Immersion> water = context.water.immersion(crate.position - Vec3{0, 0, highest_hop},
                                                                   highest_hop + crate.size.z, context.state.tick);
    Buoyancy buoyancy{.near_water = water.has_value(),
                      .acceleration = {0, 0, -gravity},
                      .current = current_at(context.level, box_of(crate))};
    if (!water || water->level <= crate.position.z) {
        return buoyancy;
    }
    const float spare_lift = std::max(1 - density, 0.0F);
    const float volume = crate.size.x * crate.size.y * crate.size.z;
    const float mass = density + std::min(load / volume, spare_lift * most_spare_lift_used);
    buoyancy.submerged = std::min((water->level - crate.position.z) / crate.size.z, 1.0F);
    buoyancy.displaced = buoyancy.submerged / density;
    buoyancy.acceleration.z += gravity * buoyancy.submerged / mass;
    if (buoyancy.submerged < 1) {
        buoyancy.acceleration -= water->slope * (gravity * surfing * std::min(buoyancy.displaced, 1.0F));
        buoyancy.stiffness = gravity / (mass * crate.size.z);
        buoyancy.water_speed = water->rise / context.dt;
    }
    return buoyancy;
}

/// Drag and the water's spring are integrated implicitly, so no size, setting or tick rate makes a crate unstable.
Vec3 buoyed(const StepContext& context, const Buoyancy& buoyancy, Vec3 velocity) {
    constexpr float drag_per_speed = 0.35F;  // In 1/m. It stops a fast crate within a few of its own heights.
    const CrateTuning& tuning = context.tuning.crates;
    const float dt = context.dt;
    const Vec3 flow = kept_in_plane(context.tuning, buoyancy.current) + Vec3{0, 0, buoyancy.water_speed};
    const float wetness = std::min(buoyancy.displaced, 1.0F);
    const float fast_drag = drag_per_speed * buoyancy.displaced * length(velocity - flow);
    const float bob = (tuning.bob_drag * wetness + fast_drag) * dt;
    const float drift = (tuning.drift_drag * wetness + fast_drag / 2) * dt;
    const Vec3 free = velocity + buoyancy.acceleration * dt;
    return {(free.x + drift * flow.x) / (1 + drift), (free.y + drift * flow.y) / (1 + drift),
            (free.z + bob * flow.z) / (1 + bob + buoyancy.stiffness * dt * dt)};
}

}  // namespace breakwater
