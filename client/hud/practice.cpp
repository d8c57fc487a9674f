#include "client/hud/practice.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "client/hud/widgets.h"
#include "client/hud/words.h"
#include "shared/sim/fight/readout.h"

namespace breakwater::hud {
namespace {

constexpr float instrument_width = 226;

/// Uses the fighters' actual states if the client has them, since a hit on a later frame gives more advantage.
int advantage_after(const Event& blow, const Move& move, const MatchView& view) {
    const PlayerState* attacker = find_by_id(view.world.simulated, blow.owner);
    const PlayerState* victim = find_by_id(view.world.simulated, blow.other);
    if (attacker != nullptr && victim != nullptr && victim->fighter.condition != Condition::free) {
        return frame_advantage(view.world.rules->moves, *attacker, *victim);
    }
    return frame_advantage(view.tuning, move, blow.kind == EventKind::block);
}

/// A bar split into startup, active and recovery, in proportion to their frames.
void draw_frame_bar(const Canvas& canvas, const Move& move, const Rect& bar) {
    struct Part {
        std::string_view name;
        int frames;
        Colour colour;
    };
    const std::array<Part, 3> parts{{{"startup", move.startup, good},
                                     {"active", move.active, alarm},
                                     {"recovery", move.recovery, rgb(110, 184, 255)}}};
    float x = bar.low.x;
    float column = bar.low.x + bar.width() / 6;
    for (const Part& part : parts) {
        const float width = bar.width() * static_cast<float>(part.frames) / static_cast<float>(move.duration());
        canvas.box(Rect::from({x, bar.low.y}, width - 1, bar.height()), part.colour, 2);
        canvas.text({column, bar.high.y + 14}, std::to_string(part.frames),
                    {Face::bold, part.colour, Align::centre});
        canvas.text({column, bar.high.y + 30}, part.name, {Face::small, dim_ink, Align::centre});
        x += width;
        column += bar.width() / 3;
    }
}

}  // namespace

void Practice::hear(std::span<const Event> events, const MatchView& view) {
    for (const Event& event : events) {
        if (event.owner != view.viewer) {
            continue;
        }
        if (event.kind == EventKind::move_start) {
            last_move_ = static_cast<int>(event.amount);
            outcome_.reset();
        } else if (const Move* move = view.world.rules->moves.find(last_move_);
                   move != nullptr && is_blow(event.kind)) {
            outcome_ = {event.kind == EventKind::block, static_cast<int>(event.amount),
                        advantage_after(event, *move, view)};
        }
    }
}

void Practice::draw_last_move(const Canvas& canvas, const MatchView& view, Point corner) const {
    const Move* move = view.world.rules->moves.find(last_move_);
    if (move == nullptr) {
        return;
    }
    const Rect panel = Rect::from({corner.x - instrument_width, corner.y}, instrument_width, 132);
    const Rect inside = panel.grown(-12);
    canvas.box(panel, glass, 8);
    canvas.text({inside.low.x, panel.low.y + 18}, plain_name(move->name), 116,
                {Face::bold, move->is_special() ? warm : ink});
    draw_frame_bar(canvas, *move, Rect::from({inside.low.x, panel.low.y + 34}, inside.width(), 8));
    const float y = panel.high.y - 26;
    if (!outcome_) {
        canvas.text({inside.low.x, y}, "Land it to see the advantage", {Face::small, dim_ink});
        return;
    }
    const MoveResult& outcome = *outcome_;
    canvas.text({inside.high.x, panel.low.y + 18},
                outcome.is_blocked ? "blocked" : fmt::format("{} damage", outcome.damage),
                {Face::small, dim_ink, Align::right});
    const Colour even_or_ahead = outcome.advantage > 0 ? good : ink;
    const std::string_view who = outcome.advantage > 0 ? "You can act first" : "They can act first";
    canvas.text({inside.low.x, y - 8}, "FRAME ADVANTAGE", {Face::label});
    canvas.text({inside.low.x, y + 9}, outcome.advantage == 0 ? "You are even" : who, {Face::small, dim_ink});
    draw_squeezed(canvas, {inside.high.x, y}, fmt::format("{:+}", outcome.advantage), 70,
                  {Face::heading, outcome.advantage < 0 ? alarm : even_or_ahead, Align::right, false, 1.15F});
}

float draw_mode_choice(const Canvas& canvas, const MatchView& view, Point corner) {
    constexpr float line = 22;
    constexpr std::size_t most_options = 4;
    if (!view.match.choice || view.model.watching) {
        return 0;
    }
    const ModeChoice& choice = *view.match.choice;
    const std::size_t shown = std::min(choice.options.size(), most_options);
    const std::size_t first = std::min<std::size_t>(choice.chosen, choice.options.size() - shown);
    const bool resets = view.match.traits.is_practice && view.match.traits.takes_restart;
    const float height = 40 + line * static_cast<float>(shown) + (resets ? line + 2 : 0);
    const Rect panel = Rect::from({corner.x - instrument_width, corner.y}, instrument_width, height);
    canvas.box(panel, glass, 8);
    const Phrase turn = Phrase().offer(view.keys[Action::choose], "change");
    const float title_room = panel.width() - 30 - turn.width(canvas, Face::small);
    canvas.text(panel.low + Point{12, 18}, in_capitals(choice.label), title_room, {Face::label, accent});
    turn.draw(canvas, {panel.high.x - 12, panel.low.y + 18}, {Face::small, dim_ink, Align::right});
    float y = panel.low.y + 33 + line / 2;
    for (std::size_t option = first; option < first + shown; ++option) {
        const bool is_chosen = option == choice.chosen;
        if (is_chosen) {
            canvas.box(Rect::around({panel.centre().x, y}, panel.width() - 12, line - 1), faded(accent, 0.3F), 4);
            draw_check_mark(canvas, {panel.low.x + 19, y}, ink);
        }
        const Face face = is_chosen ? Face::bold : Face::body;
        canvas.text({panel.low.x + 34, y}, choice.options[option], panel.width() - 46,
                    {face, is_chosen ? ink : dim_ink});
        y += line;
    }
    if (resets) {
        Phrase()
            .offer(view.keys[Action::restart], "start again")
            .draw(canvas, {panel.high.x - 12, y + 2}, {Face::small, dim_ink, Align::right});
    }
    return height;
}

}  // namespace breakwater::hud
