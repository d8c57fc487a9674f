// The main loop, and the handling of the menus' requests.
#include "client/app/app.h"

#include <SDL.h>

#include <utility>

#include "client/app/replay_session.h"
#include "client/ui/sdl_events.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/program.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds pump_interval = 0.001;

/// Long enough for the server to use a script's last inputs.
constexpr Seconds script_afterlife = 0.25;

}  // namespace

std::string player_name(const std::string& chosen, const Preferences& preferences) {
    for (const std::string& name : {chosen, preferences.name, login_name()}) {
        if (!trimmed(name).empty()) {
            return printable(trimmed(name), max_name_bytes);
        }
    }
    return "player";
}

void run_window(Launch launch) {
    catch_stop_signals();
    App app(std::move(launch), SDL_GL_SwapWindow, steady_now());
    while (!app.has_finished()) {
        const Seconds now = steady_now();
        if (stop_requested()) {
            app.quit();
        }
        app.step(now);
        sleep_until(now + pump_interval);
    }
}

App::App(Launch launch, Swap swap, Seconds now)
    : launch_(std::move(launch)),
      preferences_file_(launch_.settings_path),
      preferences_(preferences_file_.saved()),
      window_(preferences_),
      game_(preferences_, launch_.switches, window_.has_focus()),
      ui_(preferences_, launch_.switches),
      name_(player_name(launch_.name, preferences_)),
      must_play_(launch_.first.has_value()) {
    set_keyboard_layout(sdl_key_label);
    if (launch_.script) {
        script_.emplace(*launch_.script);
        preferences_.show_hint = false;
    }
    if (launch_.first) {
        handle(*launch_.first);
    } else if (launch_.name.empty() && !file_exists(launch_.settings_path)) {
        ui_.welcome(name_);
    }
    publish_scene(now);
    render_thread_.emplace(window_.handle(), mailbox_, std::move(swap));
}

App::~App() {
    // Disconnect first, as the render thread may be slow to stop while it waits in a buffer swap.
    connector_.reset();
    if (!script_) {
        preferences_file_.save(preferences_);
    }
}

void App::step(Seconds now) {
    pump_events(now);
    game_.update(now);
    if (connector_) {
        connector_->update(now, name_);
    }
    if (search_) {
        search_->poll(now);
    }
    mailbox_.set_angles(script_ ? script_->view() : game_.view_angles());
    if (now >= published_at_ + scene_interval) {
        feedback_ = render_thread_->collect();
        if (!feedback_.screenshot.empty()) {
            save_screenshot(std::move(feedback_.screenshot));
        }
        publish_scene(now);
        apply_preferences(now);
        if (script_ && script_->finished() && stage_ == Stage::playing && !quitting_) {
            leave_at_ = now + script_afterlife + launch_.switches.link.latency_ms / 1000;
            quit();
        }
    }
}

void App::quit() {
    if (quitting_) {
        return;
    }
    quitting_ = true;
    owes_screenshot_ = !launch_.screenshot_path.empty();
    if (owes_screenshot_) {
        render_thread_->request_screenshot();
    }
}

void App::pump_events(Seconds now) {
    game_.set_attention(ui_.attention(), now);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        follow_window(event);
        gamepads_.handle(event);
        ui_.handle(event);
        if (const std::optional<InputEvent> input = input_event_of(event)) {
            game_.handle(*input, now);
        }
        for (const Prompt prompt : game_.take_prompts()) {
            if (prompt == Prompt::screenshot) {
                render_thread_->request_screenshot();
            }
            ui_.answer(prompt);
        }
        game_.set_attention(ui_.attention(), now);
    }
    window_.hold_mouse(game_.wants_mouse() && !script_);
}

void App::follow_window(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        if (!ends_others_game_ || script_ || !ui_.ask_before_quitting()) {
            quit();
        }
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED &&
               (SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0) {
        preferences_.width = std::clamp(event.window.data1, min_window_width, max_window_side);
        preferences_.height = std::clamp(event.window.data2, min_window_height, max_window_side);
    }
}

void App::handle(const UiRequest& request) {
    if (const auto* host = std::get_if<request::Host>(&request)) {
        connect(*host);
    } else if (const auto* join = std::get_if<request::JoinServer>(&request)) {
        connect(*join);
    } else if (const auto* watch = std::get_if<request::Watch>(&request)) {
        connector_.reset();
        game_.show(std::make_unique<ReplaySession>(watch->replay_path));
    } else if (std::holds_alternative<request::Leave>(request)) {
        must_play_ = false;
        connector_.reset();
        game_.leave();
        if (script_) {
            quit();
        }
    } else if (std::holds_alternative<request::Quit>(request)) {
        quit();
    } else if (const auto* for_game = std::get_if<GameRequest>(&request)) {
        game_.ask(*for_game);
    } else if (connector_ && std::holds_alternative<request::Rejoin>(request)) {
        connector_->rejoin();
    } else if (connector_ && std::holds_alternative<request::TrustNewKey>(request)) {
        connector_->trust_new_key();
    } else if (const auto* order = std::get_if<request::Order>(&request); order != nullptr && connector_) {
        manage(*order);
    }
}

void App::connect(Connector::Target target) {
    connector_.emplace(
        std::move(target),
        Invitation{.maps = &maps_, .reconnects = !script_, .stand_in = script_ ? &*script_ : nullptr}, game_);
}

/// A host's orders go to the server's console, and an admin's go over the network.
void App::manage(const request::Order& order) {
    if (HostedServer* hosted = connector_->hosted()) {
        hosted->obey(order);
        return;
    }
    for (const std::string& line : order.lines) {
        game_.ask(request::Manage{line});
    }
}

void App::apply_preferences(Seconds now) {
    window_.set_fullscreen(preferences_.fullscreen);
    window_.accept_text(ui_.wants_text());
    audio_.set_volume(preferences_.volume);
    ui_.set_notice(preferences_file_.problem());
    if (!script_ && now >= next_save_) {
        next_save_ = now + 1;
        preferences_file_.save(preferences_);
    }
}

void App::save_screenshot(std::string png) {
    if (owes_screenshot_) {
        write_file_atomically(launch_.screenshot_path, png);
        owes_screenshot_ = false;
        return;
    }
    const std::string path = user_data_path("screenshots/" + time_stamp(unix_time()) + ".png");
    game_.tell("Saving " + printable(path));
    disk_.post([path, png = std::move(png)] { const NewFile file(path, png, IfTaken::number); });
}

}  // namespace breakwater
