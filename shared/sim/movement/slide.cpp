#include "shared/sim/movement/slide.h"

namespace breakwater {
namespace {

constexpr Vec3 straight_up{0, 0, 1};

/// Sweeps in one slide at most. Each stair that a fast body climbs takes one.
constexpr int max_bumps = 10;

/// A crease is level if the square of its slope's sine is under this: 3 degrees.
constexpr float level_crease = 0.003F;

/// The surfaces that a body touches at one place.
class Touching {
public:
    void clear() { count_ = 0; }

    [[nodiscard]] bool has(Vec3 normal) const {
        constexpr float same_plane = 0.99999F;
        return std::any_of(normals_.begin(), normals_.begin() + count_,
                           [normal](Vec3 known) { return dot(known, normal) > same_plane; });
    }

    void add(Vec3 normal) {
        if (!has(normal)) {
            normals_[count_++] = normal;
        }
    }

    /// What is left of `velocity` as it meets `normal`: it runs along that, along a crease of that, or stops.
    [[nodiscard]] Vec3 deflect(Vec3 velocity, Vec3 normal) const {
        const Vec3 along = dot(velocity, normal) < 0 ? clipped(velocity, normal) : velocity;
        if (allows(along)) {
            return along;
        }
        for (int i = 0; i < count_; ++i) {
            const Vec3 crease = normalized(cross(normal, normals_[i]));
            const Vec3 along_crease = crease * dot(crease, velocity);
            if (crease != Vec3{} && allows(along_crease)) {
                return along_crease;
            }
        }
        return {};
    }

    [[nodiscard]] bool allows(Vec3 velocity) const {
        const float rounding = -1e-5F * (std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.z));
        return std::all_of(normals_.begin(), normals_.begin() + count_,
                           [&](Vec3 normal) { return dot(velocity, normal) >= rounding; });
    }

private:
    std::array<Vec3, max_bumps> normals_;
    int count_ = 0;
};

/// Sweeps a body by `motion`, as far as it can go.
Contact advance(const Solids& solids, Body& body, Vec3 motion) {
    const Contact contact = solids.sweep(body.box(), motion);
    body.position += motion * contact.fraction;
    return contact;
}

bool is_stopped(const Contact& contact, Vec3 motion) {
    return contact.hit() && length(motion) * contact.fraction < sweep_skin;
}

/// `level` with the rise or fall that keeps it in a floor's plane.
Vec3 raised_onto(Vec3 level, Vec3 floor) {
    return {level.x, level.y, -(level.x * floor.x + level.y * floor.y) / floor.z};
}

/// The upright wall that stops the same moves along `floor` as the surface with `normal` does.
Vec3 as_upright_wall(Vec3 normal, Vec3 floor) {
    return normalized(horizontal(normal) - horizontal(floor) * (normal.z / floor.z));
}

/// One call of slide().
class Slider {
public:
    Slider(const Solids& solids, Body& body, float seconds, const SlideOptions& options)
        : solids_(solids),
          body_(body),
          seconds_left_(seconds),
          options_(options),
          drive_(options.floor ? horizontal(body.velocity) : body.velocity),
          unsteered_(body.velocity - options.steering) {}

    void run() {
        for (int bump = 0; bump < max_bumps && body_.velocity != Vec3{} && seconds_left_ > 0; ++bump) {
            const Vec3 motion = body_.velocity * seconds_left_;
            const Contact contact = advance(solids_, body_, motion);
            if (!contact.hit()) {
                break;
            }
            spend(motion, contact.fraction);
            const Vec3 before = body_.velocity;
            meet(contact.normal);
            keep_pace(contact, before);
        }
        body_.velocity += pace_;
    }

private:
    void spend(Vec3 motion, float fraction) {
        constexpr float new_place = 8 * sweep_skin;
        seconds_left_ *= 1 - fraction;
        if (length_squared(motion * fraction) > new_place * new_place) {
            touching_.clear();
        }
    }

    void meet(Vec3 normal) {
        if (solids_.is_floor(normal)) {
            if (options_.floor) {
                follow(normal);
            } else {
                land_on(normal);
            }
        } else if (!climb(normal)) {
            if (options_.floor) {
                walk_along(normal);
            } else {
                surf(normal);
            }
        }
    }

