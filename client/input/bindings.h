#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/input/control.h"

namespace breakwater {

/// The order matters. Actions before `ready` control the body, and those from `ready` up to `chat` take part in the
/// match. The rest work the interface, and only the first player has them.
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
    block,
    grab,  ///< The throw.
    /// The number actions vote in a poll, and enter special moves if InputSettings::one_key_specials is on.
    number_1,
    number_2,
    number_3,
    number_4,
    number_5,
    number_6,
    ready,
    choose,  ///< The other team in a warm-up, or the next option of a poll or of the mode's choice.
    restart,
    chat,
    team_chat,
    scoreboard,
    view,
    moves,
    net_graph,
    screenshot,
};
constexpr int game_action_count = static_cast<int>(Action::ready);
constexpr int player_action_count = static_cast<int>(Action::chat);
constexpr int action_count = static_cast<int>(Action::screenshot) + 1;

constexpr int number_action_count = static_cast<int>(Action::number_6) - static_cast<int>(Action::number_1) + 1;

constexpr Action number_action(int index) {
    return static_cast<Action>(static_cast<int>(Action::number_1) + index);
}

/// 0 for `number_1`, and so on. Nothing for any other action.
std::optional<int> number_index(Action action);

/// The action's key in the settings file.
std::string_view action_name(Action action);
std::string_view action_label(Action action);

/// Which controls do what, for one player. No control does two things.
class Bindings {
public:
    /// An action has two slots for the keyboard or mouse, and then one for a gamepad.
    static constexpr int slot_count = 3;
    static constexpr int pad_slot = 2;

    static Bindings for_first_player();

    /// Defaults on the right half of a shared keyboard.
    static Bindings for_second_player();

    bool operator==(const Bindings&) const = default;

    [[nodiscard]] Control control(Action action, int slot) const;
    [[nodiscard]] std::optional<Action> action_of(Control control) const;

    /// The label of the action's first control on that kind of device, or else on the other. Empty if it has none.
    [[nodiscard]] std::string label(Action action, bool on_pad = false) const;

    /// Whether the action has a control on that kind of device.
    [[nodiscard]] bool is_bound(Action action, bool on_pad = false) const;

    /// Binds the control, and removes it from any other action. Control{} clears the slot.
    void bind(Action action, int slot, Control control);

    /// Binds the first free slot that suits the control. Returns false if there is none.
    bool add(Action action, Control control);

    void clear(Action action);

    /// Orders each action's keys before its mouse buttons, so that hints for a shared keyboard name keys.
    void prefer_keys();

private:
    std::array<std::array<Control, slot_count>, action_count> controls_{};
};

/// Binds as Bindings::bind() does. Returns what to tell the player, if that took the control from another action.
std::string rebind(Bindings& bindings, Action action, int slot, Control control);

}  // namespace breakwater
