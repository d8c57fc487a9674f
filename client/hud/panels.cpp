// The larger panels of the HUD: the scoreboard, the move list and the hint.
#include <fmt/core.h>

#include <algorithm>

#include "client/hud/overlays.h"

namespace breakwater::hud {
namespace {

constexpr float panel_line = 23;
constexpr float move_list_width = 640;

/// The mode's rows, and then everyone whom it does not list.
std::vector<ScoreRow> score_rows(const HudModel& model) {
    std::vector<ScoreRow> rows = model.scoreboard != nullptr ? model.scoreboard->rows : std::vector<ScoreRow>{};
    for (const RosterEntry& player : model.roster) {
        if (std::ranges::find(rows, player.id, &ScoreRow::id) == rows.end()) {
            rows.push_back({.id = player.id});
        }
    }
    return rows;
}

void draw_score_row(const Canvas& canvas, const HudModel& model, const ScoreRow& row, std::size_t place, Point at,
                    float right) {
    if (std::ranges::count(model.worlds, row.id, &WorldView::self) != 0) {
        canvas.box({{at.x + 8, at.y - 11}, {right - 8, at.y + 11}}, faded(accent, 0.2F));
    }
    canvas.text({at.x + 44, at.y}, std::to_string(place + 1), {Face::small, dim_ink, Align::right});
    canvas.text({at.x + 56, at.y}, canvas.fitted(model.name_of(row.id), 190, Face::bold),
                {Face::bold, colour_of(row.id)});
    canvas.text({right - 76, at.y}, canvas.fitted(row.detail, 190, Face::small),
                {Face::small, dim_ink, Align::right});
    canvas.text({right - 20, at.y}, std::to_string(row.score), {Face::bold, ink, Align::right});
}

/// What to say before a move that cannot be started from standing.
std::string needed_posture(const Move& move) {
    if ((move.from & posture_standing) != 0) {
        return "";
    }
    if ((move.from & posture_crouching) != 0) {
        return "crouched, ";
    }
    return (move.from & posture_air) != 0 ? "in air, " : "in water, ";
}

struct HintLine {
    std::vector<std::string> keys;
    std::string_view meaning;
};

std::vector<HintLine> hint_lines(const KeyLabels& keys, bool in_plane, bool is_first) {
    std::vector<HintLine> lines{
        {{keys.forward, keys.left, keys.back, keys.right}, in_plane ? "move, jump, crouch" : "move"},
        {{keys.attacks[0], keys.attacks[1]}, "punch"},
        {{keys.attacks[2], keys.attacks[3]}, "kick"}};
    if (keys.on_pad) {
        lines.front().keys = {"Left stick"};
    }
    if (!in_plane) {
        lines.insert(lines.end(), {{{keys.jump}, "jump: hold it to keep hopping"},
                                   {{keys.crouch}, "crouch, dive"},
                                   {{keys.use}, "take a rail"},
                                   {{keys.crate}, "drop a crate"}});
    }
    if (is_first) {
        lines.insert(lines.end(),
                     {{{keys.moves}, "special moves"}, {{keys.view}, "change the view"}, {{keys.menu}, "menu"}});
    }
    return lines;
}

void draw_hint_lines(const Canvas& canvas, const std::vector<HintLine>& lines, bool at_left) {
    float width = 0;
    for (const HintLine& line : lines) {
        float needed = 26 + canvas.text_width(line.meaning, Face::small);
        for (const std::string& key : line.keys) {
            needed += key_cap_width(canvas, key) + 3;
        }
        width = std::max(width, needed);
    }
    const float left = at_left ? margin : canvas.size().x - margin - width;
    float y = (margin + 80);
    canvas.box({{left, y - 20}, {left + width, y + 25 * static_cast<float>(lines.size()) - 5}}, glass);
    for (const HintLine& line : lines) {
        Point at{left + 10, y};
        for (const std::string& key : line.keys) {
            at.x = draw_key_cap(canvas, at, key) + 3;
        }
        canvas.text({at.x + 6, y}, line.meaning, {Face::small, ink});
        y += 25;
    }
}

}  // namespace

void draw_scoreboard(const Canvas& canvas, const HudModel& model) {
    const std::vector<ScoreRow> rows = score_rows(model);
    const float left = canvas.size().x / 2 - 260;
    const float right = canvas.size().x / 2 + 260;
    const float top = 62;
    const auto room = static_cast<std::size_t>((canvas.size().y - top - 140) / panel_line);
    const std::size_t shown = std::min(rows.size(), room);
    canvas.box({{left, top}, {right, top + (54 + panel_line * static_cast<float>(shown))}}, faded(deep, 0.88F));
    canvas.text({left + 16, top + 22}, canvas.fitted(model.title, 220, Face::bold), {Face::bold, accent});
    canvas.text(
        {right - 20, top + 22},
        canvas.fitted(fmt::format("{}, {}, {} playing", model.worlds.front().map->name, model.mode, rows.size()),
                      260, Face::small),
        {Face::small, dim_ink, Align::right});

    const auto own =
        static_cast<std::size_t>(std::ranges::find(rows, model.worlds.front().self, &ScoreRow::id) - rows.begin());
    for (std::size_t line = 0; line < shown; ++line) {
        // A player who is too far down to fit takes the last line.
        const std::size_t place = line + 1 == shown && own > line && own < rows.size() ? own : line;
        draw_score_row(canvas, model, rows[place], place,
                       {left, top + (54 + panel_line * static_cast<float>(line))}, right);
    }
}

void draw_move_list(const Canvas& canvas, const MoveList& moves, const KeyLabels& keys) {
    const float right = canvas.size().x - margin;
    const float left = right - move_list_width;
    const float top = margin;
    const auto count = static_cast<float>(moves.moves.size());
    const float line = std::min(panel_line, (canvas.size().y - 130) / std::max(count, 1.0F));
    canvas.box({{left, top}, {right, top + 88 + line * count}}, faded(deep, 0.88F));

    Point at{left + 14, top + 22};
    for (std::size_t button = 0; button < keys.attacks.size(); ++button) {
        at.x = draw_motion(canvas, at, std::string_view("xyab").substr(button, 1)) + 4;
        at.x = draw_key_cap(canvas, at, keys.attacks[button]) + 14;
    }
    at = {left + 14, top + 48};
    for (const auto& [direction, meaning] :
         {std::pair{"6", "forward"}, {"4", "back: hold it to block"}, {"2", "crouch"}, {"5", "let go"}}) {
        at.x = draw_motion(canvas, at, direction) + 4;
        canvas.text(at, meaning, {Face::small, dim_ink});
        at.x += canvas.text_width(meaning, Face::small) + 16;
    }
    float y = top + 82;
    for (const Move& move : moves.moves) {
        canvas.text({left + 16, y}, canvas.fitted(move.name, 105, Face::bold),
                    {Face::bold, move.is_special() ? warm : ink});
        const std::string how = needed_posture(move) + notation(move);
        const float end = std::max(draw_motion(canvas, {left + 126, y}, how) + 10, left + 280);
        canvas.text({end, y}, canvas.fitted(move.description, right - end - 8, Face::small),
                    {Face::small, dim_ink});
        y += line;
    }
}

void draw_hint(const Canvas& canvas, const HudModel& model) {
    const bool in_plane = model.worlds.front().rules->tuning.plane;
    const bool is_shared = model.worlds.size() > 1;
    for (std::size_t player = 0; player < model.worlds.size(); ++player) {
        draw_hint_lines(canvas, hint_lines(model.keys[player], in_plane, player == 0), is_shared && player == 0);
    }
}

}  // namespace breakwater::hud