    /// A body ahead has a fixed box during this tick, but is moving away. Its follower keeps that much speed.
    void keep_pace(const Contact& contact, Vec3 before) {
        const float lost = dot(body_.velocity - before, contact.normal);
        const float receding = -dot(contact.velocity, contact.normal);
        if (contact.normal.z == 0 && lost > 0 && receding > 0) {
            pace_ -= contact.normal * std::min(lost, receding);
        }
    }

    void follow(Vec3 floor) {
        options_.floor = floor;
        body_.velocity = turned_along(body_.velocity, floor);
    }

    /// What is left of `velocity` as it meets `normal`. In a wide corner it could run on along the second face, but
    /// if the body is driven into the corner it would only come back. So then it keeps to the crease.
    [[nodiscard]] Vec3 deflected(Vec3 velocity, Vec3 normal) const {
        if (!met_.has(normal) && dot(drive_, normal) < 0 && !met_.allows(clipped(drive_, normal))) {
            const Vec3 crease = normalized(met_.deflect(drive_, normal));
            return crease * std::max(dot(velocity, crease), 0.0F);
        }
        return touching_.deflect(velocity, normal);
    }

    void note(Vec3 normal) {
        touching_.add(normal);
        met_.add(normal);
    }

    void land_on(Vec3 floor) {
        // A faster fall than this, in m/s, is spent on the floor, and drives the body into no ramp beyond it.
        constexpr float hard_landing = 5;
        const bool is_hard = dot(body_.velocity, floor) < -hard_landing;
        body_.velocity = deflected(body_.velocity, floor);
        unsteered_ = deflected(unsteered_, floor);
        drive_ = is_hard ? body_.velocity : drive_;
        note(floor);
    }

    void walk_along(Vec3 normal) {
        const Vec3 wall = as_upright_wall(normal, *options_.floor);
        const Vec3 along = raised_onto(deflected(horizontal(body_.velocity), wall), *options_.floor);
        const bool gained = length_squared(along) > length_squared(body_.velocity);
        body_.velocity = gained ? normalized(along) * length(body_.velocity) : along;
        // Nobody aims exactly square to a slanted wall, so a slight creep along it is stopped.
        constexpr float slowest_creep = 0.005F;
        if (length(body_.velocity) < slowest_creep) {
            body_.velocity = {};
        }
        note(wall);
    }

    void surf(Vec3 normal) {
        unsteered_ = deflected(unsteered_, normal);
        const float most_rise = std::max(unsteered_.z, 0.0F);
        Vec3 along = deflected(body_.velocity, normal);
        if (along.z > most_rise && (normal.z > 0 || along.z > body_.velocity.z)) {
            along = rising_at(most_rise, along, normal);
        }
        body_.velocity = along;
        note(normal);
    }

    /// Slows the rise of a body that goes `along` a slope: by turning it across the slope, or in a crease by
    /// slowing it.
    [[nodiscard]] Vec3 rising_at(float rise, Vec3 along, Vec3 slope) const {
        const bool is_in_crease = along != Touching().deflect(body_.velocity, slope);
        if (slope.z > 0 && !is_in_crease) {
            const Vec3 uphill = clipped(straight_up, slope);
            const Vec3 across = horizontal(along - uphill * ((along.z - rise) / uphill.z)) + straight_up * rise;
            if (touching_.allows(across)) {
                return across;
            }
        }
        return along.z * along.z < level_crease * length_squared(along) ? along : along * (rise / along.z);
    }

    /// Tries to step over `obstacle`. If another wall bars the way at step height, as on stairs beside one, that
    /// becomes `obstacle`: once the body runs along it, the next try succeeds.
    bool climb(Vec3& obstacle) {
        const Vec3 forward = horizontal(body_.velocity) * seconds_left_;
        if (options_.step_height <= 0 || dot(forward, obstacle) >= 0) {
            return false;
        }
        // A flat sole, held at step height, tells a step from a wall in one sweep.
        const float lift = options_.step_height + body_skin;
        Body sole{body_.position + straight_up * lift, {}, {body_.size.x, body_.size.y, body_skin}};
        const Contact ahead = advance(solids_, sole, forward);
        if (is_stopped(ahead, forward)) {
            if (ahead.normal.z == 0 && !touching_.has(ahead.normal)) {
                obstacle = ahead.normal;
            }
            return false;
        }
        // Under a low lintel, only the height of the step itself leaves room.
        const std::optional<Floor> tread = find_floor(solids_, sole, lift);
        return tread && (step_over(lift, forward) || step_over(lift - tread->drop, forward));
    }

