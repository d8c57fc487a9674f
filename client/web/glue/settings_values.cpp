#include "client/web/glue/settings_values.h"

#include <algorithm>

#include "client/render/palette.h"
#include "shared/net/roster.h"
#include "shared/text/text.h"

namespace breakwater::web {
namespace {

std::vector<std::string> colour_options() {
    std::vector<std::string> names{"auto"};
    for (const NamedColour& colour : suit_colours) {
        names.emplace_back(colour.name);
    }
    return names;
}

/// Lists the settings once, for a visitor that shows them and for one that changes them. A number has a range.
void visit_settings(auto& preferences, auto& switches, auto&& visit) {
    visit("name", preferences.name);
    visit("colour", preferences.colour, colour_options());
    visit("sensitivity", preferences.input.sensitivity, sensitivity_range);
    visit("padSensitivity", preferences.input.pad_sensitivity, sensitivity_range);
    visit("invert", preferences.input.invert);
    visit("oneKeySpecials", preferences.input.one_key_specials);
    visit("showHint", preferences.show_hint);
    visit("fieldOfView", preferences.field_of_view, field_of_view_range);
    visit("volume", preferences.volume, volume_range);
    visit("quality", preferences.quality);
    visit("inputDelay", preferences.input_delay);
    visit("latency", switches.link.latency_ms, PreferenceRange{0, 500});
    visit("jitter", switches.link.jitter_ms, PreferenceRange{0, 100});
    visit("loss", switches.link.loss, PreferenceRange{0, 0.5});
    visit("prediction", switches.prediction);
    visit("netGraph", switches.net_graph);
    visit("ghost", switches.ghost);
    visit("hitboxes", switches.hitboxes);
}

// A choice's value is its place among its options, of which the first leaves it to the game.

void show(Value& field, const auto& text_or_flag) {
    field.set("value", text_or_flag);
}

void show(Value& field, double number, PreferenceRange range) {
    field.set("value", number);
    field.set("lowest", range.lowest);
    field.set("highest", range.highest);
}

void show(Value& field, int place, const std::vector<std::string>& options) {
    field.set("value", place);
    field.set("options", Value::array(options));
}

template <class Option>
void show(Value& field, const std::optional<Option>& choice) {
    show(field, place_among_options(choice), options_of(choice));
}

void take(const Value& value, std::string& name) {
    name = printable(trimmed(value.as<std::string>()), max_name_bytes);
}

void take(const Value& value, bool& flag) {
    flag = value.isTrue();
}

template <class Number>
void take(const Value& value, Number& number, PreferenceRange range) {
    number = static_cast<Number>(std::clamp(value.as<double>(), range.lowest, range.highest));
}

void take(const Value& value, int& place, const std::vector<std::string>& options) {
    place = std::clamp(value.as<int>(), 0, static_cast<int>(options.size()) - 1);
}

template <class Option>
void take(const Value& value, std::optional<Option>& choice) {
    choose_option(choice, std::clamp(value.as<int>(), 0, static_cast<int>(options_of(choice).size()) - 1));
}

Value key_rows(const Bindings& bindings, int actions) {
    Value rows = Value::array();
    for (int index = 0; index < actions; ++index) {
        const auto action = static_cast<Action>(index);
        std::vector<std::string> controls;
        for (int slot = 0; slot < Bindings::slot_count; ++slot) {
            controls.push_back(control_label(bindings.control(action, slot)));
        }
        Value row = Value::object();
        row.set("label", std::string(action_label(action)));
        row.set("controls", Value::array(controls));
        rows.set(index, row);
    }
    return rows;
}

}  // namespace

Value settings_value(const Preferences& preferences, const Switches& switches) {
    Value fields = Value::object();
    visit_settings(preferences, switches, [&](const char* name, const auto&... setting) {
        Value field = Value::object();
        show(field, setting...);
        fields.set(name, field);
    });
    Value keys = Value::array();
    for (int player = 0; player < max_local_players; ++player) {
        keys.set(player,
                 key_rows(preferences.input.bindings.at(player), player == 0 ? action_count : player_action_count));
    }
    Value settings = Value::object();
    settings.set("fields", fields);
    settings.set("keys", keys);
    return settings;
}

void change_setting(Preferences& preferences, Switches& switches, const std::string& name, const Value& value) {
    visit_settings(preferences, switches, [&](const char* each, auto&&... setting) {
        if (each == name) {
            take(value, setting...);
        }
    });
}

}  // namespace breakwater::web
