#include <fmt/core.h>

#include <algorithm>

#include "client/hud/parts.h"
#include "client/hud/score_table.h"
#include "client/hud/widgets.h"
#include "client/hud/words.h"

namespace breakwater::hud {
namespace {

constexpr float footnote_line = 22;

struct Footnote {
    std::string_view heading;
    std::string text;
};

std::vector<Footnote> footnotes_of(const MatchStatus& match) {
    const auto listed = [](const auto& items, const auto& text_of) {
        std::string text;
        for (const auto& item : items) {
            text += (text.empty() ? "" : ",  ") + text_of(item);
        }
        return text;
    };
    std::vector<Footnote> notes{
        {"WATCHING", listed(match.spectators, [](const SeatStatus& seat) { return seat.name; })},
        {"WINS TONIGHT",
         listed(match.tally, [](const TallyRow& row) { return fmt::format("{} {}", row.name, row.wins); })}};
    std::erase_if(notes, [](const Footnote& note) { return note.text.empty(); });
    return notes;
}

}  // namespace

void draw_scoreboard(const Canvas& canvas, const MatchView& view) {
    constexpr float width = 720;
    constexpr float top = 114;
    constexpr float title_height = 44;
    const std::vector<Footnote> notes = footnotes_of(view.match);
    const float frame_height = title_height + 14 + footnote_line * static_cast<float>(notes.size());
    const ScoreTable table(view, canvas.size().y - top - margin - frame_height, true);
    const Rect panel = Rect::from({(canvas.size().x - width) / 2, top}, width, frame_height + table.height());
    canvas.box(panel, slate, 10);

    const std::size_t playing = std::max(view.model.roster.size(), view.match.players.size());
    const std::string game =
        fmt::format("{} on {}, {} {}", plain_name(view.model.mode), plain_name(view.world.map->name), playing,
                    playing == 1 ? "player" : "players");
    canvas.text(panel.low + Point{18, 24}, view.model.title, 340, {Face::large, accent});
    canvas.text({panel.high.x - 24, panel.low.y + 24}, game, 320, {Face::small, dim_ink, Align::right});
    table.draw(canvas, panel.low + Point{12, title_height}, width - 24);

    float y = panel.low.y + title_height + table.height() + 4 + footnote_line / 2;
    for (const Footnote& note : notes) {
        canvas.text({panel.low.x + 18, y}, note.heading, {Face::label, dim_ink});
        canvas.text({panel.low.x + 126, y}, note.text, width - 144, {Face::small});
        y += footnote_line;
    }
}

}  // namespace breakwater::hud
