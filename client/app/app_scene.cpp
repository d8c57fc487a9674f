// Passes the game's and the menus' output to the render thread and the speaker.
#include <stdexcept>

#include "client/app/app.h"
#include "client/app/player_key.h"
#include "shared/os/log.h"

namespace breakwater {

void App::publish_scene(Seconds now) {
    const UiModel model = describe(now);
    follow_stage(model);
    published_at_ = now;
    audio_.play(game_.take_soundtrack());

    WindowPicture& picture = mailbox_.draft();
    fill_picture(model, picture);
    const std::string name_before = preferences_.name;
    const InputDelay delay_before = preferences_.input_delay;
    const std::optional<UiRequest> request =
        ui_.frame(model, window_.size(), picture.ui,
                  [this](hud::HudSurface& surface, hud::Point size) { game_.draw_hud(surface, size); });
    // A flag overrides a setting only until the player changes that setting in the menu.
    if (preferences_.name != name_before) {
        name_ = player_name("", preferences_);
    }
    launch_.has_own_input_delay = launch_.has_own_input_delay && preferences_.input_delay == delay_before;
    if (!launch_.has_own_input_delay) {
        launch_.switches.input_delay = preferences_.input_delay;
    }
    mailbox_.publish();

    // Handle this last, as a request may end the session that the model points into.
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
    const HostedServer* hosted = connector_ ? connector_->hosted() : nullptr;
    UiModel model{game_.describe(now, feedback_.last_frame, hosted != nullptr ? &hosted->status() : nullptr)};
    model.has_new_server_key = connector_ && connector_->has_new_key();
    model.own_key = player_key().identity.fingerprint();
    model.key_warning = player_key().warning;
    model.servers = search_ ? std::span(search_->servers()) : std::span<const FoundServer>{};
    return model;
}

void App::follow_stage(const UiModel& model) {
    if (model.stage == Stage::ended && must_play_) {
        throw std::runtime_error(model.status);
    }
    if (model.stage == Stage::ended && stage_ != Stage::ended) {
        log_warning(model.status);
    }
    if (model.stage == Stage::playing) {
        must_play_ = script_.has_value();
        backdrop_.reset();
    } else if (!backdrop_ && model.stage != Stage::joining) {
        backdrop_.emplace(model.now);
    }
    stage_ = model.stage;
    ends_others_game_ = model.ends_others_game();
}

void App::fill_picture(const UiModel& model, WindowPicture& picture) {
    Scene& scene = picture.scene;
    game_.fill(scene);
    if (backdrop_) {
        backdrop_->view(model.now, scene.world, scene.events);
        audio_.play({.events = scene.events});
    }
    const ScreenSize size = window_.size();
    scene.frame.width = size.drawable_width;
    scene.frame.height = size.drawable_height;
    picture.quality = preferences_.quality;
    picture.awaits_map = model.awaits_map;
    picture.vsync = preferences_.vsync;
    picture.frame_cap = preferences_.frame_cap;
}

}  // namespace breakwater
