#pragma once

#include <deque>

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// The latest lines of chat.
class ChatLog {
public:
    /// Where the line that is being typed goes, under the rest.
    static Rect entry_place(const Canvas& canvas);

    void add(ChatLine line, Seconds now);

    /// Upward from the line that is typed, as far as `top`. Old lines come back while the player types.
    void draw(const Canvas& canvas, const MatchView& view, float top) const;

private:
    struct Entry {
        ChatLine line;
        Seconds time = 0;
    };

    std::deque<Entry> entries_;
};

}  // namespace breakwater::hud
