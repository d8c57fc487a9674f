// The pages that change the preferences.
#include <fmt/core.h>

#include <algorithm>

#include "client/render/palette.h"
#include "client/ui/menu.h"
#include "client/ui/side_cards.h"
#include "shared/math/whole_numbers.h"
#include "shared/text/text.h"

namespace breakwater::ui {
namespace {

void option_row(Form& page, std::string_view label, auto& setting) {
    const std::vector<std::string> names = options_of(setting);
    const int place = place_among_options(setting);
    choose_option(setting, wrapped(place + page.stepper(label, names[place]), static_cast<int>(names.size())));
}

constexpr float settings_page_width = 440;
constexpr float controls_page_width = 600;

/// Such as "No key for: Left." Empty if each action that plays the game has one.
std::string missing_keys(const Bindings& bindings) {
    std::vector<std::string> labels;
    for (int index = 0; index < static_cast<int>(Action::number_1); ++index) {
        if (const auto action = static_cast<Action>(index); !bindings.is_bound(action)) {
            labels.emplace_back(action_label(action));
        }
    }
    return labels.empty() ? "" : "No key for: " + comma_separated(labels) + ".";
}

}  // namespace

void Menu::settings_page(const UiModel& model) {
    Preferences& preferences = *preferences_;
    InputSettings& input = preferences.input;
    // The settings file allows more, but a slider with that range would be too coarse.
    constexpr PreferenceRange usual_sensitivity{sensitivity_range.lowest, 4};
    Form page = form("Settings", settings_page_width);
    link(page, "Controls", &Menu::controls_page, "keys and buttons");
    page.field("Name", preferences.name, max_name_bytes);
    colour_row(page);
    page.toggle("Each special move on one key", input.one_key_specials);
    page.slider("Mouse speed", input.sensitivity, usual_sensitivity, 0.05,
                fmt::format("{:.2f}", input.sensitivity));
    page.slider("Stick speed", input.pad_sensitivity, usual_sensitivity, 0.05,
                fmt::format("{:.2f}", input.pad_sensitivity));
    page.toggle("Invert looking up and down", input.invert);
    option_row(page, "Input delay, in frames", preferences.input_delay);
    page.slider("Volume", preferences.volume, volume_range, 0.05, fmt::format("{:.0f}%", preferences.volume * 100));
    picture_rows(page);
    page.toggle("Show the keys once more", preferences.show_hint);
    back_button(page);
    page.note("Your key: " + model.own_key);
    page.note(model.key_warning, warm);
    page.note(notice_, warm);
    SideCards(settings_page_width).notice(missing_keys(input.bindings[0]));
}

void Menu::colour_row(Form& page) {
    std::array<Colour, colour_count> colours{};
    std::ranges::transform(suit_colours, colours.begin(), hud::from_palette, &NamedColour::rgb);
    const int chosen = preferences_->colour;
    page.swatches(fmt::format("Colour: {}", chosen == 0 ? "any" : lower_case(suit_colours.at(chosen - 1).name)),
                  colours, preferences_->colour);
}

void Menu::picture_rows(Form& page) {
    Preferences& preferences = *preferences_;
    page.slider("Field of view", preferences.field_of_view, field_of_view_range, 5,
                fmt::format("{:.0f}°", preferences.field_of_view));
    option_row(page, "Quality", preferences.quality);
    page.toggle("Fullscreen", preferences.fullscreen);
    page.toggle("Vsync", preferences.vsync);
    page.slider("Frame cap", preferences.frame_cap, {0, 360}, 30,
                preferences.frame_cap == 0 ? "none" : std::to_string(preferences.frame_cap));
}

void Menu::controls_page(const UiModel& /*model*/) {
    Form page = form(capturing_ ? "Esc cancels, Backspace clears" : "Controls", controls_page_width);
    if (page.stepper("Player", bindings_player_ == 0 ? "first" : "second, in the 2D game") != 0) {
        bindings_player_ = 1 - bindings_player_;
    }
    for (int action = 0; action < (bindings_player_ == 0 ? action_count : player_action_count); ++action) {
        binding_row(page, static_cast<Action>(action));
    }
    page.gap();
    if (page.button("Restore the defaults")) {
        preferences_->input.bindings[bindings_player_] = InputSettings{}.bindings[bindings_player_];
        binding_notice_.clear();
    }
    back_button(page);
    SideCards cards(controls_page_width);
    cards.notice(binding_notice_);
    cards.notice(missing_keys(preferences_->input.bindings[bindings_player_]));
}

void Menu::binding_row(Form& page, Action action) {
    std::array<std::string, Bindings::slot_count> labels;
    for (int slot = 0; slot < Bindings::slot_count; ++slot) {
        const bool waits = capturing_ && capturing_->action == action && capturing_->slot == slot;
        labels[slot] = waits ? "press one..."
                             : control_label(preferences_->input.bindings[bindings_player_].control(action, slot));
    }
    if (const std::optional<int> slot = page.cells(action_label(action), labels)) {
        capturing_ = {action, *slot};
    }
}

void Menu::capture_binding(BindingSlot target, Control control) {
    Bindings& bindings = preferences_->input.bindings[bindings_player_];
    binding_notice_.clear();
    if (control == control_named("Backspace")) {
        bindings.bind(target.action, target.slot, {});
    } else if (!opens_menu(control)) {
        // A gamepad button goes to the gamepad slot, and a key to a key slot, whichever slot the player chose.
        const int key_slot = target.slot == Bindings::pad_slot ? 0 : target.slot;
        binding_notice_ =
            rebind(bindings, target.action, control.is_on_pad() ? Bindings::pad_slot : key_slot, control);
    }
    capturing_.reset();
}

}  // namespace breakwater::ui
