#include "client/hud/move_list.h"

#include <algorithm>

#include "client/hud/widgets.h"
#include "client/hud/words.h"
#include "shared/sim/fight/input_buffer.h"

namespace breakwater::hud {
namespace {

constexpr float list_width = 636;
constexpr float list_line = 22;
constexpr float name_column = 120;

bool faces_left(const MatchView& view) {
    return view.tuning.plane && view.world.predicted && view.world.predicted->fighter.faces_left;
}

/// The player's keys for each direction of a motion.
struct DirectionKeys {
    std::string_view down;
    std::string_view back;
    std::string_view forward;
    std::string_view up;
};

DirectionKeys direction_keys(const MatchView& view) {
    const KeyLabels& keys = view.keys;
    if (!view.tuning.plane) {
        return {keys[Action::crouch], keys[Action::back], keys[Action::forward], keys[Action::jump]};
    }
    return faces_left(view)
               ? DirectionKeys{keys[Action::back], keys[Action::right], keys[Action::left], keys[Action::forward]}
               : DirectionKeys{keys[Action::back], keys[Action::left], keys[Action::right], keys[Action::forward]};
}

void add_direction(Phrase& phrase, int direction, const DirectionKeys& keys) {
    const bool is_level = direction >= 4 && direction <= 6;
    const bool is_upright = direction % 3 == 2;
    if (is_level && is_upright) {
        phrase.say("let go");
    }
    if (!is_level) {
        phrase.key(is_downward(direction) ? keys.down : keys.up).say(is_upright ? "" : "+");
    }
    if (!is_upright) {
        phrase.key(is_backward(direction) ? keys.back : keys.forward);
    }
}

void add_buttons(Phrase& phrase, const Move& move, const KeyLabels& keys) {
    const Buttons attacks = move.buttons & attack_buttons;
    if (move.buttons == throw_buttons && !keys[Action::grab].empty()) {
        phrase.key(keys[Action::grab]);
        return;
    }
    if (attacks == attack_buttons) {
        phrase.say(move.chord ? "all four attacks" : "any attack");
        return;
    }
    std::string_view joint;
    if (move.needs_block()) {
        phrase.key(keys[Action::block]);
        joint = "+";
    }
    for (const auto& [button, action] : {std::pair(Button::x, Action::x),
                                         {Button::y, Action::y},
                                         {Button::a, Action::a},
                                         {Button::b, Action::b}}) {
        if ((attacks & bit(button)) != 0) {
            phrase.say(joint).key(keys[action]);
            joint = move.chord ? "+" : "or";
        }
    }
}

/// What to say before a move that cannot be started from standing.
std::string_view needed_posture(const Move& move) {
    if ((move.from & posture_standing) != 0) {
        return "";
    }
    if ((move.from & posture_crouching) != 0) {
        return "crouching,";
    }
    return (move.from & posture_air) != 0 ? "in the air," : "in water,";
}

/// The motion as a stick would make it.
Phrase arrows_for(const Move& move, const MatchView& view) {
    Phrase arrows;
    const auto add = [&](int direction) { arrows.arrow(faces_left(view) ? mirrored(direction) : direction); };
    if (move.charge > 0) {
        add(4);
    }
    std::ranges::for_each(move.motion, add);
    return arrows;
}

/// A line of the list: a name at the left, and then keys, words or both.
struct ListLine {
    std::string name;
    Colour colour = ink;
    Phrase marks;  ///< Drawn in place of the name.
    Phrase keys;
    std::string words;
    bool is_shaded = false;
};

std::vector<ListLine> list_lines(const MatchView& view) {
    std::vector<ListLine> lines;
    bool is_shaded = true;
    for (const Move& move : view.world.rules->moves.moves) {
        const Colour colour = move.motion.empty() ? ink : warm;
        if (move.motion.empty()) {
            lines.push_back({plain_name(move.name), colour, {}, keys_for(move, view), move.description, is_shaded});
        } else {
            Phrase shortcut;
            if (const std::string key = shortcut_for(move, view); !key.empty()) {
                shortcut.say("or just").key(key);
            }
            lines.push_back({plain_name(move.name), colour, {}, keys_for(move, view), "", is_shaded});
            lines.push_back({"", colour, arrows_for(move, view), shortcut, move.description, is_shaded});
        }
        is_shaded = !is_shaded;
    }
    Phrase block;
    if (!view.keys[Action::block].empty()) {
        block.key(view.keys[Action::block]).say("or");
    }
    block.key(direction_keys(view).back);
    lines.push_back({"Block", accent, {}, block, "Hold it. Crouch as well, to block a low blow.", is_shaded});
    return lines;
}

void draw_list_line(const Canvas& canvas, const ListLine& line, const Rect& row) {
    const float y = row.centre().y;
    if (line.is_shaded) {
        canvas.box(row, faded(ink, 0.06F), 0);
    }
    canvas.text({row.low.x + 8, y}, line.name, name_column - 12, {Face::bold, line.colour});
    line.marks.draw_within(canvas, {row.low.x + 8, y}, name_column - 12, {Face::small});
    const float start = row.low.x + name_column;
    line.keys.draw_within(canvas, {start, y}, row.high.x - start - 6, {Face::small});
    const float end =
        line.keys.empty() ? start : start + std::max(line.keys.width(canvas, Face::small) + 12, 130.0F);
    if (const float room = row.high.x - end - 6; room > 60) {
        draw_squeezed(canvas, {end, y}, canvas.fitted(line.words, room * 1.2F, Face::small), room,
                      {Face::small, dim_ink});
    }
}

}  // namespace

Phrase keys_for(const Move& move, const MatchView& view) {
    const DirectionKeys directions = direction_keys(view);
    Phrase phrase;
    phrase.say(needed_posture(move));
    if (move.charge > 0) {
        phrase.say("hold").key(directions.back).say("for a moment, then");
    }
    for (std::size_t step = 0; step < move.motion.size(); ++step) {
        add_direction(phrase, move.motion[step], directions);
        phrase.say(step + 1 < move.motion.size() ? "then" : "+");
    }
    add_buttons(phrase, move, view.keys);
    return phrase;
}

std::string shortcut_for(const Move& move, const MatchView& view) {
    const auto place = static_cast<std::size_t>(&move - view.world.rules->moves.moves.data());
    return place < view.keys.shortcuts.size() ? view.keys.shortcuts[place] : "";
}

void draw_move_list(const Canvas& canvas, const MatchView& view) {
    constexpr float title_height = 40;
    const std::vector<ListLine> lines = list_lines(view);
    const float height = title_height + list_line * static_cast<float>(lines.size()) + 10;
    const float share = std::min((canvas.size().y - 2 * margin) / height, 1.0F);
    const Canvas page = canvas.shrunk(share);
    const Rect panel =
        Rect::from({page.size().x - (margin + list_width) / share, margin / share}, list_width / share, height);
    page.box(panel, slate, 10);
    page.text(panel.low + Point{16, 21}, "Moves", {Face::large, accent});
    Phrase()
        .offer(view.keys[Action::moves], "close")
        .draw(page, {panel.high.x - 16, panel.low.y + 21}, {Face::small, dim_ink, Align::right});
    Point corner = panel.low + Point{8, title_height};
    for (const ListLine& line : lines) {
        draw_list_line(page, line, Rect::from(corner, panel.width() - 16, list_line));
        corner.y += list_line;
    }
}

}  // namespace breakwater::hud
