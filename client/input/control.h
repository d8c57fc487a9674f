#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

union SDL_Event;

namespace breakwater {

/// Anything that can be pressed. A key is known by its place on the keyboard, so bindings suit every layout.
struct Control {
    enum class Kind : std::uint8_t { none, key, mouse_button, wheel, pad_button, pad_trigger };

    Kind kind = Kind::none;
    int code = 0;  ///< SDL's scancode, button or axis. The wheel is 1 for up and -1 for down.

    auto operator<=>(const Control&) const = default;

    [[nodiscard]] bool is_set() const { return kind != Kind::none; }
    [[nodiscard]] bool is_on_pad() const { return kind == Kind::pad_button || kind == Kind::pad_trigger; }
};

/// How the settings file spells a control, such as "W", "Mouse Left" or "Pad A". Keys have their US names.
std::string control_name(Control control);

/// Ignores letter case and spacing.
std::optional<Control> control_named(std::string_view name);

/// What is printed on the control, in the keyboard layout that is now in use.
std::string control_label(Control control);

constexpr int no_device = -1;

struct ControlChange {
    Control control;
    bool down = false;       ///< The wheel only goes down. A trigger repeats its state as it moves.
    int device = no_device;  ///< SDL's instance id, for a gamepad.
};

/// The press or release that an event reports, if any. A key's auto-repeat is neither.
std::optional<ControlChange> control_change(const SDL_Event& event);

}  // namespace breakwater
