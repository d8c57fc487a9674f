#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/input/control.h"

namespace breakwater {

/// Those before `chat` play the game. The rest work the interface, and belong to the first player alone.
enum class Action : std::uint8_t {
    forward,
    back,
    left,
    right,
    jump,
    crouch,
    x,
    y,
    a,
    b,
    use,
    crate,
    chat,
    scoreboard,
    view,
    moves,
    net_graph,
    screenshot,
};
constexpr int game_action_count = static_cast<int>(Action::chat);
constexpr int action_count = static_cast<int>(Action::screenshot) + 1;

/// Its key in the settings file.
std::string_view action_name(Action action);
std::string_view action_label(Action action);

/// Which controls do what, for one player. No control does two things.
class Bindings {
public:
    /// An action has two slots for the keyboard or mouse, and then one for a gamepad.
    static constexpr int slot_count = 3;
    static constexpr int pad_slot = 2;

    static Bindings for_first_player();

    /// The right of a shared keyboard.
    static Bindings for_second_player();

    bool operator==(const Bindings&) const = default;

    [[nodiscard]] Control control(Action action, int slot) const;
    [[nodiscard]] std::optional<Action> action_of(Control control) const;

    /// The label of the action's first control on that kind of device, for hints.
    [[nodiscard]] std::string label(Action action, bool on_pad = false) const;

    /// Takes the control from wherever it was bound. Control{} clears the slot.
    void bind(Action action, int slot, Control control);

    /// Binds the first free slot that suits the control. Returns false if there is none.
    bool add(Action action, Control control);

    void clear(Action action);

    /// Puts keys before the mouse, as the hints for a shared keyboard want them.
    void prefer_keys();

private:
    std::array<std::array<Control, slot_count>, action_count> controls_{};
};

}  // namespace breakwater
