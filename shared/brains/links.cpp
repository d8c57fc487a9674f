#include "shared/brains/links.h"

#include "shared/sim/devices/device_motion.h"
#include "shared/sim/movement/slide.h"

namespace breakwater {
namespace {

constexpr std::size_t most_linking_devices = 24;
constexpr std::array<Vec3, 4> compass{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};

/// The pad, teleporter or hurt that acts on whoever touches a device, or null.
const Device* effect_of(const Level& level, const Device& device) {
    if (device.brushes.size() == 0 || device.starts_off || device.is_struck) {
        return nullptr;
    }
    if (acts_on_a_player(device.kind)) {
        return &device;
    }
    return device.effects.empty() ? nullptr : &level.devices[device.effects.front()];
}

/// The floor that is a level `way` from `feet`, and not far below them.
std::optional<Vec3> ledge_beside(const Terrain& terrain, Vec3 feet, Vec3 way) {
    constexpr float deepest_ledge = 1;
    const Vec3 raised = feet + Vec3{0, 0, terrain.tuning().move.step_height};
    const std::optional<Vec3> floor =
        terrain.free_share(raised, way) == 1 ? terrain.floor_under(raised + way) : std::nullopt;
    return floor && floor->z > feet.z - deepest_ledge ? floor : std::nullopt;
}

void add_lift(const Terrain& terrain, const Device& lift, std::vector<Link>& links) {
    const Box bottom = lift.brushes.bounds().moved(lift.rest);
    const Box mouth{{bottom.low.x, bottom.low.y, bottom.high.z}, bottom.high + Vec3{0, 0, 1}};
    const Vec3 top = bottom.top_centre() + lift.travel;
    for (const Vec3 direction : compass) {
        const Vec3 way =
            kept_in_plane(terrain.tuning(), direction) * (std::abs(dot(bottom.size(), direction)) / 2 + 1);
        if (const std::optional<Vec3> exit = ledge_beside(terrain, top, way)) {
            links.push_back({Link::Kind::lift, mouth, *exit});
        }
    }
}

/// Where a pad lands a body that steers by `drift` once it has left `volume`.
std::optional<Vec3> flight_from(const Terrain& terrain, const BrushSet& volume, Vec3 launch, Vec3 drift) {
    constexpr float dt = 0.05F;
    constexpr int most_steps = 160;
    const Tuning& tuning = terrain.tuning();
    Vec3 feet = horizontal(volume.bounds().centre()) + Vec3{0, 0, volume.bounds().low.z + body_skin};
    Vec3 velocity;
    for (int step = 0; step < most_steps; ++step) {
        const bool is_thrown = volume.overlaps(terrain.body_at(feet), layer_trigger);
        velocity = (is_thrown ? launch : velocity) - Vec3{0, 0, tuning.move.gravity * dt};
        Vec3 motion = kept_in_plane(tuning, velocity + (is_thrown ? Vec3{} : drift)) * dt;
        // A second sweep slides along what the first met.
        for (int sweep = 0; sweep < 2; ++sweep) {
            const SweepHit hit = terrain.level().brushes.sweep(terrain.body_at(feet), motion, blocks_players);
            feet += motion * hit.fraction;
            if (hit.normal.z > 0.7F && !is_thrown) {
                return terrain.floor_under(feet);
            }
            motion = clipped(motion * (1 - hit.fraction), hit.normal);
            velocity = clipped(velocity, hit.normal);
        }
    }
    return std::nullopt;
}

void add_pad(const Terrain& terrain, const BrushSet& volume, const Device& pad, std::vector<Link>& links) {
    const MoveTuning& figures = terrain.tuning().move;
    const auto add_flight = [&](Vec3 drift) {
        const std::optional<Vec3> exit = flight_from(terrain, volume, launch_velocity(pad, figures.gravity), drift);
        if (exit && !volume.bounds().grown(1).contains(*exit)) {
            links.push_back({Link::Kind::pad, volume.bounds(), *exit});
        }
    };
    // One that throws straight up is left by steering.
    constexpr float least_throw = 1;
    if (length(horizontal(launch_velocity(pad, figures.gravity))) > least_throw) {
        add_flight({});
        return;
    }
    for (const Vec3 direction : compass) {
        add_flight(direction * figures.air_speed);
    }
}

}  // namespace

std::vector<Link> links_near(const Terrain& terrain, Vec3 feet) {
    const Level& level = terrain.level();
    std::vector<std::pair<float, const Device*>> nearest;
    for (const Device& device : level.devices) {
        const bool is_lift = device.kind == DeviceKind::platform && device.opens_on_approach && !device.starts_off;
        if (is_lift || effect_of(level, device) != nullptr) {
            nearest.emplace_back(length(device.reach.nearest_to(feet) - feet), &device);
        }
    }
    std::ranges::sort(nearest);
    nearest.resize(std::min(nearest.size(), most_linking_devices));

    std::vector<Link> links;
    for (const auto& [distance, device] : nearest) {
        const Device* effect = effect_of(level, *device);
        if (effect == nullptr) {
            add_lift(terrain, *device, links);
        } else if (effect->kind == DeviceKind::push) {
            add_pad(terrain, device->brushes, *effect, links);
        } else if (effect->kind == DeviceKind::teleport) {
            const Vec3 way = kept_in_plane(terrain.tuning(), effect->destination - feet);
            if (const std::optional<Vec3> exit = terrain.floor_under(feet + way + Vec3{0, 0, body_skin})) {
                links.push_back({Link::Kind::teleporter, device->brushes.bounds(), *exit});
            }
        }
    }
    return links;
}

std::optional<Link> ladder_ahead(const Terrain& terrain, Vec3 feet, Vec3 stride) {
    constexpr Vec3 rung{0, 0, 0.5F};
    constexpr int most_rungs = 128;
    const auto ladder_from = [&](Vec3 place) {
        return terrain.level().surfaces.sweep(terrain.body_at(place), stride, layer_ladder);
    };
    const SweepHit ladder = ladder_from(feet);
    if (!ladder.hit() || dot(ladder.normal, normalized(stride)) > -0.7F) {
        return std::nullopt;
    }
    const Vec3 inward = -normalized(horizontal(ladder.normal));
    const Vec3 foot = feet + stride * terrain.free_share(feet, stride);
    Vec3 top = foot;
    for (int rungs = 0; rungs < most_rungs && ladder_from(top).hit() && terrain.free_share(top, rung) == 1;
         ++rungs) {
        top += rung;
    }
    const std::optional<Vec3> exit = ledge_beside(terrain, top, inward * 1.25F);
    return exit ? std::optional(Link{Link::Kind::ladder, Box{foot, foot}.moved(inward), *exit}) : std::nullopt;
}

bool is_in_a_trap(const Terrain& terrain, Vec3 feet) {
    const Box body = terrain.body_at(feet);
    bool found = false;
    for_each_device_near(terrain.level(), body, [&](int index) {
        const Device& device = terrain.level().devices[index];
        found = found ||
                (effect_of(terrain.level(), device) != nullptr && device.brushes.overlaps(body, layer_trigger));
    });
    return found;
}

}  // namespace breakwater
