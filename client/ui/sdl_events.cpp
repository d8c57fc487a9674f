#include "client/ui/sdl_events.h"

#include <SDL.h>

#include <algorithm>

namespace breakwater {

// Keys, buttons and axes are numbered as SDL numbers them.
static_assert(key_code_end == SDL_NUM_SCANCODES);
static_assert(static_cast<int>(PadButton::back) == SDL_CONTROLLER_BUTTON_BACK);
static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

std::optional<InputEvent> input_event_of(const SDL_Event& event) {
    using Kind = Control::Kind;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0) {
                return std::nullopt;
            }
            return ControlChange{{Kind::key, event.key.keysym.scancode}, event.type == SDL_KEYDOWN};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return ControlChange{{Kind::mouse_button, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN};
        case SDL_MOUSEWHEEL:
            return ControlChange{{Kind::wheel, std::clamp(event.wheel.y, -1, 1)}, true};
        case SDL_MOUSEMOTION:
            return MouseMotion{static_cast<double>(event.motion.xrel), static_cast<double>(event.motion.yrel)};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return ControlChange{{Kind::pad_button, event.cbutton.button},
                                 event.type == SDL_CONTROLLERBUTTONDOWN,
                                 event.cbutton.which};
        case SDL_CONTROLLERAXISMOTION:
            return PadTilt{event.caxis.which, static_cast<PadAxis>(event.caxis.axis),
                           static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX};
        case SDL_CONTROLLERDEVICEADDED:
            return PadPlugged{SDL_JoystickGetDeviceInstanceID(event.cdevice.which), true};
        case SDL_CONTROLLERDEVICEREMOVED:
            return PadPlugged{event.cdevice.which, false};
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_GAINED &&
                event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) {
                return std::nullopt;
            }
            return FocusChange{event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED};
        default:
            return std::nullopt;
    }
}

std::string sdl_key_label(int code) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
}

}  // namespace breakwater
