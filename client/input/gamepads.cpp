#include "client/input/gamepads.h"

namespace breakwater {
namespace {

/// Squared past a dead zone, so that small tilts aim finely.
float look_response(float tilt) {
    constexpr float dead_zone = 0.15F;
    const float beyond = std::max(std::abs(tilt) - dead_zone, 0.0F) / (1 - dead_zone);
    return std::copysign(beyond * beyond, tilt);
}

}  // namespace

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        open(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && slot_of(event.cdevice.which) < slot_count()) {
        slots_[slot_of(event.cdevice.which)] = {};
    } else if (event.type == SDL_CONTROLLERAXISMOTION && slot_of(event.caxis.which) < slot_count()) {
        const float value = std::max(static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
        tilt(slots_[slot_of(event.caxis.which)], event.caxis.axis, value);
    }
}

int Gamepads::slot_of(int device) const {
    return static_cast<int>(std::ranges::find(slots_, device, &Slot::device) - slots_.begin());
}

void Gamepads::open(int device_index) {
    const int device = SDL_JoystickGetDeviceInstanceID(device_index);
    if (device == no_device || slot_of(device) < slot_count()) {
        return;
    }
    const int gap = slot_of(no_device);
    if (gap == slot_count()) {
        slots_.emplace_back();
    }
    slots_[gap].pad.reset(SDL_GameControllerOpen(device_index));
    slots_[gap].device = slots_[gap].pad ? device : no_device;
}

void Gamepads::tilt(Slot& slot, int axis, float value) {
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX:
            slot.sticks.right = slot.move_axes[0].read(value);
            break;
        case SDL_CONTROLLER_AXIS_LEFTY:
            slot.sticks.forward = slot.move_axes[1].read(-value);
            break;
        case SDL_CONTROLLER_AXIS_RIGHTX:
            slot.sticks.look_right = look_response(value);
            break;
        case SDL_CONTROLLER_AXIS_RIGHTY:
            slot.sticks.look_up = look_response(-value);
            break;
        default:
            break;
    }
}

}  // namespace breakwater
