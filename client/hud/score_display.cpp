// The score, the clock and the standings, which stay in view during play.

#include <algorithm>
#include <cmath>

#include "client/hud/parts.h"
#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

constexpr float strip_middle = 34;
constexpr float strip_height = 40;
constexpr float caption_width = 430;
constexpr Seconds hurry_time = 10;
constexpr Seconds split_lifetime = 3.5;

/// A team or a player, as the strip shows them beside the clock.
struct Contender {
    std::string name;
    Colour colour = 0;
    int score = 0;
    int rounds_won = 0;
    bool is_ours = false;
};

const RaceRun* run_of(const MatchView& view) {
    return view.seat != nullptr && view.seat->run ? &*view.seat->run : nullptr;
}

bool is_race(const MatchStatus& match) {
    return std::ranges::any_of(match.players, [](const SeatStatus& seat) { return seat.run.has_value(); });
}

/// The teams, or else the viewer and the best of the other players.
std::vector<Contender> contenders_of(const MatchView& view) {
    std::vector<Contender> sides;
    if (view.match.score_heading.empty() || is_race(view.match)) {
        return sides;
    }
    for (int number = 1; view.team(number) != nullptr && number <= team_count; ++number) {
        const TeamStatus& team = *view.team(number);
        const bool is_ours = view.seat != nullptr && view.seat->team == number;
        sides.push_back({team.name, team_colour(number), team.score, team.rounds_won, is_ours});
    }
    const auto add = [&](const SeatStatus& seat) {
        if (sides.size() < 2) {
            sides.push_back(
                {view.name_of(seat.id), view.suit_of(seat.id), seat.score, seat.rounds_won, &seat == view.seat});
        }
    };
    if (view.seat != nullptr) {
        add(*view.seat);
    }
    for (const SeatStatus& seat : view.match.players) {
        if (&seat != view.seat) {
            add(seat);
        }
    }
    return sides;
}

/// `side` is -1 for the left and 1 for the right, and `edge` is where the clock ends on that side.
void draw_contender(const Canvas& canvas, const MatchView& view, const Contender& contender, float edge,
                    float side) {
    constexpr float score_width = 52;
    constexpr float name_width = 104;
    const float lean = side * 12;
    const Rect score = Rect::around({edge + side * (score_width / 2 + 3), strip_middle}, score_width, strip_height);
    draw_plate(canvas, score, lean, mixed(contender.colour, deep, 0.12F));
    draw_squeezed(canvas, score.centre(), std::to_string(contender.score), 40,
                  {Face::heading, ink, Align::centre, true, 1.1F});

    const Point centre{edge + side * (score_width + 6 + name_width / 2), strip_middle};
    draw_plate(canvas, Rect::around(centre, name_width, strip_height), lean, glass);
    const int rounds = view.match.rounds_to_win;
    const bool says_ours = rounds == 0 && contender.is_ours && !view.match.teams.empty() && !view.model.watching;
    const float name_y = strip_middle - (rounds > 0 || says_ours ? 9.0F : 0.0F);
    canvas.text({centre.x, name_y}, contender.name, name_width - 16,
                {Face::bold, as_ink(contender.colour), Align::centre});
    if (says_ours) {
        canvas.text({centre.x, strip_middle + 9}, "your team", {Face::small, ink, Align::centre});
    }
    const float first = centre.x - side * 8.5F * static_cast<float>(std::min(rounds, 5) - 1);
    draw_round_marks(canvas, {first, strip_middle + 9}, side * 17, contender.rounds_won, rounds);
}

struct ClockFace {
    std::string text;
    Colour colour = ink;
    float width = 96;
};

ClockFace match_clock_face(const MatchView& view) {
    const MatchClock& clock = view.match.clock;
    if (clock.kind == MatchClock::Kind::hidden) {
        return {};
    }
    const Seconds reading = view.reading_of(clock);
    if (clock.kind == MatchClock::Kind::counts_up) {
        return {clock_text(reading)};
    }
    const bool is_short = view.match.phase == MatchPhase::playing && reading <= hurry_time;
    return {clock_text(std::ceil(reading)), is_short ? mixed(alarm, ink, 0.4F * pulse(reading)) : ink};
}

