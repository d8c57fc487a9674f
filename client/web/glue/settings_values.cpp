#include "client/web/glue/settings_values.h"

#include <algorithm>

#include "client/render/palette.h"
#include "shared/net/roster.h"
#include "shared/text/text.h"

namespace breakwater::web {
namespace {

/// Lists the settings once, for a visitor that shows them and for one that changes them.
void visit_settings(auto& preferences, auto& switches, auto&& visitor) {
    visitor.text("name", preferences.name);
    visitor.choice("colour", preferences.colour);
    visitor.number("sensitivity", preferences.input.sensitivity, sensitivity_range);
    visitor.number("padSensitivity", preferences.input.pad_sensitivity, sensitivity_range);
    visitor.flag("invert", preferences.input.invert);
    visitor.flag("oneKeySpecials", preferences.input.one_key_specials);
    visitor.flag("showHint", preferences.show_hint);
    visitor.number("fieldOfView", preferences.field_of_view, field_of_view_range);
    visitor.number("volume", preferences.volume, volume_range);
    visitor.choice("quality", preferences.quality);
    visitor.choice("inputDelay", preferences.input_delay);
    visitor.number("latency", switches.link.latency_ms, {0, 500});
    visitor.number("jitter", switches.link.jitter_ms, {0, 100});
    visitor.number("loss", switches.link.loss, {0, 0.5});
    visitor.flag("prediction", switches.prediction);
    visitor.flag("netGraph", switches.net_graph);
    visitor.flag("ghost", switches.ghost);
    visitor.flag("hitboxes", switches.hitboxes);
}

// Each choice is a place among its options, of which the first leaves it to the game.

std::vector<std::string> options_of(int /*colour*/) {
    std::vector<std::string> names{"auto"};
    for (const NamedColour& colour : suit_colours) {
        names.emplace_back(colour.name);
    }
    return names;
}

std::vector<std::string> options_of(std::optional<Quality> /*quality*/) {
    return quality_names();
}

std::vector<std::string> options_of(InputDelay /*delay*/) {
    std::vector<std::string> names{input_delay_name(std::nullopt)};
    for (int ticks = 0; ticks <= max_input_delay; ++ticks) {
        names.push_back(input_delay_name(ticks));
    }
    return names;
}

int place_of(int colour) {
    return colour;
}

template <class Option>
int place_of(std::optional<Option> option) {
    return option ? static_cast<int>(*option) + 1 : 0;
}

void choose(int& colour, int place) {
    colour = place;
}

template <class Option>
void choose(std::optional<Option>& option, int place) {
    option = place > 0 ? std::optional(static_cast<Option>(place - 1)) : std::nullopt;
}

struct Showing {
    Value fields = Value::object();

    Value add(const char* name, const auto& value) {
        Value field = Value::object();
        field.set("value", value);
        fields.set(name, field);
        return field;
    }

    void text(const char* name, const std::string& text) { add(name, text); }
    void flag(const char* name, bool flag) { add(name, flag); }

    void number(const char* name, double number, PreferenceRange range) {
        Value field = add(name, number);
        field.set("lowest", range.lowest);
        field.set("highest", range.highest);
    }

    void choice(const char* name, const auto& chosen) {
        add(name, place_of(chosen)).set("options", Value::array(options_of(chosen)));
    }
};

struct Changing {
    const std::string& wanted;
    const Value& value;

    void text(const char* name, std::string& text) const {
        text = name == wanted ? printable(trimmed(value.as<std::string>()), max_name_bytes) : text;
    }

    void flag(const char* name, bool& flag) const { flag = name == wanted ? value.isTrue() : flag; }

    template <class Number>
    void number(const char* name, Number& number, PreferenceRange range) const {
        if (name == wanted) {
            number = static_cast<Number>(std::clamp(value.as<double>(), range.lowest, range.highest));
        }
    }

    void choice(const char* name, auto& chosen) const {
        if (name == wanted) {
            choose(chosen, std::clamp(value.as<int>(), 0, static_cast<int>(options_of(chosen).size()) - 1));
        }
    }
};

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
    Showing showing;
    visit_settings(preferences, switches, showing);
    Value keys = Value::array();
    for (int player = 0; player < max_local_players; ++player) {
        keys.set(player,
                 key_rows(preferences.input.bindings.at(player), player == 0 ? action_count : player_action_count));
    }
    Value settings = Value::object();
    settings.set("fields", showing.fields);
    settings.set("keys", keys);
    settings.set("text", to_toml(preferences));
    return settings;
}

void change_setting(Preferences& preferences, Switches& switches, const std::string& name, const Value& value) {
    visit_settings(preferences, switches, Changing{name, value});
}

}  // namespace breakwater::web
