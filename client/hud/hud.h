#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "client/hud/announcer.h"
#include "client/hud/chat_log.h"
#include "client/hud/fight_log.h"
#include "client/hud/hud_model.h"
#include "client/hud/input_display.h"
#include "client/hud/net_graph.h"
#include "client/hud/practice.h"
#include "client/hud/tutorial.h"

namespace breakwater::hud {

/// Everything that is drawn over a game. It needs no window: it reads a model and draws on a surface. Make a new
/// one for each game that is joined. Every model must have at least one world.
class Hud {
public:
    /// Takes the events that are new since the last frame, before draw().
    void hear(std::span<const Event> events, const HudModel& model);

    void add_chat(ChatLine line, Seconds now) { chat_.add(std::move(line), now); }

    /// Call on each press of the first player's ready key. It does nothing outside the tutorial.
    void skip_lesson();

    void draw(const HudModel& model, HudSurface& surface, Point window_size);

    /// What the HUD itself asks of the server for the first player, as when a lesson needs the dummy to attack.
    std::vector<Wish> take_wishes() { return std::exchange(wishes_, {}); }

    /// True once when the key hints have been shown for long enough, so that the caller can turn `show_hint` off.
    bool take_hint_done();

private:
    void update(const MatchView& view);
    void draw_screen(const Canvas& canvas, const MatchView& view);
    void draw_play(const Canvas& canvas, const MatchView& view);
    void draw_top(const Canvas& canvas, const MatchView& view) const;
    void draw_sides(const Canvas& canvas, const MatchView& view);

    Announcer announcer_;
    ChatLog chat_;
    FightLog fights_;
    InputHistory inputs_;
    NetGraph net_graph_;
    Practice practice_;
    std::optional<Tutorial> tutorial_;

    std::vector<Wish> wishes_;
    std::optional<Seconds> last_frame_;
    Seconds hint_shown_for_ = 0;
};

/// Where a shell puts the line of chat that is being typed, in the window's coordinates. The HUD draws its backing.
Rect chat_entry_place(HudSurface& surface, Point window_size);

}  // namespace breakwater::hud
