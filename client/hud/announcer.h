#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// Announces the match's highlights with a line in the feed, and a banner for the important ones. Highlights come
/// from the server, so no correction can take one back.
class Announcer {
public:
    void update(const MatchView& view);

    /// Whether the countdown or a large banner is across the screen.
    [[nodiscard]] bool fills_screen(const MatchView& view) const;

    void draw_banner(const Canvas& canvas, const MatchView& view) const;

    /// `corner` is the feed's top right.
    void draw_feed(const Canvas& canvas, Point corner, Seconds now) const;

    static constexpr float feed_height = 96;

    struct Banner {
        std::string title;
        std::string detail;
        Colour colour = ink;
        bool is_large = true;
        Seconds lifetime = 2.2;
        Seconds start = 0;
    };

private:
    struct FeedLine {
        std::string text;
        Colour colour = ink;
        bool is_ours = false;
        Seconds time = 0;
    };

    void announce(const Highlight& highlight, const MatchView& view);
    void queue(Banner banner, Seconds now);

    std::optional<std::pair<Tick, std::uint32_t>> latest_;  ///< The tick and number of the last highlight seen.
    MatchPhase phase_ = MatchPhase::free_play;
    std::deque<Banner> banners_;  ///< The first is on the screen.
    std::deque<FeedLine> feed_;   ///< The newest first.
};

}  // namespace breakwater::hud
