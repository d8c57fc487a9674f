// The main loop, and what the player's actions and requests do. app_scene.cpp makes the picture.
#include "client/app/app.h"

#include <SDL.h>

#include <utility>

#include "client/app/replay_session.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/program.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr Seconds pump_interval = 0.001;

/// Long enough for the server to use a script's last inputs.
constexpr Seconds script_afterlife = 0.25;

constexpr Seconds replay_seek_step = 5;

std::string player_name(const Launch& launch, const Preferences& preferences) {
    for (const std::string& name : {launch.name, preferences.name, login_name()}) {
        if (!trimmed(name).empty()) {
            return printable(trimmed(name), max_name_bytes);
        }
    }
    return "player";
}

}  // namespace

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
      input_(preferences_.input, window_.has_focus()),
      ui_(preferences_, launch_.switches),
      must_play_(launch_.first.has_value()) {
    if (launch_.script) {
        script_.emplace(*launch_.script);
        preferences_.show_hint = false;
    }
    if (launch_.first) {
        handle(*launch_.first);
    }
    publish_scene(now);
    render_thread_.emplace(window_.handle(), mailbox_, std::move(swap));
}

App::~App() {
    // The server hears first, as a swap may keep the render thread for a while.
    session_.reset();
    if (!script_) {
        preferences_file_.save(preferences_);
    }
}

void App::step(Seconds now) {
    pump_events(now);
    if (session_) {
        session_->update(now);
    }
    if (search_) {
        search_->poll(now);
    }
    mailbox_.set_angles(script_ ? script_->view() : input_.player(0).view());
    if (now >= published_at_ + scene_interval) {
        render_thread_->collect(feedback_);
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
    if (std::exchange(quitting_, true)) {
        return;
    }
    owes_screenshot_ = !launch_.screenshot_path.empty();
    if (owes_screenshot_) {
        render_thread_->request_screenshot();
    }
}

void App::pump_events(Seconds now) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            quit();
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED &&
                   (SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0) {
            preferences_.width = std::clamp(event.window.data1, min_window_width, max_window_side);
            preferences_.height = std::clamp(event.window.data2, min_window_height, max_window_side);
        }
        if (!ui_.has_controls()) {
            control_replay(event);
        }
        ui_.handle(event);
        input_.set_playing(!ui_.has_controls(), now);
        if (const std::optional<Action> action = input_.handle(event, now)) {
            perform(*action);
        }
    }
    input_.set_playing(!ui_.has_controls(), now);
    input_.mark(now);
    window_.hold_mouse(input_.wants_mouse() && !script_);
}

void App::perform(Action action) {
    if (action == Action::screenshot) {
        render_thread_->request_screenshot();
    } else if (watching_ && (action == Action::x || action == Action::y)) {
        watcher_.follow_next(action == Action::x ? 1 : -1);
    } else if (replay_clock_ && action == Action::jump) {
        handle(request::SetPace{replay_clock_->speed, !replay_clock_->paused});
    } else {
        ui_.perform(action);
    }
}

void App::control_replay(const SDL_Event& event) {
    const std::optional<ControlChange> change = control_change(event);
    if (!replay_clock_ || !change || !change->down) {
        return;
    }
    using ui::MenuKey;
    const MenuKey key = ui::menu_key_of(change->control);
    if (key == MenuKey::left || key == MenuKey::right) {
        replay_clock_->position += key == MenuKey::right ? replay_seek_step : -replay_seek_step;
        handle(request::Seek{replay_clock_->position});
    } else if (key == MenuKey::up || key == MenuKey::down) {
        replay_clock_->speed *= key == MenuKey::up ? 2 : 0.5;
        handle(request::SetPace{replay_clock_->speed, replay_clock_->paused});
    }
}

void App::handle(const UiRequest& request) {
    if (const auto* host = std::get_if<request::Host>(&request)) {
        start_live(*host, host->seating);
    } else if (const auto* join = std::get_if<request::Join>(&request)) {
        start_live(*join, join->seating);
    } else if (const auto* watch = std::get_if<request::Watch>(&request)) {
        start(std::make_unique<ReplaySession>(watch->replay_path), 1);
    } else if (std::holds_alternative<request::Leave>(request)) {
        must_play_ = false;
        start(nullptr, 1);
        if (script_) {
            quit();
        }
    } else if (std::holds_alternative<request::Quit>(request)) {
        quit();
    } else if (const auto* follow = std::get_if<request::FollowNext>(&request)) {
        watcher_.follow_next(follow->step);
    } else if (session_) {
        session_->handle(request);
    }
}

void App::start_live(LiveSession::Target target, const Seating& seating) {
    Controller* first = seating.spectate ? &idle_ : &input_.player(0);
    LiveContext context{.name = player_name(launch_, preferences_),
                        .controllers = {script_ ? &*script_ : first, &input_.player(1)},
                        .maps = &maps_,
                        .switches = &launch_.switches,
                        .reconnects = !script_};
    start(std::make_unique<LiveSession>(std::move(target), std::move(context)),
          seating.spectate ? 1 : seating.players);
}

void App::start(std::unique_ptr<Session> session, int players) {
    session_ = std::move(session);
    input_.seat(players);
    watcher_ = {};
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
    ui_.add_chat({"", "Saving " + printable(path)}, published_at_);
    disk_.post([path, png = std::move(png)] { const NewFile file(path, png, IfTaken::number); });
}

}  // namespace breakwater
