#include "client/input/control.h"

#include <array>
#include <map>
#include <utility>

#include "client/input/key_names.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

using Kind = Control::Kind;

/// A kind's names are in the order of its codes, from `first_code`. A code with an empty name cannot be bound.
struct KindNames {
    Kind kind;
    int first_code;
    std::array<std::string_view, 15> names;
};

constexpr auto kind_names = std::to_array<KindNames>({
    {Kind::mouse_button, 1, {"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"}},
    {Kind::wheel, -1, {"Wheel Down", "", "Wheel Up"}},
    {Kind::pad_button,
     0,
     {"Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "", "Pad Start", "Pad L3", "Pad R3", "Pad LB", "Pad RB",
      "Pad Up", "Pad Down", "Pad Left", "Pad Right"}},
    {Kind::pad_trigger, static_cast<int>(PadAxis::left_trigger), {"Pad LT", "Pad RT"}},
});

std::string listed_name(Control control) {
    for (const auto& [kind, first_code, names] : kind_names) {
        if (control.kind == kind && control.code >= first_code && control.code < first_code + std::ssize(names)) {
            return std::string(names[control.code - first_code]);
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
    for (const Kind kind :
         {Kind::mouse_button, Kind::wheel, Kind::pad_button, Kind::pad_trigger, Kind::pad_chord, Kind::key}) {
        for (Control control{kind, -1}; control.code < key_code_end; ++control.code) {
            if (const std::string name = control_name(control); !name.empty()) {
                index.emplace(without_case_or_spaces(name), control);
            }
        }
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
