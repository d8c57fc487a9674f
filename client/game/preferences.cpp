#include "client/game/preferences.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "shared/net/match_status.h"
#include "shared/settings/toml_file.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr int preferences_version = 2;
constexpr std::array<const char*, max_local_players> binding_tables{"bindings", "second_player_bindings"};

/// The only list of the file's simple keys. Calls `visit(key, fields, limits...)` for each, where `fields` is a
/// tuple of references to that key's field in each of `all`.
template <class Visit, class... AnyPreferences>
void for_each_preference(Visit&& visit, AnyPreferences&... all) {
    visit("name", std::tie(all.name...), max_name_bytes);
    visit("colour", std::tie(all.colour...), 0, colour_count);
    visit("last_address", std::tie(all.last_address...), max_address_bytes);
    visit("show_hint", std::tie(all.show_hint...));
    visit("sensitivity", std::tie(all.input.sensitivity...), sensitivity_range);
    visit("pad_sensitivity", std::tie(all.input.pad_sensitivity...), sensitivity_range);
    visit("invert", std::tie(all.input.invert...));
    visit("one_key_specials", std::tie(all.input.one_key_specials...));
    visit("input_delay", std::tie(all.input_delay...));
    visit("field_of_view", std::tie(all.field_of_view...), field_of_view_range);
    visit("volume", std::tie(all.volume...), volume_range);
    visit("quality", std::tie(all.quality...));
    visit("fullscreen", std::tie(all.fullscreen...));
    visit("vsync", std::tie(all.vsync...));
    visit("frame_cap", std::tie(all.frame_cap...), 0, max_frame_cap);
    visit("width", std::tie(all.width...), min_window_width, max_window_side);
    visit("height", std::tie(all.height...), min_window_height, max_window_side);
}

void read_preference(const TomlValue& value, bool& flag) {
    flag = value.flag();
}

void read_preference(const TomlValue& value, float& number, PreferenceRange range) {
    number = static_cast<float>(value.number(range.lowest, range.highest));
}

void read_preference(const TomlValue& value, int& number, int lowest, int highest) {
    number = static_cast<int>(value.whole_number(lowest, highest));
}

void read_preference(const TomlValue& value, std::optional<Quality>& quality) {
    choose_option(quality, static_cast<int>(value.choice(options_of(quality))));
}

void read_preference(const TomlValue& value, InputDelay& delay) {
    delay = read_input_delay(value);
}

void read_preference(const TomlValue& value, std::string& text, std::size_t max_bytes) {
    text = printable(trimmed(value.text()));
    if (text.size() > max_bytes) {
        value.fail(fmt::format("{} is {} bytes long, and may be {} at most", value.path(), text.size(), max_bytes));
    }
}

std::string spelt(const std::string& text) {
    return toml_string(text);
}

std::string spelt(std::optional<Quality> quality) {
    return toml_string(options_of(quality)[place_among_options(quality)]);
}

std::string spelt(InputDelay delay) {
    return delay ? input_delay_name(delay) : toml_string(input_delay_name(delay));
}

std::string spelt(auto figure) {
    return fmt::format("{}", figure);
}

std::vector<std::string> action_names(int player) {
    std::vector<std::string> names(player == 0 ? action_count : player_action_count);
    for (std::size_t action = 0; action < names.size(); ++action) {
        names[action] = action_name(static_cast<Action>(action));
    }
    return names;
}

/// `listed` holds what the file has bound so far. The file may override a default, but may not bind a control
/// twice.
void read_binding(const TomlValue& value, Action action, Bindings& bindings, Bindings& listed) {
    const std::optional<Control> control = control_named(value.text());
    if (!control) {
        value.fail(
            fmt::format("{} is no key or button: write a name such as 'W', 'Left Shift', 'Mouse Left', "
                        "'Wheel Up' or 'Pad A'",
                        in_quotes(value.text())));
    }
    if (const std::optional<Action> other = listed.action_of(*control)) {
        value.fail(fmt::format("{} is already bound to {}", in_quotes(value.text()), action_name(*other)));
    }
    if (!bindings.add(action, *control)) {
        value.fail(
            fmt::format("{} takes two keys or mouse buttons and one gamepad button at most", action_name(action)));
    }
    listed.add(action, *control);
}

/// Applies the table to `bindings`, and returns only the bindings that the table lists.
Bindings read_bindings(const TomlValue& table, int player, Bindings& bindings) {
    const std::vector<std::string> names = action_names(player);
    table.allow_only(names);
    Bindings listed;
    for (const TomlValue& entry : table.table()) {
        const auto action = static_cast<Action>(std::ranges::find(names, entry.key()) - names.begin());
        bindings.clear(action);
        for (const TomlValue& value : entry.one_or_more()) {
            read_binding(value, action, bindings, listed);
        }
    }
    return listed;
}

