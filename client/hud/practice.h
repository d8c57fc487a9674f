#pragma once

#include <optional>
#include <span>

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// The training panel with the frame data of the first player's last move.
class Practice {
public:
    void hear(std::span<const Event> events, const MatchView& view);

    /// `corner` is the panel's top right.
    void draw_last_move(const Canvas& canvas, const MatchView& view, Point corner) const;

private:
    struct MoveResult {
        bool is_blocked = false;
        int damage = 0;
        int advantage = 0;  ///< In frames, which are ticks.
    };

    int last_move_ = 0;  ///< A number as in Fighter::move, or 0 for none.
    std::optional<MoveResult> outcome_;
};

/// Draws the mode's choice, such as what the dummy does, with the keys that change it and that restart. `corner` is
/// the panel's top right. Returns the panel's height.
float draw_mode_choice(const Canvas& canvas, const MatchView& view, Point corner);

}  // namespace breakwater::hud
