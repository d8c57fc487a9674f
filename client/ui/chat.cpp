#include "client/ui/chat.h"

#include <imgui.h>

#include <utility>

#include "client/hud/hud.h"
#include "client/ui/form.h"
#include "shared/text/text.h"

namespace breakwater::ui {

std::optional<request::Say> Chat::draw(MenuKey key) {
    if (!typing_) {
        return std::nullopt;
    }
    ImGuiSurface surface = screen_surface();
    const Rect place = hud::chat_entry_place(surface, window_size());
    ImGui::SetNextWindowPos({place.low.x + px(4), place.centre().y - ImGui::GetFrameHeight() / 2});
    ImGui::SetNextWindowSize({place.width(), px(40)});
    ImGui::Begin("chat", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
    edit_text(draft_, max_chat_bytes, place.width() - px(8));
    ImGui::End();

    if (key != MenuKey::accept && key != MenuKey::back) {
        return std::nullopt;
    }
    typing_ = false;
    const std::string line(trimmed(std::exchange(draft_, "")));
    return key == MenuKey::accept && !line.empty() ? std::optional(request::Say{line, to_team_}) : std::nullopt;
}

}  // namespace breakwater::ui
