#include "shared/sim/crates/crate_motion.h"

#include "shared/sim/devices/device_motion.h"
#include "shared/sim/devices/devices.h"
#include "shared/sim/movement/slide.h"
#include "shared/sim/water/splashing.h"

namespace breakwater {
namespace {

/// A sliding crate goes over a lip this high, and keeps to a floor that falls away by as much, in m.
constexpr float crate_step_height = 0.125F;

/// Whether gravity and the water would leave a crate at rest where it is.
bool is_balanced(const CrateState& crate, const Buoyancy& buoyancy) {
    constexpr float near_enough = 1.0F / 512;  // From the height at which it floats, in m.
    if (buoyancy.current != Vec3{}) {
        return false;
    }
    if (crate.grounded) {
        return buoyancy.acceleration.z <= 0;
    }
    return buoyancy.submerged > 0 && buoyancy.water_speed == 0 && horizontal(buoyancy.acceleration) == Vec3{} &&
           std::abs(buoyancy.acceleration.z) <= buoyancy.stiffness * near_enough;
}

/// Raises the speed along each level axis toward `wanted`, by `most` at most.
void urge(Vec3& velocity, Vec3 wanted, float most) {
    for (int axis = 0; axis < 2; ++axis) {
        if (wanted[axis] != 0) {
            const float direction = wanted[axis] > 0 ? 1 : -1;
            velocity[axis] += direction * std::clamp((wanted[axis] - velocity[axis]) * direction, 0.0F, most);
        }
    }
}

Box tick_region(const StepContext& context, const CrateState& crate) {
    constexpr float margin = 0.25F;
    const Box box = box_of(crate);
    return box.joined(box.moved(crate.velocity * context.dt)).grown(margin);
}

/// One tick of a crate that is awake.
class CrateMove {
public:
    CrateMove(const StepContext& context, CrateState& crate, const CrateContacts& contacts)
        : context_(context),
          crate_(crate),
          contacts_(contacts),
          buoyancy_(feel_buoyancy(context, crate, contacts_.load)),
          solids_(context, tick_region(context, crate), {.self = crate.id, .riders = false}),
          body_{crate.position, crate.velocity, crate.size} {}

    void run() {
        const Vec3 start = crate_.position;
        be_carried();
        const bool held_down = crate_.grounded && buoyancy_.acceleration.z <= 0;
        const std::optional<Floor> floor = held_down ? find_floor(solids_, body_, crate_step_height) : std::nullopt;
        const float entry_speed = floor ? skid(*floor) : fly();
        keep_out_of_level(solids_, body_, start, context_.tuning.plane);
        crate_.position = body_.position;
        crate_.velocity = body_.velocity;
        note_water(start, entry_speed);
        if (near_device_ || crate_.position != start) {
            touch_devices(context_, crate_, start);
        }
        settle();
    }

private:
    /// The first mover that has come into the crate, or no_entity. Notes whether any device could move it.
    EntityId intruding_mover() {
        EntityId first = no_entity;
        for_each_device_near(context_.level, body_.box().grown(crate_step_height), [&](int index) {
            const Device& device = context_.level.devices[index];
            near_device_ = near_device_ || is_mover(device.kind) || device.kind == DeviceKind::push ||
                           device.kind == DeviceKind::teleport;
            if (!is_mover(device.kind) || is_absent(device, context_.state.devices[index])) {
                return;
            }
            const Vec3 offset =
                device_offset(device, context_.state.devices[index], context_.tuning, context_.state.tick);
            if (device.brushes.overlaps(body_.box().moved(-offset), blocks_players)) {
                first = std::min(first, mover_id(index));
            }
        });
        return first;
    }

    void be_carried() {
        const EntityId intruder = intruding_mover();
        const EntityId mover = intruder == no_entity && crate_.grounded ? crate_.support : intruder;
        shift(solids_, body_, mover_motion(context_.level, context_.state, context_.tuning, mover));
        if (contacts_.support) {
            shift(solids_, body_, *contacts_.support - crate_.support_seen);
        }
        if (crate_.grounded) {
            shift(solids_, body_, kept_in_plane(context_.tuning, horizontal(buoyancy_.current)) * context_.dt);
        }
        if (contacts_.crowded) {
            make_room();
        }
    }

    void make_room() {
        const Vec3 before = body_.position;
        shift(solids_, body_, solids_.separation(body_.box()));
        if (length(body_.position - before) < sweep_skin && contacts_.way_up > 0) {
            const Solids level(context_, body_.box(), level_only);
            shift(level, body_, {0, 0, contacts_.way_up});
        }
    }

    /// The direction of the shortest clear way off the heads under the crate, or zero.
    [[nodiscard]] Vec3 way_off_heads() const {
        constexpr float stride = 0.25F;
        constexpr int most_strides = 12;
        for (int strides = 1; strides <= most_strides; ++strides) {
            for (const Vec3 direction : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}}) {
                const Vec3 way = kept_in_plane(context_.tuning, direction) * (stride * static_cast<float>(strides));
                if (!is_on_a_head(context_.others, body_.box().moved(way)) &&
                    !solids_.sweep(body_.box(), way).hit()) {
                    return normalized(way);
                }
            }
        }
        return {};
    }