/// In version 1, two gamepad buttons defaulted to actions that are now on chords. Its files may rely on that, so
/// swap them back.
void restore_first_pad_layout(InputSettings& input) {
    const auto exchange = [](Bindings& bindings, Action first, Action second) {
        const Control of_first = bindings.control(first, Bindings::pad_slot);
        bindings.bind(first, Bindings::pad_slot, bindings.control(second, Bindings::pad_slot));
        bindings.bind(second, Bindings::pad_slot, of_first);
    };
    exchange(input.bindings[0], Action::crate, Action::block);
    exchange(input.bindings[1], Action::crate, Action::block);
    exchange(input.bindings[0], Action::view, Action::grab);
    input.bindings[1].bind(Action::grab, Bindings::pad_slot,
                           input.bindings[0].control(Action::grab, Bindings::pad_slot));
}

/// On a shared keyboard, a key that both players bind goes to the second. So drop the second's defaults for actions
/// newer than version 1 where they would take a key from the first.
void yield_new_defaults(InputSettings& input, const Bindings& listed_for_second) {
    Bindings& second = input.bindings[1];
    for (int index = static_cast<int>(Action::block); index < player_action_count; ++index) {
        const auto action = static_cast<Action>(index);
        for (const int slot : {1, 0}) {
            const Control key = second.control(action, slot);
            if (input.bindings[0].action_of(key) && !listed_for_second.action_of(key)) {
                second.bind(action, slot, {});
            }
        }
    }
}

void read_all_bindings(const TomlValue& file, InputSettings& input) {
    const auto version = file.find("version");
    if (!version || version->whole_number(1, preferences_version) == 1) {
        restore_first_pad_layout(input);
    }
    std::array<Bindings, max_local_players> listed;
    for (int player = 0; player < max_local_players; ++player) {
        if (const auto table = file.find(binding_tables[player])) {
            listed[player] = read_bindings(*table, player, input.bindings[player]);
        }
    }
    yield_new_defaults(input, listed[1]);
}

std::string controls_text(const Bindings& bindings, Action action) {
    std::vector<std::string> names;
    for (int slot = 0; slot < Bindings::slot_count; ++slot) {
        if (const Control control = bindings.control(action, slot); control.is_set()) {
            names.push_back(toml_string(control_name(control)));
        }
    }
    return comma_separated(names);
}

}  // namespace

std::vector<std::string> options_of(std::optional<Quality> /*quality*/) {
    return {"auto", "low", "medium", "high"};
}

std::vector<std::string> options_of(InputDelay /*delay*/) {
    std::vector<std::string> names{input_delay_name(std::nullopt)};
    for (int ticks = 0; ticks <= max_input_delay; ++ticks) {
        names.push_back(input_delay_name(ticks));
    }
    return names;
}

Preferences parse_preferences(std::string_view bytes, std::string_view file_name, const Preferences& defaults) {
    const TomlValue file = parse_toml(bytes, file_name);
    file.check_version(preferences_version);
    Preferences preferences = defaults;
    std::vector<std::string> keys{"version", binding_tables[0], binding_tables[1]};
    const auto read = [&](const char* key, const auto& place, auto... limits) {
        keys.emplace_back(key);
        if (const auto value = file.find(key)) {
            read_preference(*value, std::get<0>(place), limits...);
        }
    };
    for_each_preference(read, preferences);
    file.allow_only(keys);
    read_all_bindings(file, preferences.input);
    return preferences;
}

Preferences with_changes(Preferences stored, const Preferences& before, const Preferences& after) {
    const auto carry = [](const char* /*key*/, const auto& places, auto...) {
        if (const auto& [kept, old_value, new_value] = places; old_value != new_value) {
            kept = new_value;
        }
    };
    for_each_preference(carry, stored, before, after);
    // Copy a player's bindings as a whole, as merging them could give one key two actions.
    for (int player = 0; player < max_local_players; ++player) {
        carry("",
              std::tie(stored.input.bindings[player], before.input.bindings[player], after.input.bindings[player]));
    }
    return stored;
}

std::string to_toml(const Preferences& preferences) {
    std::string text = fmt::format(
        "# Breakwater rewrites this file when a setting changes in its menu.\n"
        "version = {}\n",
        preferences_version);
    const auto write = [&](const char* key, const auto& place, auto...) {
        text += fmt::format("{} = {}\n", key, spelt(std::get<0>(place)));
    };
    for_each_preference(write, preferences);
    for (int player = 0; player < max_local_players; ++player) {
        text += fmt::format("\n[{}]\n", binding_tables[player]);
        int action = 0;
        for (const std::string& name : action_names(player)) {
            text += fmt::format("{} = [{}]\n", name,
                                controls_text(preferences.input.bindings[player], static_cast<Action>(action++)));
        }
    }
    return text;
}

}  // namespace breakwater
