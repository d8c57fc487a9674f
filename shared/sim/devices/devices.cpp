#include "shared/sim/devices/devices.h"

#include "shared/sim/devices/device_motion.h"

namespace breakwater {
namespace {

/// Goes to the end of its travel and back.
constexpr bool is_shuttle(DeviceKind kind) {
    return kind <= DeviceKind::button;
}

/// One device during one tick.
class DeviceTick {
public:
    DeviceTick(const StepContext& context, int index)
        : context_(context),
          index_(index),
          device_(context.level.devices[index]),
          state_(context.state.devices[index]),
          tick_(context.state.tick) {}

    void run() {
        if (state_.triggered) {
            state_.triggered = false;
            respond();
        }
        run_timer();
        if (state_.fires_at != 0 && state_.fires_at <= tick_) {
            state_.fires_at = 0;
            set_off(device_.targets);
        }
        const bool moving = state_.phase == DevicePhase::advancing || state_.phase == DevicePhase::returning;
        if (moving && !push_players(context_, index_, crushes())) {
            yield();
        }
    }

private:
    [[nodiscard]] Tick last_progress() const { return progress_at(device_, state_, context_.tuning, tick_ - 1); }

    [[nodiscard]] Tick ticks(float seconds) const { return whole_ticks(seconds, context_.tuning, 0); }

    /// The new phase starts from where the last tick left the device, so it moves in this one.
    void begin(DevicePhase phase) {
        state_.progress = static_cast<std::uint32_t>(is_mover(device_.kind) ? last_progress() : 0);
        state_.since = tick_ - 1;
        state_.phase = phase;
    }

    void set_off(const std::vector<int>& devices) const {
        for (const int other : devices) {
            context_.state.devices[other].triggered = true;
        }
    }

    void fire_targets() {
        if (!device_.targets.empty() && state_.fires_at == 0) {
            state_.fires_at = tick_ + ticks(device_.delay);
        }
    }

    void respond() {
        if (is_shuttle(device_.kind)) {
            respond_as_shuttle();
        } else if (device_.kind == DeviceKind::train) {
            if (state_.phase != DevicePhase::advancing) {
                begin(DevicePhase::advancing);
            }
        } else if (state_.phase == DevicePhase::off) {
            begin(DevicePhase::resting);
        } else if (state_.phase == DevicePhase::resting && device_.kind != DeviceKind::hurt) {
            fire_targets();
            if (device_.wait != 0) {
                begin(DevicePhase::waiting);
            }
        }
    }

    void respond_as_shuttle() {
        const bool is_door = device_.kind == DeviceKind::door;
        if (state_.phase == DevicePhase::off) {
            begin(DevicePhase::returning);
        } else if (state_.phase == DevicePhase::waiting && is_door && device_.wait != wait_forever) {
            begin(DevicePhase::waiting);
        } else if (state_.phase == DevicePhase::resting || (state_.phase == DevicePhase::returning && is_door)) {
            begin(DevicePhase::advancing);
            open_linked_doors();
            if (device_.kind != DeviceKind::button) {
                fire_targets();
            }
        }
    }

    void open_linked_doors() const {
        for (const int other : device_.linked) {
            DeviceState& door = context_.state.devices[other];
            door.triggered = door.triggered || door.phase != DevicePhase::advancing;
        }
    }

    void run_timer() {
        if (state_.phase == DevicePhase::advancing) {
            check_arrival();
        } else if (state_.phase == DevicePhase::returning && last_progress() == 0) {
            begin(DevicePhase::resting);
        } else if (state_.phase == DevicePhase::waiting && device_.wait != wait_forever &&
                   phase_age(state_, tick_) > ticks(device_.wait)) {
            if (!is_shuttle(device_.kind)) {
                begin(DevicePhase::resting);
            } else {
                begin(is_held_open() ? DevicePhase::waiting : DevicePhase::returning);
            }
        }
    }

    void check_arrival() {
        if (is_shuttle(device_.kind) && last_progress() >= travel_ticks(device_, context_.tuning)) {
            begin(DevicePhase::waiting);
            if (device_.kind == DeviceKind::button) {
                fire_targets();
            }
        } else if (device_.kind == DeviceKind::train && phase_age(state_, tick_) > 1 &&
                   is_at_stop(device_, context_.tuning, last_progress())) {
            begin(DevicePhase::resting);
        }
    }

    /// It asks Others, so that a client foresees a door that another player holds open.
    [[nodiscard]] bool is_held_open() const {
        bool held = false;
        const auto look_in = [&](const Device& device) {
            if (device.opens_on_approach && device.kind != DeviceKind::button) {
                context_.others.for_each(device.approach, [&held](const Obstacle& other) {
                    held = held || kind_of(other.id) == EntityKind::player;
                });
            }
        };
        look_in(device_);
        for (const int other : device_.linked) {
            look_in(context_.level.devices[other]);
        }
        return held;
    }

    [[nodiscard]] bool reverses() const {
        return is_shuttle(device_.kind) && device_.kind != DeviceKind::button && device_.wait != wait_forever;
    }

    /// One that reverses hurts once. One that pushes on hurts twice a second.
    [[nodiscard]] bool crushes() const { return reverses() || tick_ % (context_.tuning.tick_rate / 2) == 0; }

    /// A blocked mover loses this tick, so it never enters a player.
    void yield() {
        const bool advancing = state_.phase == DevicePhase::advancing;
        begin(advancing != reverses() ? DevicePhase::advancing : DevicePhase::returning);
        state_.since = tick_;
    }

    const StepContext& context_;
    int index_;
    const Device& device_;
    DeviceState& state_;
    Tick tick_;
};

DeviceState initial_device(const Device& device, const Tuning& tuning, Tick tick) {
    if (device.starts_off) {
        const Tick progress = device.kind == DeviceKind::platform ? travel_ticks(device, tuning) : 0;
        return {.progress = static_cast<std::uint32_t>(progress), .phase = DevicePhase::off};
    }
    if (device.kind == DeviceKind::train) {
        return {.since = tick, .phase = DevicePhase::advancing};
    }
    return {.phase = device.kind == DeviceKind::bobbing ? DevicePhase::advancing : DevicePhase::resting};
}

}  // namespace

std::vector<DeviceState> initial_devices(const Level& level, const Tuning& tuning, Tick tick) {
    std::vector<DeviceState> states;
    states.reserve(level.devices.size());
    for (const Device& device : level.devices) {
        states.push_back(initial_device(device, tuning, tick));
    }
    return states;
}

void step_devices(const StepContext& context) {
    const int count = static_cast<int>(context.level.devices.size());
    for (int index = 0; index < count; ++index) {
        const DeviceState& state = context.state.devices[index];
        const bool idle = state.phase == DevicePhase::resting || state.phase == DevicePhase::off;
        if (!idle || state.triggered || state.fires_at != 0) {
            DeviceTick(context, index).run();
        }
    }
}

}  // namespace breakwater
