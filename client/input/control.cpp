#include "client/input/control.h"

#include <array>
#include <map>
#include <utility>

#include "client/input/key_names.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

using Kind = Control::Kind;

struct NamedControl {
    Control control;
    std::string_view name;
};

constexpr auto named_controls = std::to_array<NamedControl>({
    {{Kind::mouse_button, 1}, "Mouse Left"},
    {{Kind::mouse_button, 2}, "Mouse Middle"},
    {{Kind::mouse_button, 3}, "Mouse Right"},
    {{Kind::mouse_button, 4}, "Mouse 4"},
    {{Kind::mouse_button, 5}, "Mouse 5"},
    {{Kind::wheel, 1}, "Wheel Up"},
    {{Kind::wheel, -1}, "Wheel Down"},
    {pad_control(PadButton::a), "Pad A"},
    {pad_control(PadButton::b), "Pad B"},
    {pad_control(PadButton::x), "Pad X"},
    {pad_control(PadButton::y), "Pad Y"},
    {pad_control(PadButton::back), "Pad Back"},
    {pad_control(PadButton::start), "Pad Start"},
    {pad_control(PadButton::left_stick), "Pad L3"},
    {pad_control(PadButton::right_stick), "Pad R3"},
    {pad_control(PadButton::left_shoulder), "Pad LB"},
    {pad_control(PadButton::right_shoulder), "Pad RB"},
    {pad_control(PadButton::up), "Pad Up"},
    {pad_control(PadButton::down), "Pad Down"},
    {pad_control(PadButton::left), "Pad Left"},
    {pad_control(PadButton::right), "Pad Right"},
    {{Kind::pad_trigger, static_cast<int>(PadAxis::left_trigger)}, "Pad LT"},
    {{Kind::pad_trigger, static_cast<int>(PadAxis::right_trigger)}, "Pad RT"},
});

std::string listed_name(Control control) {
    for (const NamedControl& named : named_controls) {
        if (named.control == control) {
            return std::string(named.name);
        }
    }
    return "";
}

std::string chord_name(int code) {
    const Control button{Kind::pad_button, code};
    const std::string name = listed_name(button);
    const bool can_chord =
        !name.empty() && button != pad_control(PadButton::back) && button != pad_control(PadButton::start);
    return can_chord ? "Pad Back+" + name.substr(name.find(' ') + 1) : "";
}

std::string without_case_or_spaces(std::string_view name) {
    std::string joined;
    for (const std::string_view word : split_words(name)) {
        joined += lower_case(word);
    }
    return joined;
}

std::map<std::string, Control> index_controls() {
    std::map<std::string, Control> index;
    const auto add = [&](Control control) {
        if (const std::string name = control_name(control); !name.empty()) {
            index.emplace(without_case_or_spaces(name), control);
        }
    };
    for (const NamedControl& named : named_controls) {
        add(named.control);
        if (named.control.kind == Kind::pad_button) {
            add({Kind::pad_chord, named.control.code});
        }
    }
    for (int code = 1; code < key_code_end; ++code) {
        add({Kind::key, code});
    }
    return index;
}

std::function<std::string(int)>& keyboard_layout() {
    static std::function<std::string(int)> label_of;
    return label_of;
}

}  // namespace

std::string control_name(Control control) {
    if (control.kind == Kind::key) {
        return control.code > 0 && control.code < key_code_end ? key_name(control.code) : "";
    }
    return control.kind == Kind::pad_chord ? chord_name(control.code) : listed_name(control);
}

std::optional<Control> control_named(std::string_view name) {
    static const std::map<std::string, Control> index = index_controls();
    const auto found = index.find(without_case_or_spaces(name));
    return found != index.end() ? std::optional(found->second) : std::nullopt;
}

std::string control_label(Control control) {
    const std::string label = control.kind == Kind::key && keyboard_layout() ? keyboard_layout()(control.code) : "";
    return label.empty() ? control_name(control) : label;
}

void set_keyboard_layout(std::function<std::string(int code)> label_of) {
    keyboard_layout() = std::move(label_of);
}

}  // namespace breakwater