    /// Goes up by `lift`, forward, and down again on to a floor, or else nowhere.
    bool step_over(float lift, Vec3 forward) {
        Body raised = body_;
        advance(solids_, raised, straight_up * lift);
        const Contact ahead = advance(solids_, raised, forward);
        const std::optional<Floor> floor = find_floor(solids_, raised, raised.position.z - body_.position.z);
        if (is_stopped(ahead, forward) || !floor) {
            return false;
        }
        raised.position.z -= floor->drop;
        // The foot of a steep slope is no step up from the floor that the slope stands on.
        if (floor->further > 0 && raised.position.z - floor->further < body_.position.z + landing_reach) {
            return false;
        }
        const float flown_to = body_.position.z + body_.velocity.z * seconds_left_ * ahead.fraction;
        if (options_.floor) {
            follow(floor->normal);
        } else if (flown_to > raised.position.z) {
            advance(solids_, raised, straight_up * (flown_to - raised.position.z));
        }
        body_.position = raised.position;
        spend(forward, ahead.fraction);
        return true;
    }

    const Solids& solids_;
    Body& body_;
    float seconds_left_;
    SlideOptions options_;
    Vec3 drive_;      ///< The velocity that the slide began with.
    Vec3 unsteered_;  ///< What the velocity would be without this tick's steering.
    Touching touching_;
    Touching met_;  ///< Every surface so far, near or not.
    Vec3 pace_;
};

/// What a body that touches the steep slope `first` rests on: a floor at its foot, or a level crease. The body
/// slides down to it.
std::optional<Vec3> floor_beside(const Solids& solids, Body& body, Vec3 first) {
    constexpr float probe = 4 * landing_reach;
    constexpr int most_surfaces = 4;
    Touching touching;
    Vec3 normal = first;
    for (int surface = 0; surface < most_surfaces; ++surface) {
        const Vec3 downhill = touching.deflect(-straight_up, normal);
        if (downhill.z > -level_crease) {
            return straight_up;
        }
        touching.add(normal);
        const Contact next = advance(solids, body, downhill * probe);
        if (!next.hit()) {
            break;
        }
        if (solids.is_floor(next.normal)) {
            return next.normal;
        }
        normal = next.normal;
    }
    return std::nullopt;
}

}  // namespace

void slide(const Solids& solids, Body& body, float seconds, const SlideOptions& options) {
    if (body.velocity != Vec3{}) {
        body.position += solids.clearance(body.box());
        Slider(solids, body, seconds, options).run();
    }
}

void shift(const Solids& solids, Body& body, Vec3 motion) {
    Body shifted{body.position, motion, body.size};
    slide(solids, shifted, 1);
    body.position = shifted.position;
}

std::optional<Floor> find_floor(const Solids& solids, const Body& body, float reach) {
    const float depth = reach + sweep_skin;
    const Contact below = solids.sweep(body.box(), {0, 0, -depth});
    if (!below.hit()) {
        return std::nullopt;
    }
    const float drop = depth * below.fraction < sweep_skin / 2 ? 0 : depth * below.fraction;
    if (solids.is_floor(below.normal)) {
        return Floor{drop, below.normal, below.with};
    }
    Body lowered{body.position - straight_up * drop, {}, body.size};
    if (const std::optional<Vec3> normal = floor_beside(solids, lowered, below.normal)) {
        return Floor{drop, *normal, below.with, body.position.z - drop - lowered.position.z};
    }
    return std::nullopt;
}

Vec3 turned_along(Vec3 vector, Vec3 floor_normal) {
    if (floor_normal.z == 1 && vector.z == 0) {
        return vector;
    }
    return normalized(raised_onto(vector, floor_normal)) * length(vector);
}

void keep_out_of_level(const Solids& solids, Body& body, Vec3 start, bool plane) {
    if (!solids.overlaps_level(body.box())) {
        return;
    }
    const auto take_if_free = [&](Vec3 position) {
        const bool free = !solids.overlaps_level(Box::standing_on(position, body.size));
        body.position = free ? position : body.position;
        return free;
    };
    for (const float z : {0.0F, sweep_skin, -sweep_skin}) {
        for (const float y : {0.0F, sweep_skin, -sweep_skin}) {
            for (const float x : {0.0F, sweep_skin, -sweep_skin}) {
                if (take_if_free(body.position + Vec3{x, plane ? 0 : y, z})) {
                    return;
                }
            }
        }
    }
    take_if_free(start);
}

}  // namespace breakwater