    void take_pushes(float speed, float acceleration) {
        constexpr float slipping_speed = 3;
        if (contacts_.on_a_head) {
            urge(body_.velocity, way_off_heads() * slipping_speed, slipping_speed);
        }
        urge(body_.velocity, contacts_.push * speed, acceleration * context_.dt);
        urge(body_.velocity, contacts_.knock, max_crate_speed);
        body_.velocity = kept_in_plane(context_.tuning, body_.velocity);
    }

    /// Slides along a floor. Returns the vertical speed.
    float skid(const Floor& floor) {
        constexpr float push_acceleration = 60;
        const CrateTuning& tuning = context_.tuning.crates;
        body_.position.z -= floor.drop;
        const float speed = length(body_.velocity);
        const float friction = speed > 0 && solids_.is_slick_under(body_.box()) ? 0 : tuning.friction;
        const float slowed = std::max(speed - friction * context_.dt, 0.0F);
        body_.velocity = slowed > 0 ? body_.velocity * (slowed / speed) : Vec3{};
        take_pushes(tuning.push_speed, push_acceleration + tuning.friction);
        if (body_.velocity == Vec3{}) {
            stand_on(floor);
            return 0;
        }
        body_.velocity = turned_along(body_.velocity, floor.normal);
        slide(solids_, body_, context_.dt, {.step_height = crate_step_height, .floor = floor.normal});
        land_within(crate_step_height + speed * context_.dt * (1 - floor.normal.z));
        return body_.velocity.z;
    }

    /// Falls or floats. Returns the vertical speed before it met anything.
    float fly() {
        constexpr float push_acceleration = 12;
        constexpr float loud_landing = 3;
        body_.velocity = buoyed(context_, buoyancy_, body_.velocity);
        take_pushes(context_.tuning.crates.push_speed / 2, push_acceleration);
        const float vertical_speed = body_.velocity.z;
        slide(solids_, body_, context_.dt);
        crate_.grounded = false;
        if (vertical_speed <= 0 && buoyancy_.acceleration.z <= 0) {
            land_within(landing_reach);
        }
        if (crate_.grounded && vertical_speed < -loud_landing) {
            context_.output.events.push_back(
                {EventKind::land, crate_.id, ++crate_.event_count, no_entity, body_.position, -vertical_speed});
        }
        return vertical_speed;
    }

    void land_within(float reach) {
        const std::optional<Floor> floor = find_floor(solids_, body_, reach);
        crate_.grounded = false;
        if (floor) {
            body_.position.z -= floor->drop;
            body_.velocity = clipped(body_.velocity, floor->normal);
            stand_on(*floor);
        }
    }

    void stand_on(const Floor& floor) {
        if (floor.with == crate_.support && contacts_.support) {
            crate_.support_seen = *contacts_.support;
        } else if (is_body_id(floor.with)) {
            crate_.support_seen = top_of_body(context_.others, body_.box(), floor.with).value_or(Vec3{});
        } else {
            crate_.support_seen = {};
        }
        crate_.grounded = true;
        crate_.support = floor.with;
    }

    void note_water(Vec3 start, float entry_speed) {
        if (!buoyancy_.near_water || (crate_.grounded && buoyancy_.submerged == 0 && !is_body_id(crate_.support))) {
            crate_.afloat = false;
        }
        if (!crate_.afloat) {
            const float width = std::max(crate_.size.x, crate_.size.y);
            crate_.afloat = splash_on_entry(context_, {crate_.id, crate_.event_count}, start, crate_.position,
                                            width, entry_speed) ||
                            (buoyancy_.submerged > 0 && entry_speed >= 0);
        }
    }

    /// Puts a still crate to sleep, unless a device can reach it. So sleepers need not watch for devices.
    void settle() {
        constexpr float resting_speed = 0.02F;
        crate_.asleep = !near_device_ && length(crate_.velocity) < resting_speed && contacts_.is_calm() &&
                        is_balanced(crate_, buoyancy_);
        if (crate_.asleep) {
            crate_.velocity = {};
        }
    }

    const StepContext& context_;
    CrateState& crate_;
    const CrateContacts& contacts_;
    Buoyancy buoyancy_;
    Solids solids_;
    Body body_;
    bool near_device_ = false;
};

}  // namespace

bool stays_asleep(const StepContext& context, const CrateState& crate, const CrateContacts& contacts) {
    if (!contacts.is_calm() ||
        (crate.grounded && is_body_id(crate.support) && contacts.support != crate.support_seen)) {
        return false;
    }
    // Sleepers check the water only every few ticks, as that is most of their cost, and waves arrive gradually.
    constexpr int turns = 4;
    return (context.state.tick + crate.id) % turns != 0 ||
           is_balanced(crate, feel_buoyancy(context, crate, contacts.load));
}

void move_crate(const StepContext& context, CrateState& crate, const CrateContacts& contacts) {
    CrateMove(context, crate, contacts).run();
}

}  // namespace breakwater
