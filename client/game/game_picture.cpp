// Turns the session into what is seen and heard.
#include "client/game/game.h"
#include "shared/os/log.h"

namespace breakwater {
namespace {

Listener listener_of(const GameModel& model) {
    const Camera& camera = model.last_frame->camera;
    const WorldView& world = model.worlds.front();
    if (model.shows_goal_again) {
        return {camera.position, camera.right, no_entity, camera.under_water};
    }
    // The side view's camera is far away, so listen from the player's head instead.
    const bool is_far_off = world.rules->tuning.plane && world.self != no_entity;
    return {is_far_off ? world.eye : camera.position, camera.right, world.self, camera.under_water};
}

/// On a shared keyboard, a key is named rather than a mouse button.
KeyLabels key_labels(const InputSettings& input, int player, bool on_pad, std::span<const WorldView> worlds) {
    Bindings bindings = input.bindings[player];
    if (worlds.size() > 1) {
        bindings.prefer_keys();
    }
    KeyLabels keys{.on_pad = on_pad};
    for (int action = 0; action < action_count; ++action) {
        keys.labels[action] = bindings.label(static_cast<Action>(action), on_pad);
    }
    const MoveList& moves = worlds.front().rules->moves;
    for (const Move& move : moves.moves) {
        const std::optional<Action> action = input.one_key_specials ? special_action(moves, move) : std::nullopt;
        keys.shortcuts.push_back(action ? keys[*action] : "");
    }
    return keys;
}

}  // namespace

const GameModel& Game::describe(Seconds now, const FrameReport& last_frame, const HostStatus* host) {
    const GameModel before = std::exchange(model_, {});
    model_.now = now;
    model_.stage = idle_stage_;
    model_.status = idle_status_;
    model_.watched = watcher_.followed();
    model_.last_frame = &last_frame;
    model_.host = host;
    if (session_) {
        session_->describe(model_);
    }
    follow_stage(before.stage, before.watching);
    if (model_.stage != Stage::playing) {
        return model_;
    }
    model_.awaits_map = model_.worlds.front().map->hash != last_frame.map;
    describe_player();
    if (model_.watching) {
        const Seconds elapsed = before.stage == Stage::playing ? now - before.now : 0;
        watcher_.update(model_.roster, input_.player(0).next({.time = now}), last_frame.camera.position, elapsed);
    }
    hear();
    return model_;
}

void Game::follow_stage(Stage before, bool was_watching) {
    const bool is_playing = model_.stage == Stage::playing;
    if (is_playing && before != Stage::playing) {
        log_info("playing " + model_.mode + " on " + model_.worlds.front().map->name);
        sent_looks_.colour = 0;  // Send the colour again, as the server may have restarted.
    } else if (before == Stage::playing && (!is_playing || was_watching != model_.watching)) {
        // Zero the view, or the next join would not face the way of its spawn.
        input_.reset_views();
    }
}

void Game::describe_player() {
    for (int player = 0; player < std::ssize(model_.worlds); ++player) {
        model_.keys.push_back(key_labels(preferences_->input, player, input_.is_on_pad(player), model_.worlds));
    }
    model_.switches = *switches_;
    model_.scoreboard_held = input_.is_held(Action::scoreboard);
    model_.show_hint = preferences_->show_hint;
    model_.is_typing = attention_ == Attention::chat || attention_ == Attention::team_chat;
    model_.is_team_chat = attention_ == Attention::team_chat;
    model_.is_covered = attention_ == Attention::menu;
}

void Game::hear() {
    Session::Events taken = session_->take_events();
    events_ = std::move(taken.shown);
    hud_.hear(events_, model_);
    if (live_ != nullptr) {
        goal_replay_.follow(model_.worlds.front(), events_, *model_.match);
    }
    model_.shows_goal_again = goal_replay_.is_showing();
    soundtrack_ = {listener_of(model_), model_.shows_goal_again ? goal_replay_.events() : events_,
                   std::move(taken.withdrawn)};
    for (const Sound sound : match_cues_.follow(*model_.match, model_.worlds.front())) {
        soundtrack_.cues.push_back({sound});
    }
    if (model_.awaits_map) {
        return;  // Hold chat back, as preparing a map may take longer than a line is shown.
    }
    for (ChatLine& notice : std::exchange(notices_, {})) {
        hud_.add_chat(std::move(notice), model_.now);
    }
    for (ChatLine& line : session_->take_chat()) {
        if (!line.speaker.empty()) {
            soundtrack_.cues.push_back({Sound::chat});
        }
        hud_.add_chat(std::move(line), model_.now);
    }
}

void Game::fill(Scene& scene) {
    scene.events = std::exchange(events_, {});
    scene.made_at = model_.now;
    scene.pace = 1;
    scene.frame = {.field_of_view = preferences_->field_of_view};
    if (model_.stage != Stage::playing) {
        scene.world = {};
        return;
    }
    scene.world = model_.worlds.front();
    const bool is_shared = model_.worlds.size() > 1;
    const MatchTraits& traits = model_.match->traits;
    Frame& frame = scene.frame;
    frame.view = scene.world.rules->tuning.plane || is_shared ? View::side : switches_->view;
    frame.partner = is_shared ? model_.worlds.back().self : no_entity;
    frame.staging = stage_match(*model_.match, scene.world, model_.watching ? model_.watched : scene.world.self,
                                model_.race_ghost);
    frame.show_ghost = switches_->ghost;
    frame.show_hitboxes = switches_->hitboxes || (traits.is_practice && !traits.teaches);
    if (model_.watching) {
        watcher_.aim(frame);
    }
    if (model_.replay) {
        scene.pace = model_.replay->paused ? 0 : model_.replay->speed;
    }
    goal_replay_.fill(scene);
}

void Game::draw_hud(hud::HudSurface& surface, hud::Point window_size) {
    if (model_.stage != Stage::playing) {
        return;
    }
    hud_.draw(model_, surface, window_size);
    if (hud_.take_hint_done()) {
        preferences_->show_hint = false;
    }
    for (const Wish& wish : hud_.take_wishes()) {
        ask(wish);
    }
}

}  // namespace breakwater
