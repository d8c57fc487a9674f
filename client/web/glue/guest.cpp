// The shell of the game, in the worker that ticks. page/game_worker.ts drives it, and page/breakwater.d.ts explains
// each call.
#include <emscripten.h>
#include <emscripten/bind.h>

#include <algorithm>
#include <map>

#include "client/game/game.h"
#include "client/web/browser_defaults.h"
#include "client/web/glue/mark_surface.h"
#include "client/web/glue/page_speaker.h"
#include "client/web/glue/settings_values.h"
#include "client/web/glue/socket_transport.h"
#include "client/web/menu_choices.h"
#include "client/web/scene_coding.h"
#include "client/web/tick_costs.h"
#include "shared/os/log.h"
#include "shared/text/input_error.h"

namespace breakwater::web {
namespace {

/// Gives the defaults if the text cannot be read, and `problem` then says why.
Preferences stored_preferences(const std::string& text, std::string& problem) {
    try {
        return text.empty() ? browser_defaults()
                            : parse_preferences(text, "the stored settings", browser_defaults());
    } catch (const InputError& error) {
        problem = std::string(error.what()) + ". Changes to the settings will not be kept.";
        log_warning(problem);
        return browser_defaults();
    }
}

Control control_of(const Value& control) {
    return {static_cast<Control::Kind>(control["kind"].as<int>()), control["code"].as<int>()};
}

Value choices_value(const GameModel& model) {
    Value choices = Value::array();
    for (const MenuChoice& each : menu_choices(model)) {
        Value choice = Value::object();
        choice.set("label", each.label);
        choice.set("kind", static_cast<int>(each.wish.kind));
        choice.set("value", each.wish.value);
        choices.call<void>("push", choice);
    }
    return choices;
}

class Guest {
public:
    Guest(Value host, const std::string& settings, const std::string& seed)
        : host_(std::move(host)),
          identity_(seed),
          preferences_(stored_preferences(settings, settings_problem_)),
          game_(preferences_, switches_),
          audio_(std::make_unique<PageSpeaker>(host_["speaker"])),
          surface_(host_["marks"]) {}

    void join(const Value& seating) {
        Invitation invitation{.identity = identity_,
                              .name = preferences_.name,
                              .password = seating["password"].as<std::string>(),
                              .spectate = seating["watches"].isTrue()};
        const int players =
            invitation.spectate ? 1 : std::clamp(seating["players"].as<int>(), 1, max_local_players);
        for (int player = 0; player < players; ++player) {
            invitation.links.push_back(std::make_shared<SocketTransport>(host_.call<Value>("makeLink")));
        }
        game_.join(std::move(invitation));
    }

    void leave() { game_.leave(); }

    void press(const Value& control, bool down, int device) {
        handle(ControlChange{control_of(control), down, device});
    }
    void move_mouse(double right, double down) { handle(MouseMotion{right, down}); }
    void tilt(int device, int axis, float value) { handle(PadTilt{device, static_cast<PadAxis>(axis), value}); }
    void plug(int device, bool is_present) { handle(PadPlugged{device, is_present}); }
    void focus(bool is_gained) { handle(FocusChange{is_gained}); }
    void attend(int attention) {
        game_.set_attention(static_cast<Attention>(attention), host_.call<Seconds>("now"));
    }

    void label_key(int code, std::string label) {
        key_labels_[code] = std::move(label);
        set_keyboard_layout([labels = key_labels_](int key) { return labels.contains(key) ? labels.at(key) : ""; });
    }

    void say(std::string text, bool to_team) { game_.ask(request::Say{std::move(text), to_team}); }
    void manage(std::string line) { game_.ask(request::Manage{std::move(line)}); }
    void wish(int kind, std::uint8_t value) { game_.ask(Wish{static_cast<Wish::Kind>(kind), value}); }

    [[nodiscard]] Value settings() const {
        Value settings = settings_value(preferences_, switches_);
        settings.set("ownKey", identity_.fingerprint());
        settings.set("text", to_toml(preferences_));
        settings.set("problem", settings_problem_);
        return settings;
    }

    void change(const std::string& name, const Value& value) {
        change_setting(preferences_, switches_, name, value);
    }

    std::string bind(int player, int action, int slot, const Value& pressed) {
        const Control control = control_of(pressed);
        if (control.is_set() && (control_name(control).empty() || opens_menu(control))) {
            return "";
        }
        return rebind(preferences_.input.bindings.at(player), static_cast<Action>(action), slot, control);
    }

    void reset_keys() { preferences_.input.bindings = browser_defaults().input.bindings; }

    void update(Seconds now) {
        switches_.input_delay = preferences_.input_delay;
        const double started_ms = emscripten_get_now();
        game_.update(now);
        if (game_.stage() == Stage::playing) {
            tick_costs_.add((emscripten_get_now() - started_ms) / 1000, model_->stats->ticks);
        }
        for (const Prompt prompt : game_.take_prompts()) {
            host_.call<void>("prompt", static_cast<int>(prompt));
        }
    }

