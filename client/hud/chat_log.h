#pragma once

#include <deque>

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// The latest lines of chat.
class ChatLog {
public:
    /// The box for the line that is being typed, below the log.
    static Rect entry_place(const Canvas& canvas);

    void add(ChatLine line, Seconds now);

    /// Draws upward from the typing line, as far as `top`. Expired lines reappear while the player types.
    void draw(const Canvas& canvas, const MatchView& view, float top) const;

private:
    struct Entry {
        ChatLine line;
        Seconds time = 0;
    };

    std::deque<Entry> entries_;
};

}  // namespace breakwater::hud
