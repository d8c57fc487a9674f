#include "client/ui/ui.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace breakwater {

void Ui::ContextCloser::operator()(ImGuiContext* context) const {
    ImGui::DestroyContext(context);
}

Ui::Ui(Preferences& preferences, Switches& switches)
    : context_(ImGui::CreateContext()), menu_(preferences, switches) {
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
        chat_.start_typing(prompt == Prompt::open_team_chat);
    }
}

Attention Ui::attention() const {
    if (menu_.is_open()) {
        return Attention::menu;
    }
    if (chat_.is_typing()) {
        return chat_.is_to_team() ? Attention::team_chat : Attention::chat;
    }
    return Attention::game;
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
    } else if (const std::optional<request::Say> line = chat_.draw(press.key)) {
        request = *line;
    }

    ImGui::Render();
    wants_text_ = ImGui::GetIO().WantTextInput || chat_.is_typing();
    picture.copy(*ImGui::GetDrawData(), surface.tags(), font_, menu_.gallery());
    return request;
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
        chat_ = {};
    }
}

}  // namespace breakwater
