#include "client/web/browser_defaults.h"

#include <algorithm>
#include <array>
#include <utility>

namespace breakwater::web {
namespace {

constexpr std::array browser_controls{"Left Ctrl", "Right Ctrl", "Left Alt", "Right Alt", "Left GUI", "Right GUI",
                                      "F1",        "F3",         "F5",       "F6",        "F7",       "F10",
                                      "F11",       "F12",        "Mouse 4",  "Mouse 5"};

/// Letters where possible, as a Chromebook has no function keys.
constexpr auto replacements = std::to_array<std::pair<Action, const char*>>(
    {{Action::moves, "M"}, {Action::view, "H"}, {Action::net_graph, "I"}, {Action::screenshot, "F2"}});

}  // namespace

bool belongs_to_browser(Control control) {
    return std::ranges::find(browser_controls, control_name(control)) != browser_controls.end();
}

Preferences browser_defaults() {
    Preferences preferences;
    for (Bindings& bindings : preferences.input.bindings) {
        for (int index = 0; index < action_count; ++index) {
            const auto action = static_cast<Action>(index);
            // Clearing a slot moves the later ones up.
            for (int slot = Bindings::slot_count - 1; slot >= 0; --slot) {
                if (belongs_to_browser(bindings.control(action, slot))) {
                    bindings.bind(action, slot, {});
                }
            }
        }
    }
    for (const auto& [action, key] : replacements) {
        preferences.input.bindings.front().bind(action, 0, control_named(key).value());
    }
    return preferences;
}

}  // namespace breakwater::web
