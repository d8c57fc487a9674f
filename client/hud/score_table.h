#pragma once

#include <string>
#include <vector>

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// The players and their figures under headings, team by team, as the scoreboard and the results have them.
class ScoreTable {
public:
    /// If the rows do not all fit in `most_height`, the table keeps each team's leaders and the viewer.
    ScoreTable(const MatchView& view, float most_height, bool shows_ping);

    [[nodiscard]] float height() const;
    void draw(const Canvas& canvas, Point corner, float width) const;

private:
    /// A player's row, or a team's heading if it has no seat.
    struct Row {
        const SeatStatus* seat = nullptr;
        int team = 0;
        int place = 0;
    };

    struct Column {
        std::string heading;
        std::vector<std::string> cells;  ///< One for each row.
        Face face = Face::body;
        float right = 0;
    };

    void add_rows(int team, std::size_t room);
    [[nodiscard]] std::vector<Column> columns() const;

    /// Places the columns leftward from `right`, and drops those that would pass `left`. Returns where they begin.
    static float fit(const Canvas& canvas, std::vector<Column>& columns, float left, float right);

    void draw_team(const Canvas& canvas, int team, const Rect& row) const;
    void draw_player(const Canvas& canvas, const Row& player, const Rect& row, float figures_begin) const;

    const MatchView* view_;
    bool shows_ping_;
    std::vector<Row> rows_;
};

}  // namespace breakwater::hud
