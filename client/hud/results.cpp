#include <fmt/core.h>

#include <algorithm>

#include "client/hud/match_keys.h"
#include "client/hud/parts.h"
#include "client/hud/score_table.h"
#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

constexpr float option_line = 28;
constexpr float panel_title = 34;
constexpr float panel_gap = 8;

struct ResultLine {
    std::string text;
    Colour colour = dim_ink;
};

ResultLine verdict_of(const MatchView& view) {
    const MatchStatus& match = view.match;
    if (const TeamStatus* team = view.team(match.winning_team)) {
        return {team->name + " wins", team_colour(match.winning_team)};
    }
    if (match.winner == no_entity) {
        return {match.headline.empty() ? "Match over" : match.headline};
    }
    const bool is_viewer = match.winner == view.viewer && view.has_one_player();
    return {is_viewer ? "You win!" : view.name_of(match.winner) + " wins", view.suit_of(match.winner)};
}

void draw_verdict(const Canvas& canvas, const MatchView& view, const Rect& band, Seconds age) {
    const ResultLine verdict = verdict_of(view);
    draw_plate(canvas, band, 14, mixed(verdict.colour, deep, 0.12F));
    draw_plate(canvas, Rect::from({band.low.x - 7, band.high.y - 3}, band.width(), 4), 1, as_ink(verdict.colour));
    float room = band.width() - 48;
    if (const std::vector<TeamStatus>& teams = view.match.teams; teams.size() == 2) {
        const auto [low, high] = std::minmax(teams[0].score, teams[1].score);
        draw_squeezed(canvas, {band.high.x - 24, band.centre().y}, fmt::format("{} - {}", high, low), 150,
                      {Face::title, ink, Align::right, true});
        room -= 170;
    }
    draw_squeezed(canvas, {band.low.x + 24, band.centre().y}, in_capitals(verdict.text), room,
                  {Face::title, ink, Align::left, true, pop(age)});
}

/// Draws the count of votes, and leftward from `end` a dot in the colour of each of the first few voters. Returns
/// the width used.
float draw_voters(const Canvas& canvas, const MatchView& view, std::size_t option, Point end) {
    constexpr std::size_t most_dots = 6;
    std::vector<Colour> voters;
    for (const auto* seats : {&view.match.players, &view.match.spectators}) {
        for (const SeatStatus& seat : *seats) {
            if (seat.vote == option) {
                voters.push_back(seat.id != no_entity ? view.suit_of(seat.id) : dim_ink);
            }
        }
    }
    canvas.text(end, std::to_string(voters.size()), {Face::bold, voters.empty() ? dim_ink : ink, Align::right});
    voters.resize(std::min(voters.size(), most_dots));
    float taken = 22;
    for (const Colour voter : voters) {
        canvas.dot(end - Point{taken + 6, 0}, 6.5F, deep);
        canvas.dot(end - Point{taken + 6, 0}, 5, voter);
        taken += 11;
    }
    return taken + 8;
}

void draw_poll(const Canvas& canvas, const MatchView& view, const Rect& panel) {
    const Poll& poll = view.match.poll;
    canvas.box(panel, slate, 10);
    const SeatStatus* voter = own_seat(view.model);
    Phrase corner;
    if (view.keys.on_pad && voter != nullptr && !view.model.replay) {
        corner.key(view.keys[Action::left]).key(view.keys[Action::right]);
    }
    if (const std::optional<int> left = view.seconds_left_of_phase()) {
        corner.say(fmt::format("{} s", *left), warm);
    }
    const float title_room = panel.width() - 44 - corner.width(canvas, Face::bold);
    canvas.text(panel.low + Point{14, 19}, poll.question, title_room, {Face::bold, accent});
    corner.draw(canvas, {panel.high.x - 16, panel.low.y + 19}, {Face::bold, ink, Align::right});

    for (std::size_t option = 0; option < std::min(poll.options.size(), max_poll_options); ++option) {
        const Point top = panel.low + Point{8, panel_title + option_line * static_cast<float>(option)};
        const Rect row = Rect::from(top, panel.width() - 16, option_line - 3);
        const bool is_chosen = voter != nullptr && voter->vote == option;
        canvas.box(row, is_chosen ? faded(accent, 0.36F) : faded(ink, 0.07F), 4);
        static_assert(max_poll_options == number_action_count);
        const std::string& vote_key = view.keys[number_action(static_cast<int>(option))];
        Phrase label;
        if (!view.keys.on_pad && !view.model.replay && !vote_key.empty()) {
            label.key(vote_key);
        }
        const float taken = draw_voters(canvas, view, option, {row.high.x - 9, row.centre().y});
        const float room = row.width() - 24 - taken - label.width(canvas, Face::bold);
        label.say(canvas.fitted(poll.options[option].label, room, Face::bold));
        label.draw(canvas, {row.low.x + 6, row.centre().y}, {Face::bold});
    }
}

