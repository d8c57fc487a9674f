#include "client/input/input_event.h"

#include <array>
#include <string_view>

namespace breakwater {
namespace {

/// A trigger keeps its state between these two thresholds, so that a resting finger does not press it repeatedly.
constexpr float trigger_down_above = 0.4F;
constexpr float trigger_up_below = 0.25F;

struct MenuBinding {
    MenuKey meaning;
    std::string_view key;
    PadButton button;
};

constexpr auto menu_bindings = std::to_array<MenuBinding>({
    {MenuKey::up, "Up", PadButton::up},
    {MenuKey::down, "Down", PadButton::down},
    {MenuKey::left, "Left", PadButton::left},
    {MenuKey::right, "Right", PadButton::right},
    {MenuKey::accept, "Return", PadButton::a},
    {MenuKey::accept, "Keypad Enter", PadButton::a},
    {MenuKey::back, "Escape", PadButton::b},
    {MenuKey::back, "Escape", PadButton::start},
});

std::optional<ControlChange> any_change(const InputEvent& event) {
    if (const auto* change = std::get_if<ControlChange>(&event)) {
        return *change;
    }
    const auto* tilt = std::get_if<PadTilt>(&event);
    if (tilt == nullptr || (tilt->value >= trigger_up_below && tilt->value <= trigger_down_above)) {
        return std::nullopt;
    }
    return ControlChange{
        {Control::Kind::pad_trigger, static_cast<int>(tilt->axis)}, tilt->value > trigger_down_above, tilt->device};
}

}  // namespace

std::optional<ControlChange> control_change(const InputEvent& event) {
    // Ignore a control with no name, such as a stick or a ninth mouse button, as it could not be saved as a
    // binding.
    const std::optional<ControlChange> change = any_change(event);
    return change && !control_name(change->control).empty() ? change : std::nullopt;
}

MenuKey menu_key_of(Control control) {
    for (const MenuBinding& binding : menu_bindings) {
        if (control == control_named(binding.key) || control == pad_control(binding.button)) {
            return binding.meaning;
        }
    }
    return MenuKey::none;
}

bool opens_menu(Control control) {
    return control == control_named("Escape") || control == pad_control(PadButton::start);
}

}  // namespace breakwater
