#include "shared/sim/devices/devices.h"

#include <utility>

#include "shared/sim/devices/device_motion.h"

namespace breakwater {
namespace {

constexpr bool is_opening_or_open(const DeviceState& state) {
    return state.phase == DevicePhase::advancing || state.phase == DevicePhase::waiting;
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
            remove(device_.removes);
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
            DeviceState& state = context_.state.devices[other];
            state.triggered = !is_removed(state);
            // A counter counts here, and not when it responds, as several firings may come within one tick.
            if (context_.level.devices[other].kind == DeviceKind::counter && state.phase == DevicePhase::resting) {
                ++state.progress;
            }
        }
    }

    /// Takes devices out of the game. What one has already fired with a delay still happens.
    void remove(const std::vector<int>& devices) const {
        for (const int other : devices) {
            DeviceState& state = context_.state.devices[other];
            state = {.fires_at = state.fires_at, .progress = removed_progress, .phase = DevicePhase::off};
        }
    }

    void fire_targets() {
        if (!(device_.targets.empty() && device_.removes.empty()) && state_.fires_at == 0) {
            state_.fires_at = tick_ + ticks(device_.delay);
        }
    }

    void fire_and_wait() {
        fire_targets();
        if (device_.wait != 0) {
            begin(DevicePhase::waiting);
        }
    }

    void respond() {
        const DevicePhase phase = state_.phase;
        switch (device_.kind) {
            case DeviceKind::door:
            case DeviceKind::platform:
            case DeviceKind::button:
                respond_as_shuttle();
                break;
            case DeviceKind::train:
                if (phase != DevicePhase::advancing || device_.toggles) {
                    begin(phase == DevicePhase::advancing ? DevicePhase::resting : DevicePhase::advancing);
                }
                break;
            case DeviceKind::wall:
            case DeviceKind::hurt:
                respond_as_switch();
                break;
            case DeviceKind::timer:
                if (phase == DevicePhase::waiting) {
                    begin(DevicePhase::off);
                } else {
                    fire_and_wait();
                }
                break;
            default:
                if (phase == DevicePhase::off) {
                    begin(DevicePhase::resting);
                } else if (phase == DevicePhase::resting &&
                           std::cmp_greater_equal(state_.progress, device_.count)) {
                    fire_and_wait();
                }
        }
    }

    void respond_as_shuttle() {
        const bool is_door = device_.kind == DeviceKind::door;
        if (state_.phase == DevicePhase::off || (device_.toggles && is_opening_or_open(state_))) {
            begin(DevicePhase::returning);
            take_linked_doors_along();
        } else if (state_.phase == DevicePhase::waiting && is_door && device_.wait != wait_forever) {
            begin(DevicePhase::waiting);
        } else if (state_.phase == DevicePhase::resting || (state_.phase == DevicePhase::returning && is_door)) {
            begin(DevicePhase::advancing);
            take_linked_doors_along();
            if (device_.kind != DeviceKind::button) {
                fire_targets();
            }
        }
    }

    void take_linked_doors_along() const {
        for (const int other : device_.linked) {
            DeviceState& door = context_.state.devices[other];
            const bool lags = device_.toggles ? is_opening_or_open(door) != is_opening_or_open(state_)
                                              : door.phase != DevicePhase::advancing;
            door.triggered = door.triggered || (lags && !is_removed(door));
        }
    }

    /// A wall that would appear round a player tries again on each tick.
    void respond_as_switch() {
        if (state_.phase != DevicePhase::off) {
            if (device_.toggles) {
                begin(DevicePhase::off);
            }
        } else if (device_.kind == DeviceKind::wall && would_bury_a_player()) {
            state_.triggered = true;
        } else {
            begin(DevicePhase::resting);
        }
    }

    [[nodiscard]] bool would_bury_a_player() const {
        bool buries = false;
        context_.others.for_each(device_.brushes.bounds(), [&](const Obstacle& other) {
            buries = buries || (kind_of(other.id) == EntityKind::player &&
                                device_.brushes.overlaps(other.box, blocks_players));
        });
        return buries;
    }

    void run_timer() {
        if (state_.phase == DevicePhase::advancing) {
            check_arrival();
        } else if (state_.phase == DevicePhase::returning && last_progress() == 0) {
            begin(DevicePhase::resting);
        } else if (state_.phase == DevicePhase::waiting && device_.wait != wait_forever &&
                   phase_age(state_, tick_) > ticks(device_.wait)) {
            if (device_.kind == DeviceKind::timer) {
                fire_and_wait();
            } else if (!is_shuttle(device_.kind)) {
                begin(DevicePhase::resting);
            } else if (!device_.toggles) {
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
        } else if (device_.kind == DeviceKind::train && phase_age(state_, tick_) > 1) {
            if (const PathPoint* corner = firing_corner(device_, state_, context_.tuning, tick_ - 1)) {
                set_off(corner->targets);
            }
            if (is_at_stop(device_, context_.tuning, last_progress())) {
                begin(DevicePhase::resting);
            }
        }
    }

    /// Whether a player is near. It asks Others, so that a client predicts a door that another player holds open.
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
        return is_shuttle(device_.kind) && device_.kind != DeviceKind::button && device_.wait != wait_forever &&
               !device_.crushes;
    }

    /// Whether a blocked mover hurts on this tick: once if it reverses, and twice a second if it pushes on.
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
    return {.phase = device.kind == DeviceKind::bobbing ? DevicePhase::advancing : DevicePhase::resting,
            .triggered = device.fires_at_start || device.kind == DeviceKind::timer};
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
