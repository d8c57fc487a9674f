#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/hud/parts.h"
#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

void draw_track(const Canvas& canvas, const ReplayClock& clock, const ReplayContents& contents, const Rect& track) {
    constexpr float least_spacing = 4;
    const auto x_of = [&](Seconds time) {
        const double share = std::clamp(time / std::max(clock.duration, 0.1), 0.0, 1.0);
        return std::lerp(track.low.x, track.high.x, static_cast<float>(share));
    };
    const float y = track.centre().y;
    canvas.bar(track, (x_of(clock.position) - track.low.x) / track.width(), accent);

    // A long replay has more chapters and marks than fit on the track, so skip those that crowd the last one.
    float last = track.low.x;
    for (const ReplayChapter& chapter : contents.chapters) {
        if (const float x = x_of(chapter.start); x >= last + least_spacing) {
            canvas.box(Rect::around({x, y}, 2.5F, 15), ink, 1);
            last = x;
        }
    }
    last = 0;
    for (const ReplayMark& mark : contents.marks) {
        if (const float x = x_of(mark.time); x >= last + least_spacing) {
            const bool is_goal = mark.kind == ReplayMark::Kind::goal;
            draw_diamond(canvas, {x, y - 9}, is_goal ? 5 : 3.5F, is_goal ? as_ink(team_colour(mark.team)) : alarm);
            last = x;
        }
    }
    canvas.dot({x_of(clock.position), y}, 6, ink);
}

std::string chapter_text(const ReplayContents& contents, Seconds position) {
    const auto next = std::ranges::upper_bound(contents.chapters, position, {}, &ReplayChapter::start);
    if (next == contents.chapters.begin()) {
        return "";
    }
    return fmt::format("Match {} of {}: {}", next - contents.chapters.begin(), contents.chapters.size(),
                       plain_name((next - 1)->title));
}

}  // namespace

void draw_replay_bar(const Canvas& canvas, const MatchView& view, const ReplayClock& clock) {
    static const ReplayContents no_contents;
    const ReplayContents& contents = clock.contents != nullptr ? *clock.contents : no_contents;
    const Rect panel{{margin + side_width, canvas.size().y - margin - 82}, canvas.size() - Point{margin, margin}};
    const Rect inside = panel.grown(-14);
    canvas.box(panel, slate, 8);

    const std::string pace = clock.paused ? "PAUSED" : fmt::format("{:g} x", clock.speed);
    Phrase time;
    time.say(pace + " ", clock.paused || clock.speed != 1 ? warm : dim_ink)
        .say(clock_text(clock.position))
        .say("/ " + clock_text(clock.duration), dim_ink);
    time.draw(canvas, {inside.high.x, inside.low.y + 2}, {Face::bold, ink, Align::right});
    Phrase what;
    what.say("REPLAY ", accent).say(canvas.fitted(chapter_text(contents, clock.position), 270, Face::bold));
    what.say(" " + canvas.fitted(view.name_of(view.viewer), 120, Face::bold), view.ink_of(view.viewer));
    what.draw(canvas, {inside.low.x, inside.low.y + 2}, {Face::bold});

    draw_track(canvas, clock, contents, Rect::from({inside.low.x, panel.low.y + 39}, inside.width(), 6));

    Phrase offers;
    offers.offer(view.keys[Action::jump], clock.paused ? "play" : "pause")
        .offer(view.keys[Action::x], "next player");
    if (!view.keys.on_pad) {
        offers.offer("Left, Right", "seek").offer("Up, Down", "speed");
        offers.offer("PgUp, PgDn", "match").offer(", .", "marks");
    } else {
        offers.offer(view.keys.menu(), "chapters");
    }
    offers.draw_within(canvas, {inside.low.x, panel.high.y - 17}, inside.width(), {Face::small, dim_ink});
}

void draw_goal_replay(const Canvas& canvas, const MatchView& view) {
    constexpr float height = 64;
    const Point size = canvas.size();
    const Colour black = rgb(2, 8, 14);
    canvas.box({{}, {size.x, height}}, black, 0);
    canvas.box({{0, size.y - height}, size}, black, 0);
    canvas.dot({margin + 14, height / 2}, 7, faded(alarm, 0.45F + 0.55F * pulse(view.model.now)));
    canvas.text({margin + 30, height / 2}, "REPLAY", {Face::heading});

    const std::vector<Highlight>& highlights = view.match.highlights;
    const auto goal =
        std::ranges::find(highlights.rbegin(), highlights.rend(), Highlight::Kind::goal, &Highlight::kind);
    if (goal != highlights.rend()) {
        draw_squeezed(canvas, {size.x / 2, size.y - height / 2}, goal->text, size.x - 2 * margin,
                      {Face::heading, as_ink(team_colour(goal->team)), Align::centre});
    }
}

}  // namespace breakwater::hud
