#include "client/ui/ui.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "shared/text/text.h"

namespace breakwater {

Ui::Ui(Preferences& preferences, Switches& switches)
    : context_(ImGui::CreateContext(), ImGui::DestroyContext), menu_(preferences, switches) {
    ImGui::GetIO().IniFilename = nullptr;
}

void Ui::handle(const SDL_Event& event) {
    if (attention() != Attention::game) {
        input_.queue(event);
    }
}

void Ui::answer(Prompt prompt) {
    if (prompt == Prompt::open_menu) {
        menu_.open_over_game();
    } else if (prompt == Prompt::open_chat || prompt == Prompt::open_team_chat) {
        chat_ = prompt == Prompt::open_chat ? Attention::chat : Attention::team_chat;
    }
}

Attention Ui::attention() const {
    return menu_.is_open() ? Attention::menu : chat_.value_or(Attention::game);
}

std::optional<UiRequest> Ui::frame(const UiModel& model, const ScreenSize& screen, UiPicture& picture,
                                   const std::function<void(hud::HudSurface&, hud::Point size)>& draw_hud) {
    enter(model.stage);
    fit_screen(screen, model.now);
    if (attention() == Attention::game) {
        input_.clear();
    }
    const ui::MenuPress press = input_.feed(model.now, menu_.is_rebinding());
    ImGui::NewFrame();

    ui::ImGuiSurface surface = ui::screen_surface();
    draw_hud(surface, ui::window_size());
    std::optional<UiRequest> request;
    if (menu_.is_open()) {
        request = menu_.draw(model, press);
    } else if (chat_) {
        request = edit_chat(press.key);
    }

    ImGui::Render();
    wants_text_ = ImGui::GetIO().WantTextInput || chat_.has_value();
    picture.copy(*ImGui::GetDrawData(), surface.tags(), font_, menu_.gallery());
    return request;
}

std::optional<UiRequest> Ui::edit_chat(MenuKey key) {
    ui::ImGuiSurface surface = ui::screen_surface();
    const hud::Rect place = hud::chat_entry_place(surface, ui::window_size());
    ImGui::SetNextWindowPos({place.low.x + ui::px(4), place.centre().y - ImGui::GetFrameHeight() / 2});
    ImGui::SetNextWindowSize({place.width(), ui::px(40)});
    ImGui::Begin("chat", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
    ui::edit_text(chat_draft_, max_chat_bytes, place.width() - ui::px(8));
    ImGui::End();

    if (key != MenuKey::accept && key != MenuKey::back) {
        return std::nullopt;
    }
    const request::Say line{std::string(trimmed(std::exchange(chat_draft_, ""))), chat_ == Attention::team_chat};
    chat_.reset();
    return key == MenuKey::accept && !line.text.empty() ? std::optional<UiRequest>(line) : std::nullopt;
}

void Ui::fit_screen(const ScreenSize& screen, Seconds now) {
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = static_cast<float>(std::max(now - last_frame_.value_or(now), 1e-4));
    last_frame_ = now;
    io.DisplaySize = {static_cast<float>(screen.width), static_cast<float>(screen.height)};
    io.DisplayFramebufferScale = {static_cast<float>(screen.drawable_width) / io.DisplaySize.x,
                                  static_cast<float>(screen.drawable_height) / io.DisplaySize.y};
    const float scale = ui::layout_scale(screen.width, screen.height);
    const float density = std::max(std::round(io.DisplayFramebufferScale.y * 4) / 4, 1.0F);
    if (scale != scale_ || density != density_) {
        scale_ = scale;
        density_ = density;
        font_ = ui::apply_theme(scale, density);
    }
}

void Ui::enter(Stage stage) {
    if (stage == stage_) {
        return;
    }
    stage_ = stage;
    menu_.enter(stage);
    if (stage == Stage::menu || stage == Stage::ended) {
        chat_.reset();
        chat_draft_.clear();
    }
}

}  // namespace breakwater
