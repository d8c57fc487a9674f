#pragma once

#include <optional>
#include <span>

#include "client/hud/input_display.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// The training panels: the first player's input history, and the frame data of their last move.
class Practice {
public:
    void hear(std::span<const Event> events, const MatchView& view);
    void update(const MatchView& view);

    void draw_history(const Canvas& canvas, const Rect& panel) const { history_.draw(canvas, panel); }

    /// `corner` is the panel's top right.
    void draw_last_move(const Canvas& canvas, const MatchView& view, Point corner) const;

private:
    struct MoveResult {
        bool is_blocked = false;
        int damage = 0;
        int advantage = 0;  ///< In frames, which are ticks.
    };

    InputHistory history_;
    int last_move_ = 0;  ///< A number as in Fighter::move, or 0 for none.
    std::optional<MoveResult> outcome_;
};

/// Draws the mode's choice, such as what the dummy does, with the keys that change it and that restart. `corner` is
/// the panel's top right. Returns the panel's height.
float draw_mode_choice(const Canvas& canvas, const MatchView& view, Point corner);

}  // namespace breakwater::hud
