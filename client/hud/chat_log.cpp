#include "client/hud/chat_log.h"

#include <algorithm>
#include <utility>

#include "client/hud/widgets.h"

namespace breakwater::hud {
namespace {

constexpr std::size_t kept_chat_lines = 8;
constexpr Seconds chat_line_lifetime = 9;
constexpr float chat_width = 320;
constexpr float chat_line = 20;

/// The room for "All" or "Team", before the line that is typed.
constexpr float audience_width = 48;

Colour speaker_colour(const MatchView& view, const std::string& speaker) {
    const auto seat = std::ranges::find(view.match.players, speaker, &SeatStatus::name);
    return seat != view.match.players.end() ? view.ink_of(seat->id) : accent;
}

void draw_audience(const Canvas& canvas, const MatchView& view) {
    const Rect entry = ChatLog::entry_place(canvas);
    const Rect label = Rect::from({margin, entry.low.y}, audience_width - 2, entry.height());
    const bool is_to_team =
        view.model.is_team_chat && view.seat != nullptr && view.team(view.seat->team) != nullptr;
    canvas.box(label, is_to_team ? mixed(team_colour(view.seat->team), deep, 0.25F) : slate);
    canvas.text(label.centre(), is_to_team ? "Team" : "All", {Face::label, ink, Align::centre});
    canvas.box(entry, slate);
}

}  // namespace

Rect ChatLog::entry_place(const Canvas& canvas) {
    return Rect::from({margin + audience_width, canvas.size().y - 158}, chat_width - audience_width, 26);
}

void ChatLog::add(ChatLine line, Seconds now) {
    entries_.push_front({std::move(line), now});
    entries_.resize(std::min(entries_.size(), kept_chat_lines));
}

void ChatLog::draw(const Canvas& canvas, const MatchView& view, float top) const {
    const bool is_typing = view.model.is_typing;
    if (is_typing) {
        draw_audience(canvas, view);
    }
    float bottom = is_typing ? entry_place(canvas).low.y - 3 : entry_place(canvas).high.y;
    for (const auto& [line, time] : entries_) {
        const float opacity = is_typing ? 1 : static_cast<float>(time + chat_line_lifetime - view.model.now);
        const bool is_notice = line.speaker.empty();
        const std::string name = canvas.fitted(line.speaker, 100, Face::label);
        const std::string speaker = line.team != 0 ? name + " to team" : name;
        const float indent = is_notice ? 8 : 14 + canvas.text_width(speaker, Face::label);
        const std::vector<std::string> lines = canvas.wrapped(line.text, chat_width - indent - 8, Face::body);
        const float height = chat_line * static_cast<float>(lines.size());
        // The newest line is shown even if it is too tall to fit.
        if (opacity <= 0 || (bottom - height < top && &line != &entries_.front().line)) {
            return;
        }
        float width = 0;
        for (const std::string& text : lines) {
            width = std::max(width, canvas.text_width(text, Face::body));
        }
        const Canvas faint = canvas.faded(opacity);
        const Colour backing = line.team != 0 ? faded(mixed(team_colour(line.team), deep, 0.6F), 0.85F) : glass;
        faint.box(Rect::from({margin, bottom - height}, indent + width + 8, height), backing, 4);
        float y = bottom - height + chat_line / 2;
        faint.text({margin + 8, y}, speaker,
                   {Face::label, line.team != 0 ? ink : speaker_colour(view, line.speaker)});
        for (const std::string& text : lines) {
            faint.text({margin + indent, y}, text, {Face::body, is_notice ? warm : ink});
            y += chat_line;
        }
        bottom -= height + 2;
    }
}

}  // namespace breakwater::hud
