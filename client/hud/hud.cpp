// Which parts are on the screen, and where.
#include "client/hud/hud.h"

#include "client/hud/move_list.h"
#include "client/hud/parts.h"
#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

constexpr Seconds hint_lifetime = 30;

/// The height of the area at the bottom left that is kept for chat.
constexpr float chat_reach = 262;

bool shows_instruments(const MatchView& view) {
    return view.match.traits.is_practice && !view.match.traits.teaches && !view.model.watching;
}

}  // namespace

void Hud::hear(std::span<const Event> events, const HudModel& model) {
    const MatchView view(model);
    fights_.hear(events, view);
    practice_.hear(events, view);
    if (tutorial_) {
        tutorial_->hear(events, view);
    }
}

void Hud::skip_lesson() {
    if (tutorial_) {
        tutorial_->skip();
    }
}

void Hud::draw(const HudModel& model, HudSurface& surface, Point window_size) {
    const MatchView view(model);
    const Canvas canvas = Canvas::in_units(surface, window_size);
    update(view);
    if (model.awaits_map) {
        const std::string notice = canvas.fitted("Preparing " + plain_name(view.world.map->name), 600, Face::large);
        draw_pill(canvas, canvas.size() * 0.5F, Phrase().say(notice), Face::large);
    } else if (!model.is_covered) {
        draw_screen(canvas, view);
    }
    if (model.stats != nullptr && model.switches.net_graph) {
        net_graph_.draw(canvas, *model.stats, model);
    }
    last_frame_ = model.now;
}

void Hud::update(const MatchView& view) {
    announcer_.update(view);
    fights_.update(view);
    inputs_.record(view.world);
    if (view.model.stats != nullptr) {
        net_graph_.record(*view.model.stats, view.model.now);
    }
    if (!view.match.traits.teaches || view.model.watching) {
        tutorial_.reset();
        return;
    }
    if (!tutorial_) {
        tutorial_ = Tutorial{};
    }
    tutorial_->update(view);
    if (std::optional<Wish> wish = tutorial_->wish(view)) {
        wishes_.push_back(std::move(*wish));
    }
}

void Hud::draw_screen(const Canvas& canvas, const MatchView& view) {
    const HudModel& model = view.model;
    if (model.scoreboard_held && !model.is_typing) {
        draw_top(canvas, view);
        draw_scoreboard(canvas, view);
        return;
    }
    if (model.shows_goal_again) {
        draw_goal_replay(canvas, view);
        draw_score_and_clock(canvas, view);
    } else if (view.match.phase == MatchPhase::results) {
        // Hold the results back until the last knockout's banner is over.
        if (announcer_.fills_screen(view)) {
            draw_top(canvas, view);
            announcer_.draw_banner(canvas, view);
        } else {
            draw_results(canvas, view);
        }
    } else if (model.switches.move_list && !announcer_.fills_screen(view)) {
        draw_player_cards(canvas, view, fights_);
        draw_brief_score(canvas, view, {margin + 160, margin + 15});
        draw_move_list(canvas, view);
    } else {
        draw_play(canvas, view);
    }
    if (model.replay && !model.switches.move_list && !model.shows_goal_again) {
        draw_replay_bar(canvas, view, *model.replay);
    }
    chat_.draw(canvas, view, canvas.size().y - chat_reach);
}

void Hud::draw_play(const Canvas& canvas, const MatchView& view) {
    if (!announcer_.fills_screen(view)) {
        draw_name_tags(canvas, view);
        draw_senses(canvas, view, fights_);
        draw_markers(canvas, view, tutorial_ ? tutorial_->waypoint(view) : std::nullopt);
        draw_combos(canvas, view, fights_);
        draw_rail_prompt(canvas, view);
        draw_sides(canvas, view);
    }
    announcer_.draw_banner(canvas, view);
    draw_top(canvas, view);
    if (tutorial_) {
        draw_lesson(canvas, view, *tutorial_);
    }
    draw_split(canvas, view);
    draw_player_cards(canvas, view, fights_);
    draw_prompts(canvas, view);
}

void Hud::draw_top(const Canvas& canvas, const MatchView& view) const {
    if (view.has_duel_bars()) {
        draw_duel_bars(canvas, view, fights_);
    }
    if (!tutorial_) {
        draw_score_and_clock(canvas, view);
    }
}

void Hud::draw_sides(const Canvas& canvas, const MatchView& view) {
    const HudModel& model = view.model;
    const float top = view.has_duel_bars() ? 90 : margin;
    const Rect left{{margin, top}, {margin + 196, canvas.size().y - chat_reach - 4}};
    if (shows_instruments(view)) {
        inputs_.draw(canvas, left);
    } else {
        draw_standings(canvas, view, left);
    }

    Point right{canvas.size().x - margin, top};
    if (tutorial_ && tutorial_->lesson() != Lesson::done) {
        return;
    }
    const float choice_height = draw_mode_choice(canvas, view, right);
    right.y += choice_height > 0 ? choice_height + 6 : 0;
    if (view.match.traits.is_practice) {
        practice_.draw_last_move(canvas, view, right);
        return;
    }
    // Two players' key hints fill the whole side, and leave no room for the feed.
    const bool shows_hint = model.show_hint && !model.watching && !model.switches.net_graph && choice_height == 0;
    if (!shows_hint || view.has_one_player()) {
        announcer_.draw_feed(canvas, right, model.now);
        right.y += Announcer::feed_height + 6;
    }
    if (shows_hint) {
        draw_hint(canvas, view, right);
        hint_shown_for_ += model.now - last_frame_.value_or(model.now);
    }
}

bool Hud::take_hint_done() {
    const bool is_done = hint_shown_for_ > hint_lifetime;
    if (is_done) {
        hint_shown_for_ = 0;
    }
    return is_done;
}

Rect chat_entry_place(HudSurface& surface, Point window_size) {
    const Canvas canvas = Canvas::in_units(surface, window_size);
    const float scale = window_size.x / canvas.size().x;
    const Rect place = ChatLog::entry_place(canvas);
    return {place.low * scale, place.high * scale};
}

}  // namespace breakwater::hud
