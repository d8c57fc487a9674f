#include "client/input/bindings.h"

#include <algorithm>

namespace breakwater {
namespace {

using KeyNames = std::array<std::string_view, 2>;

struct ActionFacts {
    std::string_view name;
    std::string_view label;
    KeyNames first_player;
    KeyNames second_player;
    std::string_view pad;
};

constexpr std::array<ActionFacts, action_count> action_facts{{
    {"forward", "Forward (2D: jump)", {"W"}, {"Up"}, "Pad Up"},
    {"back", "Back (2D: crouch)", {"S"}, {"Down"}, "Pad Down"},
    {"left", "Left", {"A"}, {"Left"}, "Pad Left"},
    {"right", "Right", {"D"}, {"Right"}, "Pad Right"},
    {"jump", "Jump, swim up", {"Space", "Wheel Down"}, {}, "Pad RT"},
    {"crouch", "Crouch, dive", {"Left Shift", "Left Ctrl"}, {}, "Pad LT"},
    {"x", "Light punch", {"Mouse Left", "F"}, {"K", "Keypad 4"}, "Pad X"},
    {"y", "Heavy punch", {"Mouse Right", "G"}, {"L", "Keypad 5"}, "Pad Y"},
    {"a", "Light kick", {"Q", "V"}, {",", "Keypad 1"}, "Pad A"},
    {"b", "Heavy kick", {"R", "B"}, {".", "Keypad 2"}, "Pad B"},
    {"use", "Take a rail", {"E"}, {"Right Shift"}, "Pad RB"},
    {"crate", "Drop a crate", {"C"}, {"/"}, "Pad Back+LB"},
    {"block", "Block", {"X", "Mouse 4"}, {"J", "Keypad 0"}, "Pad LB"},
    {"throw", "Throw", {"Z", "Mouse Middle"}, {";", "Keypad 6"}, "Pad R3"},
    {"number_1", "Vote 1, special 1", {"1"}, {"7"}, ""},
    {"number_2", "Vote 2, special 2", {"2"}, {"8"}, ""},
    {"number_3", "Vote 3, special 3", {"3"}, {"9"}, ""},
    {"number_4", "Vote 4, special 4", {"4"}, {"0"}, ""},
    {"number_5", "Vote 5, special 5", {"5"}, {"-"}, ""},
    {"number_6", "Vote 6, special 6", {"6"}, {"="}, ""},
    {"ready", "Ready", {"Y"}, {"P"}, "Pad Back+A"},
    {"choose", "Other team, next choice", {"N"}, {"O"}, "Pad Back+X"},
    {"restart", "Restart your run", {"Backspace"}, {"]"}, "Pad Back+Y"},
    {"chat", "Chat", {"T", "Return"}, {}, ""},
    {"team_chat", "Chat to your team", {"U"}, {}, ""},
    {"scoreboard", "Scoreboard", {"Tab"}, {}, "Pad Back"},
    {"view", "Change view", {"F2"}, {}, "Pad Back+R3"},
    {"moves", "Move list", {"F1"}, {}, "Pad L3"},
    {"net_graph", "Net graph", {"F3"}, {}, ""},
    {"screenshot", "Screenshot", {"F12"}, {}, ""},
}};

Bindings default_bindings(KeyNames ActionFacts::* keys, int actions) {
    Bindings bindings;
    for (int index = 0; index < actions; ++index) {
        const ActionFacts& facts = action_facts[index];
        for (const std::string_view name : {(facts.*keys)[0], (facts.*keys)[1], facts.pad}) {
            if (const std::optional<Control> control = control_named(name)) {
                bindings.add(static_cast<Action>(index), *control);
            }
        }
    }
    return bindings;
}

}  // namespace

std::optional<int> number_index(Action action) {
    const int index = static_cast<int>(action) - static_cast<int>(Action::number_1);
    return index >= 0 && index < number_action_count ? std::optional(index) : std::nullopt;
}

std::string_view action_name(Action action) {
    return action_facts[static_cast<int>(action)].name;
}

std::string_view action_label(Action action) {
    return action_facts[static_cast<int>(action)].label;
}

Bindings Bindings::for_first_player() {
    static const Bindings bindings = default_bindings(&ActionFacts::first_player, action_count);
    return bindings;
}

Bindings Bindings::for_second_player() {
    static const Bindings bindings = default_bindings(&ActionFacts::second_player, player_action_count);
    return bindings;
}

Control Bindings::control(Action action, int slot) const {
    return controls_[static_cast<int>(action)][slot];
}

std::optional<Action> Bindings::action_of(Control control) const {
    for (int action = 0; action < action_count && control.is_set(); ++action) {
        if (std::ranges::count(controls_[action], control) != 0) {
            return static_cast<Action>(action);
        }
    }
    return std::nullopt;
}

std::string Bindings::label(Action action, bool on_pad) const {
    for (const int slot : {on_pad ? pad_slot : 0, 0, pad_slot}) {
        if (control(action, slot).is_set()) {
            return control_label(control(action, slot));
        }
    }
    return "";
}

bool Bindings::is_bound(Action action, bool on_pad) const {
    return control(action, on_pad ? pad_slot : 0).is_set();
}

void Bindings::bind(Action action, int slot, Control control) {
    for (auto& slots : controls_) {
        std::ranges::replace(slots, control, Control{});
    }
    auto& slots = controls_[static_cast<int>(action)];
    slots[slot] = control;
    // The settings file cannot store an empty first slot before a full second one, so close such gaps.
    for (auto& keys : controls_) {
        if (!keys[0].is_set()) {
            std::swap(keys[0], keys[1]);
        }
    }
}

bool Bindings::add(Action action, Control control) {
    for (int slot = 0; slot < slot_count; ++slot) {
        if ((slot == pad_slot) == control.is_on_pad() && !this->control(action, slot).is_set()) {
            bind(action, slot, control);
            return true;
        }
    }
    return false;
}

void Bindings::prefer_keys() {
    for (auto& slots : controls_) {
        if (slots[0].kind != Control::Kind::key && slots[1].kind == Control::Kind::key) {
            std::swap(slots[0], slots[1]);
        }
    }
}

void Bindings::clear(Action action) {
    controls_[static_cast<int>(action)] = {};
}

std::string rebind(Bindings& bindings, Action action, int slot, Control control) {
    const std::optional<Action> loser = bindings.action_of(control);
    bindings.bind(action, slot, control);
    if (!loser || loser == action) {
        return "";
    }
    const bool on_pad = control.is_on_pad();
    const std::string left = bindings.is_bound(*loser, on_pad)
                                 ? "still has " + bindings.label(*loser, on_pad)
                                 : std::string("now has no ") + (on_pad ? "button" : "key");
    return control_label(control) + " was taken from \"" + std::string(action_label(*loser)) + "\", which " + left +
           ".";
}

}  // namespace breakwater
