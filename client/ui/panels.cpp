// The larger panels of the HUD: the scoreboard, the move list and the hint.
#include <fmt/core.h>

#include <algorithm>

#include "client/ui/canvas.h"
#include "client/ui/hud.h"

namespace breakwater::ui {
namespace {

constexpr float panel_line = 23;

/// The mode's rows, and then everyone whom it does not list.
std::vector<ScoreRow> score_rows(const UiModel& model) {
    std::vector<ScoreRow> rows = model.scoreboard != nullptr ? model.scoreboard->rows : std::vector<ScoreRow>{};
    for (const RosterEntry& player : model.roster) {
        if (std::ranges::find(rows, player.id, &ScoreRow::id) == rows.end()) {
            rows.push_back({.id = player.id});
        }
    }
    return rows;
}

void draw_score_row(const UiModel& model, const ScoreRow& row, std::size_t place, Point at, float right) {
    const Canvas canvas = Canvas::of_screen();
    if (std::ranges::count(model.worlds, row.id, &WorldView::self) != 0) {
        canvas.box({at.x + px(8), at.y - px(11)}, {right - px(8), at.y + px(11)}, faded(accent, 0.2F));
    }
    canvas.text({at.x + px(44), at.y}, std::to_string(place + 1), {Face::small, dim_ink, Align::right});
    canvas.text({at.x + px(56), at.y}, fitted(model.name_of(row.id), px(190), Face::bold),
                {Face::bold, colour_of(row.id)});
    canvas.text({right - px(76), at.y}, fitted(row.detail, px(190), Face::small),
                {Face::small, dim_ink, Align::right});
    canvas.text({right - px(20), at.y}, std::to_string(row.score), {Face::bold, ink, Align::right});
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

std::vector<HintLine> hint_lines(const Bindings& bindings, bool on_pad, bool in_plane, bool is_first) {
    const auto keys = [&](std::initializer_list<Action> actions) {
        std::vector<std::string> labels;
        for (const Action action : actions) {
            labels.push_back(bindings.label(action, on_pad));
        }
        return labels;
    };
    std::vector<HintLine> lines{{keys({Action::forward, Action::left, Action::back, Action::right}),
                                 in_plane ? "move, jump, crouch" : "move"},
                                {keys({Action::x, Action::y}), "punch"},
                                {keys({Action::a, Action::b}), "kick"}};
    if (on_pad) {
        lines.front().keys = {"Left stick"};
    }
    if (!in_plane) {
        lines.insert(lines.end(), {{keys({Action::jump}), "jump: hold it to keep hopping"},
                                   {keys({Action::crouch}), "crouch, dive"},
                                   {keys({Action::use}), "take a rail"},
                                   {keys({Action::crate}), "drop a crate"}});
    }
    if (is_first) {
        lines.insert(lines.end(), {{keys({Action::moves}), "special moves"},
                                   {keys({Action::view}), "change the view"},
                                   {{on_pad ? "Pad Start" : "Esc"}, "menu"}});
    }
    return lines;
}

void draw_hint_lines(const std::vector<HintLine>& lines, bool at_left) {
    const Canvas canvas = Canvas::of_screen();
    float width = 0;
    for (const HintLine& line : lines) {
        float needed = px(26) + text_width(line.meaning, Face::small);
        for (const std::string& key : line.keys) {
            needed += key_cap_width(key) + px(3);
        }
        width = std::max(width, needed);
    }
    const float left = at_left ? px(hud_margin) : window_size().x - px(hud_margin) - width;
    float y = px(hud_margin + 80);
    canvas.box({left, y - px(20)}, {left + width, y + px(25) * static_cast<float>(lines.size()) - px(5)}, glass);
    for (const HintLine& line : lines) {
        Point at{left + px(10), y};
        for (const std::string& key : line.keys) {
            at.x = canvas.key_cap(at, key) + px(3);
        }
        canvas.text({at.x + px(6), y}, line.meaning, {Face::small, ink});
        y += px(25);
    }
}

}  // namespace

void draw_scoreboard(const UiModel& model) {
    const Canvas canvas = Canvas::of_screen();
    const std::vector<ScoreRow> rows = score_rows(model);
    const float left = window_size().x / 2 - px(260);
    const float right = window_size().x / 2 + px(260);
    const float top = px(62);
    const auto room = static_cast<std::size_t>((window_size().y - top - px(140)) / px(panel_line));
    const std::size_t shown = std::min(rows.size(), room);
    canvas.box({left, top}, {right, top + px(54 + panel_line * static_cast<float>(shown))}, faded(deep, 0.88F));
    canvas.text({left + px(16), top + px(22)}, fitted(model.title, px(220), Face::bold), {Face::bold, accent});
    canvas.text({right - px(20), top + px(22)},
                fitted(fmt::format("{}, {}, {} playing", model.worlds.front().map->name, model.mode, rows.size()),
                       px(260), Face::small),
                {Face::small, dim_ink, Align::right});

    const auto own =
        static_cast<std::size_t>(std::ranges::find(rows, model.worlds.front().self, &ScoreRow::id) - rows.begin());
    for (std::size_t line = 0; line < shown; ++line) {
        // A player who is too far down to fit takes the last line.
        const std::size_t place = line + 1 == shown && own > line && own < rows.size() ? own : line;
        draw_score_row(model, rows[place], place, {left, top + px(54 + panel_line * static_cast<float>(line))},
                       right);
    }
}

bool chat_fits_beside_move_list() {
    constexpr float gap = 10;
    return px(chat_width + gap + move_list_width + 2 * hud_margin) <= window_size().x;
}

void draw_move_list(const MoveList& moves, const Bindings& bindings, bool on_pad) {
    const Canvas canvas = Canvas::of_screen();
    const float right = window_size().x - px(hud_margin);
    const float left = right - px(move_list_width);
    const float top = px(hud_margin);
    const auto count = static_cast<float>(moves.moves.size());
    const float line = std::min(px(panel_line), (window_size().y - px(130)) / std::max(count, 1.0F));
    canvas.box({left, top}, {right, top + px(88) + line * count}, faded(deep, 0.88F));

    Point at{left + px(14), top + px(22)};
    for (const Action action : {Action::x, Action::y, Action::a, Action::b}) {
        at.x = canvas.motion(at, action_name(action)) + px(4);
        at.x = canvas.key_cap(at, bindings.label(action, on_pad)) + px(14);
    }
    at = {left + px(14), top + px(48)};
    for (const auto& [direction, meaning] :
         {std::pair{"6", "forward"}, {"4", "back: hold it to block"}, {"2", "crouch"}, {"5", "let go"}}) {
        at.x = canvas.motion(at, direction) + px(4);
        canvas.text(at, meaning, {Face::small, dim_ink});
        at.x += text_width(meaning, Face::small) + px(16);
    }
    float y = top + px(82);
    for (const Move& move : moves.moves) {
        canvas.text({left + px(16), y}, fitted(move.name, px(105), Face::bold),
                    {Face::bold, move.is_special() ? warm : ink});
        const std::string how = needed_posture(move) + notation(move);
        const float end = std::max(canvas.motion({left + px(126), y}, how) + px(10), left + px(280));
        canvas.text({end, y}, fitted(move.description, right - end - px(8), Face::small), {Face::small, dim_ink});
        y += line;
    }
}

void draw_hint(const InputSettings& input, const UiModel& model, bool on_pad) {
    const bool in_plane = model.worlds.front().rules->tuning.plane;
    const bool is_shared = model.worlds.size() > 1;
    for (std::size_t player = 0; player < model.worlds.size(); ++player) {
        Bindings bindings = input.bindings[player];
        if (is_shared) {
            bindings.prefer_keys();
        }
        draw_hint_lines(hint_lines(bindings, on_pad, in_plane, player == 0), is_shared && player == 0);
    }
}

}  // namespace breakwater::ui
