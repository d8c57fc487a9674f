#pragma once

#include <optional>
#include <span>

#include "client/hud/input_display.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// Training's instruments: the history of the first player's inputs, and the frames of their last move.
class Practice {
public:
    void hear(std::span<const Event> events, const MatchView& view);
    void update(const MatchView& view);

    void draw_history(const Canvas& canvas, const Rect& panel) const { history_.draw(canvas, panel); }

    /// Downward from `corner`, which is its top right.
    void draw_last_move(const Canvas& canvas, const MatchView& view, Point corner) const;

private:
    struct MoveResult {
        bool is_blocked = false;
        int damage = 0;
        int advantage = 0;  ///< In frames, which are ticks.
    };

    InputHistory history_;
    int last_move_ = 0;  ///< As a fighter's `move` counts them.
    std::optional<MoveResult> outcome_;
};

/// The mode's choice, such as what the dummy does, with the keys that turn it and that start again. It hangs from
/// `corner`, which is its top right. Returns its height.
float draw_mode_choice(const Canvas& canvas, const MatchView& view, Point corner);

}  // namespace breakwater::hud