ClockFace clock_face(const MatchView& view) {
    const RaceRun* run = run_of(view);
    if (run == nullptr) {
        return match_clock_face(view);
    }
    const bool is_running = run->clock.kind == MatchClock::Kind::counts_up;
    const Seconds reading = view.reading_of(run->clock);
    // Round down, as the server does. The 1e-6 keeps floating-point error from losing a millisecond.
    const auto milliseconds = static_cast<std::int64_t>(reading * 1000 + 1e-6);
    const Colour at_rest = reading > 0 ? warm : dim_ink;
    return {race_time_text(milliseconds), is_running ? ink : at_rest, 170};
}

void draw_clock(const Canvas& canvas, const ClockFace& face) {
    const Rect place = Rect::around({canvas.size().x / 2, strip_middle}, face.width, strip_height);
    canvas.polygon({place.low - Point{6, 0},
                    {place.high.x + 6, place.low.y},
                    place.high - Point{6, 0},
                    {place.low.x + 6, place.high.y}},
                   slate);
    draw_squeezed(canvas, place.centre(), face.text, face.width - 14,
                  {Face::heading, face.colour, Align::centre, false, 1.1F});
}

/// A pip for each gate, if they are few enough to count at a glance.
void draw_gates(const Canvas& canvas, const RaceRun& run, float y) {
    constexpr int most_pips = 16;
    constexpr float width = 158;
    const float left = (canvas.size().x - width) / 2;
    canvas.box(Rect::from({left, y - 2.5F}, width, 5).grown(2), slate, 3);
    if (run.gates > most_pips) {
        canvas.bar(Rect::from({left, y - 2.5F}, width, 5), static_cast<float>(run.gates_passed) / run.gates,
                   accent);
        return;
    }
    for (int gate = 0; gate < run.gates; ++gate) {
        const float step = (width + 2) / static_cast<float>(run.gates);
        canvas.box(Rect::from({left + step * static_cast<float>(gate), y - 2.5F}, step - 2, 5),
                   gate < run.gates_passed ? accent : faded(ink, 0.3F), 1);
    }
}

void draw_caption(const Canvas& canvas, const MatchView& view, float y) {
    const MatchStatus& match = view.match;
    Phrase caption;
    float room = caption_width - 26;
    const auto add = [&](const std::string& words, Colour colour) {
        const std::string spaced = caption.empty() ? words : " " + words;
        if (!words.empty() && room > 60) {
            caption.say(canvas.fitted(spaced, room, Face::label), colour);
            room = caption_width - 31 - caption.width(canvas, Face::label);
        }
    };
    if (run_of(view) != nullptr) {
        add(match_clock_face(view).text, ink);
    }
    add(match.headline, warm);
    add(match.aim, ink);
    draw_pill(canvas, {canvas.size().x / 2, y}, caption, Face::label);
}

/// The one figure that ranks a player.
std::string standing_text(const MatchStatus& match, const SeatStatus& seat) {
    const auto timed = std::ranges::find(match.columns, FigureColumn::Unit::milliseconds, &FigureColumn::unit);
    const auto column = static_cast<std::size_t>(timed - match.columns.begin());
    if (seat.run && column < seat.figures.size() && timed != match.columns.end()) {
        return figure_text(*timed, seat.figures[column]);
    }
    return std::to_string(seat.score);
}

void draw_standing(const Canvas& canvas, const MatchView& view, std::size_t place, const Rect& row) {
    const SeatStatus& seat = view.match.players[place];
    const float y = row.centre().y;
    canvas.box(row, view.is_ours(seat.id) ? mixed(slate, accent, 0.25F) : glass, 4);
    canvas.box(Rect::from(row.low, 5, row.height()), view.suit_of(seat.id), 2);
    if (view.match.traits.takes_ready) {
        canvas.text({row.low.x + 14, y}, view.name_of(seat.id), 112, {Face::label});
        canvas.text({row.high.x - 8, y}, seat.is_ready ? "READY" : "waiting",
                    {seat.is_ready ? Face::label : Face::small, seat.is_ready ? good : dim_ink, Align::right});
        return;
    }
    const std::string figure = standing_text(view.match, seat);
    const float name_room = row.width() - 48 - canvas.text_width(figure, Face::bold);
    canvas.text({row.low.x + 19, y}, std::to_string(place + 1), {Face::small, dim_ink, Align::centre});
    canvas.text({row.low.x + 32, y}, view.name_of(seat.id), name_room, {Face::label});
    canvas.text({row.high.x - 8, y}, figure, {Face::bold, ink, Align::right});
}

