#include "client/input/control.h"

#include <SDL.h>

#include <array>

#include "shared/text/text.h"

namespace breakwater {
namespace {

using Kind = Control::Kind;

struct NamedControl {
    Control control;
    std::string_view name;
};

constexpr auto named_controls = std::to_array<NamedControl>({
    {{Kind::mouse_button, SDL_BUTTON_LEFT}, "Mouse Left"},
    {{Kind::mouse_button, SDL_BUTTON_MIDDLE}, "Mouse Middle"},
    {{Kind::mouse_button, SDL_BUTTON_RIGHT}, "Mouse Right"},
    {{Kind::mouse_button, SDL_BUTTON_X1}, "Mouse 4"},
    {{Kind::mouse_button, SDL_BUTTON_X2}, "Mouse 5"},
    {{Kind::wheel, 1}, "Wheel Up"},
    {{Kind::wheel, -1}, "Wheel Down"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_A}, "Pad A"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_B}, "Pad B"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_X}, "Pad X"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_Y}, "Pad Y"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_BACK}, "Pad Back"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_START}, "Pad Start"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_LEFTSTICK}, "Pad L3"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_RIGHTSTICK}, "Pad R3"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, "Pad LB"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, "Pad RB"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_DPAD_UP}, "Pad Up"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, "Pad Down"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, "Pad Left"},
    {{Kind::pad_button, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, "Pad Right"},
    {{Kind::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT}, "Pad LT"},
    {{Kind::pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}, "Pad RT"},
});

/// A trigger keeps its state between these two, so that a resting finger does not press it again and again.
constexpr int trigger_down_above = SDL_JOYSTICK_AXIS_MAX * 4 / 10;
constexpr int trigger_up_below = SDL_JOYSTICK_AXIS_MAX / 4;

std::string key_name(int code) {
    const auto scancode = static_cast<SDL_Scancode>(code);
    const char* name = SDL_GetScancodeName(scancode);
    // Some keys have no name, and some share one. A failed search would leak SDL's error text on the saving thread.
    return *name != '\0' && SDL_GetScancodeFromName(name) == scancode ? name : "Key " + std::to_string(code);
}

std::string without_case_or_spaces(std::string_view name) {
    std::string joined;
    for (const std::string_view word : split_words(name)) {
        joined += lower_case(word);
    }
    return joined;
}

std::optional<ControlChange> trigger_change(const SDL_ControllerAxisEvent& axis) {
    if (axis.value >= trigger_up_below && axis.value <= trigger_down_above) {
        return std::nullopt;
    }
    return ControlChange{{Kind::pad_trigger, axis.axis}, axis.value > trigger_down_above, axis.which};
}

std::optional<ControlChange> any_change(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat != 0 || event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) {
                return std::nullopt;
            }
            return ControlChange{{Kind::key, event.key.keysym.scancode}, event.type == SDL_KEYDOWN};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            return ControlChange{{Kind::mouse_button, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN};
        case SDL_MOUSEWHEEL:
            return ControlChange{{Kind::wheel, SDL_clamp(event.wheel.y, -1, 1)}, true};
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return ControlChange{{Kind::pad_button, event.cbutton.button},
                                 event.type == SDL_CONTROLLERBUTTONDOWN,
                                 event.cbutton.which};
        case SDL_CONTROLLERAXISMOTION:
            return trigger_change(event.caxis);
        default:
            return std::nullopt;
    }
}

}  // namespace

std::string control_name(Control control) {
    for (const NamedControl& named : named_controls) {
        if (named.control == control) {
            return std::string(named.name);
        }
    }
    return control.kind == Kind::key ? key_name(control.code) : "";
}

std::optional<Control> control_named(std::string_view name) {
    const std::string wanted = without_case_or_spaces(name);
    for (const NamedControl& named : named_controls) {
        if (without_case_or_spaces(named.name) == wanted) {
            return named.control;
        }
    }
    for (int code = SDL_SCANCODE_UNKNOWN + 1; code < SDL_NUM_SCANCODES; ++code) {
        if (without_case_or_spaces(key_name(code)) == wanted) {
            return Control{Kind::key, code};
        }
    }
    return std::nullopt;
}

std::string control_label(Control control) {
    if (control.kind != Kind::key) {
        return control_name(control);
    }
    const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control.code)));
    return label.empty() ? control_name(control) : label;
}

std::optional<ControlChange> control_change(const SDL_Event& event) {
    // What has no name could not be saved as a binding: a stick, a sideways wheel, a ninth mouse button.
    const std::optional<ControlChange> change = any_change(event);
    return change && !control_name(change->control).empty() ? change : std::nullopt;
}

}  // namespace breakwater
