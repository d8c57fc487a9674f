#include "client/hud/chat_log.h"

#include <algorithm>
#include <utility>

#include "client/hud/widgets.h"

namespace breakwater::hud {
namespace {

constexpr std::size_t kept_chat_lines = 8;
constexpr Seconds chat_line_lifetime = 9;
constexpr float chat_width = 320;

}  // namespace

Rect ChatLog::entry_place(const Canvas& canvas) {
    return Rect::from({margin, canvas.size().y - 163}, chat_width, 26);
}

void ChatLog::add(ChatLine line, Seconds now) {
    entries_.push_front({std::move(line), now});
    entries_.resize(std::min(entries_.size(), kept_chat_lines));
}

void ChatLog::draw(const Canvas& canvas, Seconds now, bool is_typing) const {
    float y = entry_place(canvas).low.y - 13;
    for (const auto& [line, time] : entries_) {
        const float opacity = is_typing ? 1 : static_cast<float>(time + chat_line_lifetime - now);
        if (opacity <= 0 || y < 80) {
            return;
        }
        const Canvas faint = canvas.faded(opacity);
        const std::string speaker = line.speaker.empty() ? "" : canvas.fitted(line.speaker, 150, Face::bold) + "  ";
        const float indent = 8 + canvas.text_width(speaker, Face::bold);
        const std::vector<std::string> lines = canvas.wrapped(line.text, chat_width - indent, Face::body);
        for (std::size_t index = lines.size(); index-- > 0;) {
            faint.box({{margin, y - 10}, {margin + indent + canvas.text_width(lines[index]) + 8, y + 10}}, glass);
            faint.text({margin + 8, y}, index == 0 ? speaker : "", {Face::bold, accent});
            faint.text({margin + indent, y}, lines[index], {Face::body, speaker.empty() ? warm : ink});
            y -= 22;
        }
    }
}

}  // namespace breakwater::hud
