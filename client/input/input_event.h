// What a shell reports of the keyboard, the mouse and the gamepads.
#pragma once

#include <optional>
#include <variant>

#include "client/input/control.h"

namespace breakwater {

constexpr int no_device = -1;

/// A press or a release. A key's auto-repeat is neither.
struct ControlChange {
    Control control;
    bool down = false;       ///< Always true for the wheel, which has no release.
    int device = no_device;  ///< For a gamepad: any number from 0 that no other gamepad has.
};

/// In the mouse's own counts.
struct MouseMotion {
    double right = 0;
    double down = 0;
};

struct PadTilt {
    int device = no_device;
    PadAxis axis = PadAxis::left_x;
    float value = 0;  ///< From -1 to 1 for a stick, with right and down positive. From 0 to 1 for a trigger.
};

struct PadPlugged {
    int device = no_device;
    bool is_present = true;
};

struct FocusChange {
    bool is_gained = true;
};

using InputEvent = std::variant<ControlChange, MouseMotion, PadTilt, PadPlugged, FocusChange>;

/// The press or release of something that can be bound, if the event is one. A trigger repeats its state as it
/// moves.
std::optional<ControlChange> control_change(const InputEvent& event);

enum class MenuKey : std::uint8_t { none, up, down, left, right, accept, back };

/// What a control means in a menu. These cannot be rebound, so that nobody locks themselves out.
MenuKey menu_key_of(Control control);

/// Whether it is Escape or a gamepad's Start.
bool opens_menu(Control control);

}  // namespace breakwater
