#include "client/hud/hud.h"

#include <cassert>

#include "client/hud/overlays.h"

namespace breakwater::hud {
namespace {

constexpr Seconds hint_lifetime = 30;

}  // namespace

void Hud::hear(std::span<const Event> /*events*/, const HudModel& /*model*/) {}

void Hud::skip_lesson() {}

void Hud::draw(const HudModel& model, Surface& surface, Point window_size) {
    assert(!model.worlds.empty() && model.keys.size() >= model.worlds.size());
    const Canvas canvas = Canvas::in_units(surface, window_size);
    if (model.awaits_map) {
        draw_notice(canvas, "Preparing " + model.worlds.front().map->name);
        return;
    }
    draw_name_tags(canvas, model);
    if (!model.is_covered) {
        draw_panels(canvas, model);
    }
    if (model.stats != nullptr) {
        net_graph_.record(*model.stats, model.now);
        if (model.switches.net_graph) {
            net_graph_.draw(canvas, *model.stats, model);
        }
    }
    last_frame_ = model.now;
}

void Hud::draw_panels(const Canvas& canvas, const HudModel& model) {
    const Rules& rules = *model.worlds.front().rules;
    draw_players(canvas, model);
    if (model.replay) {
        draw_replay_bar(canvas, *model.replay, model.keys.front());
    } else if (model.switches.view == View::first && !rules.tuning.plane) {
        draw_crosshair(canvas);
    }
    if (model.scoreboard_held) {
        draw_scoreboard(canvas, model);
    } else if (model.switches.move_list) {
        draw_move_list(canvas, rules.moves, model.keys.front());
    } else {
        draw_headline(canvas, model);
        if (model.show_hint && !model.watching) {
            draw_hint(canvas, model);
            hint_shown_for_ += model.now - last_frame_.value_or(model.now);
        }
    }
    chat_.draw(canvas, model.now, model.is_typing);
}

bool Hud::take_hint_done() {
    const bool is_done = hint_shown_for_ > hint_lifetime;
    if (is_done) {
        hint_shown_for_ = 0;
    }
    return is_done;
}

Rect chat_entry_place(Surface& surface, Point window_size) {
    const Canvas canvas = Canvas::in_units(surface, window_size);
    const float scale = window_size.x / canvas.size().x;
    const Rect place = ChatLog::entry_place(canvas);
    return {place.low * scale, place.high * scale};
}

}  // namespace breakwater::hud
