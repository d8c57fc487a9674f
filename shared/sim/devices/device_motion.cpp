#include "shared/sim/devices/device_motion.h"

namespace breakwater {
namespace {

/// No leg, pause or period is longer, so a path's total fits a DeviceState's progress in any real map.
constexpr float longest_span_ticks = 1 << 24;

float share_of(Tick part, Tick whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// Where a train is in its timetable.
struct TrainPlace {
    Vec3 offset;
    Tick progress = 0;  ///< Brought back into the first lap.
    int corner = -1;    ///< The one that it has just come to.
};

TrainPlace train_place(const Device& train, const Tuning& tuning, Tick progress) {
    const Path& path = train.path;
    if (path.points.empty()) {
        return {train.rest};
    }
    const int last = static_cast<int>(path.points.size()) - 1;
    Tick arrival = 0;
    Tick loop_start = 0;
    for (int corner = 0; corner < last || path.loop_to >= 0; ++corner) {
        if (corner > last) {
            progress = loop_start + (progress - loop_start) % (arrival - loop_start);
            arrival = loop_start;
            corner = path.loop_to;
        }
        if (corner == path.loop_to) {
            loop_start = arrival;
        }
        const PathPoint& from = path.points[corner];
        const Vec3 to = path.points[corner < last ? corner + 1 : path.loop_to].position;
        const Tick departure = arrival + whole_ticks(from.wait, tuning, 0);
        const Tick leg = whole_ticks(length(to - from.position) / from.speed, tuning, 1);
        if (progress < departure + leg) {
            const float share = share_of(std::max<Tick>(progress - departure, 0), leg);
            return {lerp(from.position, to, share), progress, progress == arrival ? corner : -1};
        }
        arrival = departure + leg;
    }
    return {path.points.back().position, arrival, last};
}

Tick bobbing_ticks(const Device& device, const Tuning& tuning) {
    return whole_ticks(device.period, tuning, 2);
}

Tick unbounded_progress(const DeviceState& state, Tick tick) {
    if (state.phase == DevicePhase::advancing) {
        return state.progress + phase_age(state, tick);
    }
    if (state.phase == DevicePhase::returning) {
        return std::max<Tick>(state.progress - phase_age(state, tick), 0);
    }
    return state.progress;
}

Vec3 offset_at(const Device& device, const DeviceState& state, const Tuning& tuning, Tick tick) {
    const Tick progress = unbounded_progress(state, tick);
    if (device.kind == DeviceKind::train) {
        return train_place(device, tuning, progress).offset;
    }
    if (device.kind == DeviceKind::bobbing) {
        const Tick period = bobbing_ticks(device, tuning);
        const auto lag = static_cast<Tick>(device.phase * angle_steps);
        return device.travel * sine(static_cast<Angle>(progress % period * angle_steps / period - lag));
    }
    if (progress == 0) {
        return device.rest;
    }
    return device.rest + device.travel * std::min(share_of(progress, travel_ticks(device, tuning)), 1.0F);
}

}  // namespace

Vec3 device_offset(const Device& device, const DeviceState& state, const Tuning& tuning, Tick tick,
                   float fraction) {
    const Vec3 offset = offset_at(device, state, tuning, tick);
    return fraction == 0 ? offset : lerp(offset, offset_at(device, state, tuning, tick + 1), fraction);
}

Vec3 mover_motion(const Level& level, const State& state, const Tuning& tuning, EntityId id) {
    const auto index = static_cast<std::size_t>(id - mover_id(0));
    if (index >= std::min(level.devices.size(), state.devices.size())) {
        return {};
    }
    return offset_at(level.devices[index], state.devices[index], tuning, state.tick) -
           offset_at(level.devices[index], state.devices[index], tuning, state.tick - 1);
}

Tick whole_ticks(float seconds, const Tuning& tuning, Tick least) {
    const float ticks = std::min(seconds * static_cast<float>(tuning.tick_rate) + 0.5F, longest_span_ticks);
    return ticks > static_cast<float>(least) ? static_cast<Tick>(ticks) : least;
}

Tick phase_age(const DeviceState& state, Tick tick) {
    // On a client `since` comes from the network, and may be anything.
    constexpr Tick oldest = Tick{1} << 46U;
    return tick - std::clamp(state.since, tick - oldest, tick);
}

Tick travel_ticks(const Device& device, const Tuning& tuning) {
    return whole_ticks(length(device.travel) / device.speed, tuning, 1);
}

Tick progress_at(const Device& device, const DeviceState& state, const Tuning& tuning, Tick tick) {
    const Tick progress = unbounded_progress(state, tick);
    if (device.kind == DeviceKind::train) {
        return train_place(device, tuning, progress).progress;
    }
    if (device.kind == DeviceKind::bobbing) {
        return progress % bobbing_ticks(device, tuning);
    }
    return std::min(progress, travel_ticks(device, tuning));
}

bool is_at_stop(const Device& train, const Tuning& tuning, Tick progress) {
    const auto is_stop = [](const PathPoint& corner) { return corner.wait == wait_forever; };
    if (std::ranges::none_of(train.path.points, is_stop)) {
        return false;
    }
    const int corner = train_place(train, tuning, progress).corner;
    return corner >= 0 && is_stop(train.path.points[corner]);
}

const PathPoint* firing_corner(const Device& train, const DeviceState& state, const Tuning& tuning, Tick tick) {
    if (std::ranges::all_of(train.path.points, [](const PathPoint& corner) { return corner.targets.empty(); })) {
        return nullptr;
    }
    const TrainPlace place = train_place(train, tuning, unbounded_progress(state, tick));
    const bool has_arrived = place.corner >= 0 && place.progress != progress_at(train, state, tuning, tick - 1);
    return has_arrived ? &train.path.points[place.corner] : nullptr;
}

Vec3 launch_velocity(const Device& pad, float gravity) {
    if (!pad.has_apex) {
        return pad.velocity;
    }
    constexpr float least_gravity = 1;
    const float pull = std::max(gravity, least_gravity);
    const Vec3 way = pad.destination - pad.reach.centre();
    const float seconds = std::sqrt(2 * std::max(way.z, sweep_skin) / pull);
    return {way.x / seconds, way.y / seconds, pull * seconds};
}

}  // namespace breakwater
