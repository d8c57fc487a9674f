#pragma once

#include <span>
#include <utility>
#include <vector>

#include "client/hud/chat_log.h"
#include "client/hud/hud_model.h"
#include "client/hud/net_graph.h"

namespace breakwater::hud {

/// All that is drawn over a game. It needs no window: a model goes in, and marks come out. Make a new one for each
/// game that is joined.
class Hud {
public:
    /// Takes the events that are new since the last frame, before draw().
    void hear(std::span<const Event> events, const HudModel& model);

    /// What the HUD itself asks of the server for the first player, as when a lesson needs the dummy to attack.
    std::vector<Wish> take_wishes() { return std::exchange(wishes_, {}); }

    /// Takes each press of the first player's ready key. Outside the tutorial it does nothing.
    void skip_lesson();

    void add_chat(ChatLine line, Seconds now) { chat_.add(std::move(line), now); }

    /// `model` has at least one world.
    void draw(const HudModel& model, Surface& surface, Point window_size);

    /// True once each time that the keys have been shown for long enough, so that `show_hint` can be turned off.
    bool take_hint_done();

private:
    void draw_panels(const Canvas& canvas, const HudModel& model);

    std::vector<Wish> wishes_;
    ChatLog chat_;
    NetGraph net_graph_;
    std::optional<Seconds> last_frame_;
    Seconds hint_shown_for_ = 0;
};

/// Where a shell puts the line of chat that is being typed, in the window's coordinates.
Rect chat_entry_place(Surface& surface, Point window_size);

}  // namespace breakwater::hud
