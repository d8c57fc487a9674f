#pragma once

#include <deque>

#include "client/hud/canvas.h"
#include "shared/math/time.h"
#include "shared/net/roster.h"

namespace breakwater::hud {

/// The latest lines of chat.
class ChatLog {
public:
    /// Where the line that is being typed goes, under the rest.
    static Rect entry_place(const Canvas& canvas);

    void add(ChatLine line, Seconds now);

    /// Old lines come back while the player types.
    void draw(const Canvas& canvas, Seconds now, bool is_typing) const;

private:
    struct Entry {
        ChatLine line;
        Seconds time = 0;
    };

    std::deque<Entry> entries_;
};

}  // namespace breakwater::hud
