#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace breakwater {

/// Anything that can be pressed. A key is known by its place on the keyboard, so bindings suit every layout.
struct Control {
    /// A `pad_chord` is a gamepad button pressed while the Back button is held.
    enum class Kind : std::uint8_t { none, key, mouse_button, wheel, pad_button, pad_trigger, pad_chord };

    Kind kind = Kind::none;
    /// A key's USB usage number, a mouse button from 1 (left, middle, right), a PadButton or a PadAxis. The wheel
    /// is 1 for up and -1 for down.
    int code = 0;

    auto operator<=>(const Control&) const = default;

    [[nodiscard]] bool is_set() const { return kind != Kind::none; }
    [[nodiscard]] bool is_on_pad() const { return kind >= Kind::pad_button; }
};

/// Key codes are from 1 to one less than this.
constexpr int key_code_end = 512;

enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    left_stick,
    right_stick,
    left_shoulder,
    right_shoulder,
    up,
    down,
    left,
    right,
};

enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

constexpr Control pad_control(PadButton button) {
    return {Control::Kind::pad_button, static_cast<int>(button)};
}

/// How the settings file spells a control, such as "W", "Mouse Left" or "Pad A". Keys have their US names. Empty
/// for what cannot be bound, such as a ninth mouse button.
std::string control_name(Control control);

/// Ignores letter case and spacing.
std::optional<Control> control_named(std::string_view name);

/// What is printed on the control, in the keyboard layout that is now in use.
std::string control_label(Control control);

/// Tells control_label() what is printed on each key. If `label_of` returns an empty string, the key's US name is
/// used.
void set_keyboard_layout(std::function<std::string(int code)> label_of);

}  // namespace breakwater
