#include "client/hud/score_table.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

constexpr float table_line = 25;
constexpr float least_name_room = 200;
constexpr float widest_column = 104;

std::string ping_text(const SeatStatus& seat) {
    if (seat.is_away) {
        return "-";
    }
    return seat.is_bot ? "bot" : std::to_string(seat.ping_ms);
}

std::pair<std::string, Colour> note_on(const SeatStatus& seat, const MatchStatus& match) {
    if (match.traits.takes_ready && seat.is_ready) {
        return {"ready", good};
    }
    if (match.phase == MatchPhase::results && match.winning_team != 0 && seat.id == match.winner) {
        return {"best player", warm};
    }
    return {seat.is_away ? "away" : seat.detail, dim_ink};
}

}  // namespace

ScoreTable::ScoreTable(const MatchView& view, float most_height, bool shows_ping)
    : view_(&view), shows_ping_(shows_ping) {
    const auto lines = static_cast<std::size_t>(std::max(most_height / table_line - 1, 4.0F));
    const int teams = std::min(static_cast<int>(view.match.teams.size()), team_count);
    for (int team = 1; team <= teams; ++team) {
        rows_.push_back({.team = team});
        add_rows(team, lines / static_cast<std::size_t>(teams) - 1);
    }
    add_rows(0, lines - rows_.size());
}

void ScoreTable::add_rows(int team, std::size_t room) {
    int place = 0;
    for (const SeatStatus& seat : view_->match.players) {
        if ((view_->team(seat.team) != nullptr ? seat.team : 0) != team || room == 0) {
            continue;
        }
        ++place;
        if (static_cast<std::size_t>(place) <= room) {
            rows_.push_back({&seat, team, place});
        } else if (&seat == view_->seat) {
            rows_.back() = {&seat, team, place};
        }
    }
}

float ScoreTable::height() const {
    return table_line * static_cast<float>(rows_.size() + 1);
}

std::vector<ScoreTable::Column> ScoreTable::columns() const {
    const MatchStatus& match = view_->match;
    std::vector<Column> all;
    const auto add = [&](std::string_view heading, Face face, const auto& cell_of) {
        Column& column = all.emplace_back(Column{.heading = in_capitals(heading), .face = face});
        for (const Row& row : rows_) {
            column.cells.push_back(row.seat != nullptr ? cell_of(*row.seat) : "");
        }
    };
    if (!match.score_heading.empty()) {
        add(match.score_heading, Face::bold, [](const SeatStatus& seat) { return std::to_string(seat.score); });
    }
    for (std::size_t index = 0; index < match.columns.size(); ++index) {
        add(match.columns[index].heading, Face::body, [&](const SeatStatus& seat) {
            return index < seat.figures.size() ? figure_text(match.columns[index], seat.figures[index]) : "";
        });
    }
    if (shows_ping_) {
        add("Ping", Face::small, ping_text);
    }
    return all;
}

float ScoreTable::fit(const Canvas& canvas, std::vector<Column>& columns, float left, float right) {
    constexpr float gutter = 16;
    float edge = right;
    for (auto& column : std::views::reverse(columns)) {
        float width = canvas.text_width(column.heading, Face::label);
        for (const std::string& cell : column.cells) {
            width = std::max(width, canvas.text_width(cell, column.face));
        }
        column.right = edge;
        edge -= std::clamp(width, 30.0F, widest_column) + gutter;
    }
    if (edge >= left || columns.size() <= 2) {
        return edge;
    }
    columns.erase(columns.end() - 2);  // Drop the last column but one, as the last may be the ping.
    return fit(canvas, columns, left, right);
}

void ScoreTable::draw(const Canvas& canvas, Point corner, float width) const {
    std::vector<Column> figures = columns();
    const float figures_begin = fit(canvas, figures, corner.x + least_name_room, corner.x + width - 12);
    float y = corner.y + table_line / 2;
    canvas.text({corner.x + 44, y}, "PLAYER", {Face::label, dim_ink});
    for (const Column& column : figures) {
        canvas.text({column.right, y}, column.heading, widest_column, {Face::label, dim_ink, Align::right});
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        y += table_line;
        const Rect row = Rect::around({corner.x + width / 2, y}, width, table_line - 2);
        if (rows_[index].seat == nullptr) {
            draw_team(canvas, rows_[index].team, row);
            continue;
        }
        draw_player(canvas, rows_[index], row, figures_begin);
        for (const Column& column : figures) {
            canvas.text({column.right, y}, column.cells[index],
                        {column.face, column.face == Face::small ? dim_ink : ink, Align::right});
        }
    }
}

void ScoreTable::draw_team(const Canvas& canvas, int team, const Rect& row) const {
    const TeamStatus& status = *view_->team(team);
    const std::string name = canvas.fitted(in_capitals(status.name), 200, Face::bold);
    const float y = row.centre().y;
    canvas.gradient(row, GradientAxis::rightward, mixed(team_colour(team), deep, 0.2F),
                    faded(team_colour(team), 0.12F));
    canvas.text({row.low.x + 20, y}, std::to_string(status.score), {Face::large, ink, Align::centre});
    canvas.text({row.low.x + 44, y}, name, {Face::bold});
    draw_round_marks(canvas, {row.low.x + 64 + canvas.text_width(name, Face::bold), y}, 18, status.rounds_won,
                     view_->match.rounds_to_win);
}

void ScoreTable::draw_player(const Canvas& canvas, const Row& player, const Rect& row, float figures_begin) const {
    const SeatStatus& seat = *player.seat;
    const float y = row.centre().y;
    canvas.box(row, view_->is_ours(seat.id) ? faded(accent, 0.24F) : faded(ink, 0.05F), 3);
    canvas.text({row.low.x + 24, y}, std::to_string(player.place), {Face::small, dim_ink, Align::right});
    canvas.box(Rect::around({row.low.x + 34, y}, 5, 15), view_->suit_of(seat.id), 2);

    float x = row.low.x + 44;
    const std::string name =
        canvas.fitted(view_->name_of(seat.id), std::min(figures_begin - x, 220.0F), Face::bold);
    canvas.text({x, y}, name, {Face::bold, seat.is_away ? dim_ink : ink});
    x += canvas.text_width(name, Face::bold) + 12;
    // Show rounds won, as they outrank points. A team's rounds are shown beside the team's name instead.
    constexpr float mark_step = 16;
    for (int round = 0; player.team == 0 && round < seat.rounds_won && x + mark_step < figures_begin; ++round) {
        draw_diamond(canvas, {x + 4, y}, 6, warm);
        x += mark_step;
    }
    if (const float room = figures_begin - x; room > 40) {
        const auto [note, colour] = note_on(seat, view_->match);
        canvas.text({x, y}, note, room, {Face::small, colour});
    }
}

}  // namespace breakwater::hud
