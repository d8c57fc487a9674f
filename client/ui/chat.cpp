#include "client/ui/chat.h"

#include <imgui.h>

#include <utility>

#include "client/ui/form.h"
#include "client/ui/hud.h"
#include "shared/text/text.h"

namespace breakwater::ui {
namespace {

constexpr std::size_t kept_chat_lines = 8;
constexpr Seconds chat_line_lifetime = 9;

/// The middle of the line that is typed, above the player's card.
float chat_foot() {
    return window_size().y - px(150);
}

/// Broken after spaces where it can be.
std::vector<std::string> wrap_lines(std::string text, float width) {
    std::vector<std::string> lines;
    while (text_width(text) > width) {
        const std::size_t fits = fitted(text, width).size() - std::string_view("...").size();
        const std::size_t space = text.rfind(' ', fits);
        const std::size_t cut = space != std::string::npos && space > fits / 2 ? space + 1 : fits;
        lines.push_back(text.substr(0, cut));
        text.erase(0, cut);
    }
    lines.push_back(text);
    return lines;
}

}  // namespace

void Chat::add(ChatLine line, Seconds now) {
    entries_.push_front({std::move(line), now});
    entries_.resize(std::min(entries_.size(), kept_chat_lines));
}

std::optional<request::Say> Chat::draw(Seconds now, MenuKey key) {
    draw_lines(now);
    if (!typing_) {
        return std::nullopt;
    }
    const Point low{px(hud_margin), chat_foot() - px(13)};
    Canvas::of_screen().box(low, {low.x + px(chat_width), low.y + px(26)}, faded(deep, 0.88F));
    ImGui::SetNextWindowPos({low.x + px(4), chat_foot() - ImGui::GetFrameHeight() / 2});
    ImGui::SetNextWindowSize({px(chat_width), px(40)});
    ImGui::Begin("chat", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
    edit_text(draft_, max_chat_bytes, px(chat_width - 8));
    ImGui::End();

    if (key != MenuKey::accept && key != MenuKey::back) {
        return std::nullopt;
    }
    typing_ = false;
    const std::string line(trimmed(std::exchange(draft_, "")));
    return key == MenuKey::accept && !line.empty() ? std::optional(request::Say{line}) : std::nullopt;
}

void Chat::draw_lines(Seconds now) const {
    const Canvas canvas = Canvas::of_screen();
    const float left = px(hud_margin);
    float y = chat_foot() - px(26);
    for (const auto& [line, time] : entries_) {
        const float opacity = typing_ ? 1 : static_cast<float>(time + chat_line_lifetime - now);
        if (opacity <= 0 || y < px(80)) {
            return;
        }
        const std::string speaker = line.speaker.empty() ? "" : fitted(line.speaker, px(150), Face::bold) + "  ";
        const float indent = px(8) + text_width(speaker, Face::bold);
        const std::vector<std::string> lines = wrap_lines(line.text, px(chat_width) - indent);
        for (std::size_t index = lines.size(); index-- > 0;) {
            canvas.box({left, y - px(10)}, {left + indent + text_width(lines[index]) + px(8), y + px(10)},
                       faded(glass, opacity));
            canvas.text({left + px(8), y}, index == 0 ? speaker : "", {Face::bold, faded(accent, opacity)});
            canvas.text({left + indent, y}, lines[index],
                        {Face::body, faded(speaker.empty() ? warm : ink, opacity)});
            y -= px(22);
        }
    }
}

}  // namespace breakwater::ui
