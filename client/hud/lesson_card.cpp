// What the tutorial says.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "client/hud/move_list.h"
#include "client/hud/tutorial.h"
#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

struct LessonText {
    std::string title;
    Phrase task;
    Phrase motion;  ///< Shown on a line of its own.
};

Phrase how_to_run(const KeyLabels& keys) {
    if (keys.on_pad) {
        return Phrase().say("Run with the left stick, and look about with the right one.");
    }
    return Phrase()
        .say("Run with")
        .key(keys[Action::forward])
        .key(keys[Action::left])
        .key(keys[Action::back])
        .key(keys[Action::right])
        .say("and look about with the mouse.");
}

Phrase how_to_strafe(const MatchView& view) {
    const KeyLabels& keys = view.keys;
    return Phrase()
        .say("Keep hopping, but let")
        .key(keys[Action::forward])
        .say("go. Hold")
        .key(keys[Action::left])
        .say("as you turn smoothly left, and")
        .key(keys[Action::right])
        .say("as you turn right. Each curve adds speed.")
        .say(fmt::format("Reach {:.0f} m/s.", strafing_goal(view.tuning)), warm);
}

LessonText special_lesson(const MatchView& view) {
    const Move* move = taught_special(view.world.rules->moves);
    if (move == nullptr) {
        return {};
    }
    Phrase task;
    task.say("Roll through these in one quick motion.").say("Do it twice.", warm);
    Phrase motion = keys_for(*move, view);
    if (const std::string key = shortcut_for(*move, view); !key.empty()) {
        motion.say("or just press").key(key);
    }
    return {"A special: " + plain_name(move->name), task, motion};
}

LessonText text_of(const Tutorial& tutorial, const MatchView& view) {
    const KeyLabels& keys = view.keys;
    const std::string& up = view.tuning.plane ? keys[Action::forward] : keys[Action::jump];
    const std::string& down = view.tuning.plane ? keys[Action::back] : keys[Action::crouch];
    switch (tutorial.lesson()) {
        case Lesson::run:
            return {"Running", how_to_run(keys)};
        case Lesson::hop:
            return {"Hopping", Phrase()
                                   .say("Get running, then hold")
                                   .key(up)
                                   .say("down. You hop without losing speed.")
                                   .say("Hop four times in a row.", warm)};
        case Lesson::strafe:
            return {"Strafing", how_to_strafe(view)};
        case Lesson::swim:
            return {"Swimming", Phrase()
                                    .say("Follow the marker and jump in. You swim with the keys that you run with.")
                                    .say("Swim a length.", warm)};
        case Lesson::dive:
            if (tutorial.progress() < 0.5F) {
                return {"Diving and leaping", Phrase().say("In the water, hold").key(down).say("to dive.")};
            }
            return {"Diving and leaping",
                    Phrase().say("Now hold").key(up).say("to swim up and leap out of the water.")};
        case Lesson::block:
            return {"Blocking", Phrase()
                                    .say("Go up to the dummy, face it, and hold")
                                    .key(keys[Action::block])
                                    .say("as it attacks. Add")
                                    .key(down)
                                    .say("against low blows.")
                                    .say("Block three.", warm)};
        case Lesson::special:
            return special_lesson(view);
        case Lesson::done:
            break;
    }
    return {"You are ready to play", Phrase()
                                         .key(keys[Action::moves])
                                         .say("lists every move. Stay and spar with the dummy, or press")
                                         .key(keys.menu())
                                         .say("to leave and find a game.")};
}

/// A bar with a segment for each lesson. The current one fills with progress.
void draw_lesson_progress(const Canvas& canvas, const Tutorial& tutorial, const Rect& bar) {
    constexpr int lessons = static_cast<int>(Lesson::done);
    const int present = static_cast<int>(tutorial.lesson());
    const float short_width = present < lessons ? 26 : (bar.width() + 4) / lessons;
    float x = bar.low.x;
    for (int lesson = 0; lesson < lessons; ++lesson) {
        const float width = lesson == present ? bar.width() + 4 - short_width * (lessons - 1) : short_width;
        const float passed = lesson < present ? 1 : 0;
        const float share = lesson == present ? tutorial.progress() : passed;
        canvas.bar(Rect::from({x, bar.low.y}, width - 4, bar.height()), share, share < 1 ? warm : good);
        x += width;
    }
}

}  // namespace

void draw_lesson(const Canvas& canvas, const MatchView& view, const Tutorial& tutorial) {
    constexpr float width = 500;
    constexpr float line = 24;
    const LessonText text = text_of(tutorial, view);
    const bool is_passed = tutorial.progress() >= 1;
    const bool is_done = tutorial.lesson() == Lesson::done;
    std::vector<Phrase> lines = text.task.wrapped(canvas, width - 36, Face::body);
    if (!text.motion.empty()) {
        std::ranges::move(text.motion.wrapped(canvas, width - 36, Face::body), std::back_inserter(lines));
    }
    const Point corner{(canvas.size().x - width) / 2, view.has_duel_bars() ? 86 : margin};
    const Rect panel = Rect::from(corner, width, (is_done ? 72 : 96) + line * static_cast<float>(lines.size()));
    canvas.box(panel, slate, 10);

    const std::string title = canvas.fitted(text.title, 330, Face::large);
    canvas.text(corner + Point{18, 24}, title, {Face::large, is_passed ? good : accent});
    if (is_passed) {
        draw_check_mark(canvas, corner + Point{32 + canvas.text_width(title, Face::large), 24}, good);
        canvas.text({panel.high.x - 18, corner.y + 24}, "Well done!", {Face::bold, good, Align::right});
    }
    float y = corner.y + 42 + line / 2;
    for (const Phrase& phrase : lines) {
        phrase.draw(canvas.faded(is_passed ? 0.45F : 1), {corner.x + 18, y}, {});
        y += line;
    }
    draw_lesson_progress(canvas, tutorial, Rect::from({corner.x + 18, y - 4}, width - 36, 8));
    if (!is_done) {
        Phrase offers;
        offers.offer(view.keys[Action::restart], "back to the start").offer(view.keys[Action::ready], "skip");
        offers.draw(canvas, {panel.high.x - 18, y + 23}, {Face::small, dim_ink, Align::right});
    }
}

}  // namespace breakwater::hud