void draw_tally(const Canvas& canvas, const MatchView& view, const Rect& panel) {
    constexpr float line = 21;
    canvas.box(panel, slate, 10);
    canvas.text(panel.low + Point{14, 19}, "Tonight", {Face::bold, accent});
    canvas.text({panel.high.x - 14, panel.low.y + 19}, "WINS", {Face::label, dim_ink, Align::right});
    float y = panel.low.y + panel_title + line / 2;
    for (const TallyRow& row : view.match.tally) {
        if (y + line / 2 > panel.high.y) {
            return;
        }
        const Colour colour = row.wins > 0 && row.wins == view.match.tally.front().wins ? warm : ink;
        Phrase wins;
        wins.say(std::to_string(row.wins), colour).say(fmt::format("of {}", row.matches), dim_ink);
        const float room = panel.width() - 36 - wins.width(canvas, Face::label);
        canvas.text({panel.low.x + 14, y}, row.name, room, {Face::label, colour});
        wins.draw(canvas, {panel.high.x - 14, y}, {Face::label, ink, Align::right});
        y += line;
    }
}

}  // namespace

void draw_results(const Canvas& canvas, const MatchView& view) {
    constexpr float tally_width = 200;
    constexpr float replay_bar_height = 90;
    const MatchStatus& match = view.match;
    const Seconds age = std::max(view.seconds_since(match.phase_began), 0.0);
    const Canvas faint = canvas.faded(static_cast<float>(0.3 + age * 4));
    const float left = canvas.size().x * 0.37F;
    const float width = std::min(canvas.size().x - margin - left, 760.0F);
    const float bottom = canvas.size().y - margin - (view.model.replay ? replay_bar_height : 0);

    const auto options = static_cast<float>(std::min(match.poll.options.size(), max_poll_options));
    const auto tallied = static_cast<float>(std::min<std::size_t>(match.tally.size(), 5));
    const float lower_height = panel_title + 6 + std::max(option_line * options, 21 * tallied);
    const ScoreTable table(view, bottom - lower_height - margin - 64 - 2 * panel_gap - 16, false);
    const float height = 64 + table.height() + 16 + lower_height + 2 * panel_gap;

    const Rect band = Rect::from({left + 7, std::max((bottom - height) / 2, margin)}, width - 14, 64);
    draw_verdict(faint, view, band, age);
    const Rect figures = Rect::from({left, band.high.y + panel_gap}, width, table.height() + 16);
    faint.box(figures, slate, 10);
    table.draw(faint, figures.low + Point{8, 6}, width - 16);

    Rect lower = Rect::from({left, figures.high.y + panel_gap}, width, lower_height);
    if (!match.tally.empty()) {
        draw_tally(faint, view, {{lower.high.x - tally_width, lower.low.y}, lower.high});
        lower.high.x -= tally_width + panel_gap;
    }
    if (options > 0) {
        draw_poll(faint, view, lower);
    } else if (const std::optional<int> seconds = view.seconds_left_of_phase()) {
        draw_pill(faint, {lower.centre().x, lower.low.y + 18},
                  Phrase().say(fmt::format("Next match in {} s", *seconds)), Face::bold);
    }
}

}  // namespace breakwater::hud
