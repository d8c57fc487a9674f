// From the session to what is seen and heard.
#include <stdexcept>
#include <utility>

#include "client/app/app.h"
#include "client/app/player_key.h"
#include "shared/os/log.h"

namespace breakwater {

void App::publish_scene(Seconds now) {
    const UiModel model = describe(now);
    follow_stage(model);
    if (model.watching) {
        const Vec3 camera = feedback_.last_frame ? feedback_.last_frame->camera.position : Vec3{};
        watcher_.update(model.roster, input_.player(0).next({.time = now}), camera, now - published_at_);
    }
    published_at_ = now;

    std::vector<Event> events = session_ ? session_->take_events() : std::vector<Event>{};
    hear(model, events);
    if (model.stage == Stage::playing) {
        ui_.hear(events, model);
    }
    Scene& scene = mailbox_.draft();
    fill_scene(model, scene, events);
    const InputDelay delay_before = preferences_.input_delay;
    const std::optional<UiRequest> request = ui_.frame(model, window_.size(), scene.ui);
    launch_.has_own_input_delay = launch_.has_own_input_delay && preferences_.input_delay == delay_before;
    if (!launch_.has_own_input_delay) {
        launch_.switches.input_delay = preferences_.input_delay;
    }
    mailbox_.publish(events);

    // Last, as a request may end the session that the model points into.
    if (request) {
        handle(*request);
    }
}

UiModel App::describe(Seconds now) {
    if (!ui_.is_browsing()) {
        search_.reset();
    } else if (!search_) {
        search_.emplace();
    }
    UiModel model;
    model.now = now;
    model.watched = watcher_.followed();
    model.own_key = player_key().identity.fingerprint();
    model.key_warning = player_key().warning;
    model.servers = search_ ? std::span(search_->servers()) : std::span<const FoundServer>{};
    model.last_frame = feedback_.last_frame ? &*feedback_.last_frame : nullptr;
    model.frames_per_second = feedback_.frames_per_second;
    model.scoreboard_held = input_.is_held(Action::scoreboard);
    if (session_) {
        session_->describe(model);
    }
    model.awaits_map = model.stage == Stage::playing && model.worlds.front().map->hash != feedback_.drawn_map;
    return model;
}

void App::follow_stage(const UiModel& model) {
    if (model.stage == Stage::ended && must_play_) {
        throw std::runtime_error(model.status);
    }
    if (model.stage == Stage::ended && stage_ != Stage::ended) {
        log_warning(model.status);
    }
    if (model.stage == Stage::playing && stage_ != Stage::playing) {
        log_info("playing " + model.mode + " on " + model.worlds.front().map->name);
        must_play_ = script_.has_value();
        backdrop_.reset();
    } else if (model.stage != Stage::playing && stage_ == Stage::playing) {
        // A join faces the spawn's way only if the view starts from zero.
        input_.reset_views();
    }
    if (!backdrop_ && (model.stage == Stage::menu || model.stage == Stage::ended)) {
        backdrop_.emplace(model.now);
    }
    stage_ = model.stage;
    watching_ = model.watching;
    replay_clock_ = model.replay;
}

void App::fill_scene(const UiModel& model, Scene& scene, std::vector<Event>& events) {
    const Switches& switches = launch_.switches;
    const ScreenSize size = window_.size();
    scene.made_at = model.now;
    scene.pace = 1;
    scene.quality = preferences_.quality;
    scene.awaits_map = model.awaits_map;
    scene.vsync = preferences_.vsync;
    scene.frame_cap = preferences_.frame_cap;
    scene.frame = {
        .field_of_view = preferences_.field_of_view, .width = size.drawable_width, .height = size.drawable_height};
    if (model.stage != Stage::playing) {
        scene.world = {};
        if (backdrop_) {
            backdrop_->view(model.now, scene.world, events);
        }
        return;
    }
    scene.world = model.worlds.front();
    const bool is_shared = model.worlds.size() > 1;
    scene.frame.view = scene.world.rules->tuning.plane || is_shared ? View::side : switches.view;
    scene.frame.partner = is_shared ? model.worlds.back().self : no_entity;
    scene.frame.show_ghost = switches.ghost;
    scene.frame.show_hitboxes = switches.hitboxes;
    if (model.watching) {
        watcher_.aim(scene.frame);
    }
    if (model.replay) {
        scene.pace = model.replay->paused ? 0 : model.replay->speed;
    }
}

void App::hear(const UiModel& model, std::span<const Event> events) {
    Listener listener;
    if (model.stage == Stage::playing && model.last_frame != nullptr) {
        const Camera& camera = model.last_frame->camera;
        const WorldView& world = model.worlds.front();
        // From the side the camera stands far off, so the ears are the player's.
        const bool is_far_off = world.rules->tuning.plane && world.self != no_entity;
        listener = {is_far_off ? world.eye : camera.position, camera.right, world.self, camera.under_water};
    }
    audio_.hear(events, listener);
    audio_.withdraw(session_ ? session_->take_withdrawn_events() : std::vector<Event>{});
    for (ChatLine& line : session_ ? session_->take_chat() : std::vector<ChatLine>{}) {
        if (!line.speaker.empty()) {
            audio_.play({Sound::chat});
        }
        ui_.add_chat(std::move(line), model.now);
    }
}

}  // namespace breakwater