void add_gap(Phrase& line, std::int32_t time, std::int32_t rival, std::string_view whose) {
    if (rival > 0) {
        const std::int64_t gap = std::int64_t{time} - rival;
        line.say((line.empty() ? "" : "  ") + gap_text(gap), gap <= 0 ? good : alarm).say(whose);
    }
}

}  // namespace

void draw_score_and_clock(const Canvas& canvas, const MatchView& view) {
    const std::vector<Contender> sides = view.has_duel_bars() ? std::vector<Contender>{} : contenders_of(view);
    ClockFace face = clock_face(view);
    if (face.text.empty() && (sides.size() == 2 || view.has_duel_bars())) {
        face = {"VS", dim_ink};
    }
    if (!face.text.empty()) {
        draw_clock(canvas, face);
    }
    float side = -1;
    for (const Contender& contender : sides) {
        const float edge = canvas.size().x / 2 + side * (face.text.empty() ? -82 : face.width / 2);
        draw_contender(canvas, view, contender, edge, side);
        side = 1;
    }
    float y = face.text.empty() && sides.empty() ? strip_middle : 72;
    if (const RaceRun* run = run_of(view); run != nullptr && run->gates > 0) {
        draw_gates(canvas, *run, 62);
        y = 84;
    }
    draw_caption(canvas, view, view.has_duel_bars() ? 96 : y);
}

void draw_brief_score(const Canvas& canvas, const MatchView& view, Point centre) {
    Phrase line;
    line.say(clock_face(view).text);
    for (const Contender& side : contenders_of(view)) {
        line.say(" " + canvas.fitted(side.name, 56, Face::bold), as_ink(side.colour))
            .say(std::to_string(side.score));
    }
    draw_pill(canvas, centre, line, Face::bold);
}

void draw_standings(const Canvas& canvas, const MatchView& view, const Rect& room) {
    constexpr float line = 24;
    constexpr std::size_t most_leaders = 5;
    const MatchStatus& match = view.match;
    const bool says_more_than_strip =
        match.teams.empty() && match.players.size() > 2 && !match.score_heading.empty();
    if (!match.traits.takes_ready && !says_more_than_strip && !is_race(match)) {
        return;
    }
    const auto fits = static_cast<std::size_t>(room.height() / line);
    const std::size_t shown =
        std::min({match.players.size(), fits, match.traits.takes_ready ? fits : most_leaders});
    const auto own = static_cast<std::size_t>(std::ranges::find(match.players, view.viewer, &SeatStatus::id) -
                                              match.players.begin());
    for (std::size_t row = 0; row < shown; ++row) {
        // A viewer who is too far down to fit takes the last row.
        const std::size_t place = row + 1 == shown && own > row && own < match.players.size() ? own : row;
        draw_standing(canvas, view, place,
                      Rect::from(room.low + Point{0, line * static_cast<float>(row)}, 196, line - 2));
    }
}

void draw_split(const Canvas& canvas, const MatchView& view) {
    const RaceRun* run = run_of(view);
    if (run == nullptr || !run->split || run->split->milliseconds <= 0) {
        return;
    }
    const Split& split = *run->split;
    const Seconds age = view.seconds_since(split.tick);
    if (age < 0 || age > split_lifetime) {
        return;
    }
    Phrase gaps;
    add_gap(gaps, split.milliseconds, split.best_milliseconds, view.model.watching ? "their best" : "your best");
    add_gap(gaps, split.milliseconds, split.record_milliseconds, "record");
    const Canvas faint = canvas.faded(presence(age, split_lifetime));
    const Point centre{canvas.size().x / 2, canvas.size().y * 0.68F};
    faint.text(centre, race_time_text(split.milliseconds), {Face::heading, ink, Align::centre, true});
    draw_pill(faint, centre + Point{0, 32}, gaps, Face::bold);
}

}  // namespace breakwater::hud