    double yaw() { return game_.view_angles().yaw; }
    double pitch() { return game_.view_angles().pitch; }

    Value describe(Seconds now) {
        model_ = &game_.describe(now, drawn_);
        std::vector<Event> undrawn = std::move(scene_.events);
        game_.fill(scene_);
        add_undrawn_events(undrawn, scene_.events);
        scene_.events = std::move(undrawn);
        audio_.set_volume(preferences_.volume);
        audio_.play(game_.take_soundtrack());

        Value status = Value::object();
        status.set("stage", static_cast<int>(model_->stage));
        status.set("text", model_->stage == Stage::playing ? model_->title : model_->status);
        status.set("progress", model_->progress ? Value(*model_->progress) : Value::null());
        status.set("isReconnecting", model_->is_reconnecting);
        status.set("isWatching", model_->watching);
        status.set("isAdmin", model_->is_admin);
        status.set("choices", model_->stage == Stage::playing ? choices_value(*model_) : Value::array());
        return status;
    }

    Value picture(float width, float height) {
        game_.draw_hud(surface_, {width, height});
        Value picture = Value::object();
        picture.set("scene", copy_of_bytes(writer_.write(scene_)));
        picture.set("quality", preferences_.quality ? static_cast<int>(*preferences_.quality) : -1);
        scene_.events.clear();
        return picture;
    }

    Value chat_place(float width, float height) {
        const hud::Rect rect = hud::chat_entry_place(surface_, {width, height});
        return Value::array(std::vector{rect.low.x, rect.low.y, rect.width(), rect.height()});
    }

    void take_drawn_frame(const std::string& bytes) { drawn_ = read_drawn_frame(bytes); }

    [[nodiscard]] Value report() const {
        if (model_ == nullptr || model_->stage != Stage::playing) {
            return Value::null();
        }
        const WorldView& world = model_->worlds.front();
        const ClientStats& stats = *model_->stats;
        const SeatStatus* seat = model_->match->player(world.self);
        Value report = Value::object();
        report.set("name", model_->own_name);
        report.set("map", world.map->name);
        report.set("mode", model_->mode);
        report.set("isMapDrawn", !model_->awaits_map);
        report.set("isWatching", model_->watching);
        report.set("position", Value::array(std::vector{stats.position.x, stats.position.y, stats.position.z}));
        report.set("isWaterStill", world.water->is_still());
        report.set("isSwimming", world.predicted && world.predicted->medium == Medium::water);
        report.set("score", seat != nullptr ? seat->score : 0);
        report.set("team", seat != nullptr ? seat->team : 0);
        report.set("hitsDealt", static_cast<double>(stats.blows.dealt));
        report.set("hitsTaken", static_cast<double>(stats.blows.taken));
        report.set("ticks", static_cast<double>(stats.ticks));
        report.set("corrections", static_cast<double>(stats.corrections));
        report.set("waterResyncs", static_cast<double>(stats.water_resyncs));
        report.set("reconnects", static_cast<double>(stats.reconnects));
        report.set("roundTripMs", stats.rtt_ms);
        report.set("medianTickMs", tick_costs_.quantile(0.5) * 1000);
        report.set("p99TickMs", tick_costs_.quantile(0.99) * 1000);
        report.set("framesPerSecond", drawn_.frames_per_second);
        return report;
    }

private:
    void handle(const InputEvent& event) { game_.handle(event, host_.call<Seconds>("now")); }

    Value host_;
    Identity identity_;
    std::string settings_problem_;
    Preferences preferences_;
    Switches switches_;
    Game game_;
    Audio audio_;
    MarkSurface surface_;
    std::map<int, std::string> key_labels_;

    const GameModel* model_ = nullptr;
    Scene scene_;
    SceneWriter writer_;
    FrameReport drawn_;
    TickCosts tick_costs_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(guest) {
    emscripten::class_<Guest>("Guest")
        .constructor<Value, std::string, std::string>()
        .function("join", &Guest::join)
        .function("leave", &Guest::leave)
        .function("press", &Guest::press)
        .function("moveMouse", &Guest::move_mouse)
        .function("tilt", &Guest::tilt)
        .function("plug", &Guest::plug)
        .function("focus", &Guest::focus)
        .function("attend", &Guest::attend)
        .function("labelKey", &Guest::label_key)
        .function("say", &Guest::say)
        .function("manage", &Guest::manage)
        .function("wish", &Guest::wish)
        .function("settings", &Guest::settings)
        .function("change", &Guest::change)
        .function("bind", &Guest::bind)
        .function("resetKeys", &Guest::reset_keys)
        .function("update", &Guest::update)
        .function("yaw", &Guest::yaw)
        .function("pitch", &Guest::pitch)
        .function("describe", &Guest::describe)
        .function("picture", &Guest::picture)
        .function("chatPlace", &Guest::chat_place)
        .function("takeDrawnFrame", &Guest::take_drawn_frame)
        .function("report", &Guest::report);
}

}  // namespace breakwater::web
