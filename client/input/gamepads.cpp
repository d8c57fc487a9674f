#include "client/input/gamepads.h"

#include <algorithm>
#include <cmath>

namespace breakwater {
namespace {

/// Adds hysteresis about the simulation's dead zone of 0.2. Without it a thumb that trembles there would enter
/// "forward, neutral, forward", which is a dash. The result is 0, or clear of the dead zone.
float move_response(float tilt, float last_result) {
    constexpr float engage_at = 0.25F;
    constexpr float release_below = 0.15F;
    const bool is_engaged = std::abs(tilt) >= (tilt * last_result > 0 ? release_below : engage_at);
    return is_engaged ? std::copysign(std::max(std::abs(tilt), engage_at), tilt) : 0;
}

/// Squared past a dead zone, so that small tilts aim finely.
float look_response(float tilt) {
    constexpr float dead_zone = 0.15F;
    const float beyond = std::max(std::abs(tilt) - dead_zone, 0.0F) / (1 - dead_zone);
    return std::copysign(beyond * beyond, tilt);
}

}  // namespace

void Gamepads::handle(const InputEvent& event) {
    const auto* moved = std::get_if<PadTilt>(&event);
    const auto* change = std::get_if<ControlChange>(&event);
    if (const auto* plugged = std::get_if<PadPlugged>(&event)) {
        plug(*plugged);
    } else if (moved != nullptr && slot_of(moved->device) < slot_count()) {
        tilt(slots_[slot_of(moved->device)].sticks, moved->axis, std::clamp(moved->value, -1.0F, 1.0F));
    } else if (change != nullptr && change->control == pad_control(PadButton::back) &&
               slot_of(change->device) < slot_count()) {
        slots_[slot_of(change->device)].holds_back = change->down;
    }
}

int Gamepads::slot_of(int device) const {
    return static_cast<int>(std::ranges::find(slots_, device, &Slot::device) - slots_.begin());
}

bool Gamepads::holds_back(int device) const {
    return slot_of(device) < slot_count() && slots_[slot_of(device)].holds_back;
}

void Gamepads::plug(const PadPlugged& plugged) {
    const bool is_known = slot_of(plugged.device) < slot_count();
    if (!plugged.is_present && is_known) {
        slots_[slot_of(plugged.device)] = {};
    } else if (plugged.is_present && !is_known) {
        const int gap = slot_of(no_device);
        slots_.resize(std::max(slot_count(), gap + 1));
        slots_[gap].device = plugged.device;
    }
}

void Gamepads::tilt(Sticks& sticks, PadAxis axis, float value) {
    if (axis == PadAxis::left_x) {
        sticks.right = move_response(value, sticks.right);
    } else if (axis == PadAxis::left_y) {
        sticks.forward = move_response(-value, sticks.forward);
    } else if (axis == PadAxis::right_x) {
        sticks.look_right = look_response(value);
    } else if (axis == PadAxis::right_y) {
        sticks.look_up = look_response(-value);
    }
}

}  // namespace breakwater
