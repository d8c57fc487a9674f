#include "client/ui/ui.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace breakwater {
namespace {

KeyLabels labels_of(const Bindings& bindings, bool on_pad) {
    const auto label = [&](Action action) { return bindings.label(action, on_pad); };
    return {.on_pad = on_pad,
            .forward = label(Action::forward),
            .back = label(Action::back),
            .left = label(Action::left),
            .right = label(Action::right),
            .jump = label(Action::jump),
            .crouch = label(Action::crouch),
            .attacks = {label(Action::x), label(Action::y), label(Action::a), label(Action::b)},
            .use = label(Action::use),
            .crate = label(Action::crate),
            .chat = label(Action::chat),
            .scoreboard = label(Action::scoreboard),
            .view = label(Action::view),
            .moves = label(Action::moves),
            .menu = on_pad ? "Pad Start" : "Esc"};
}

}  // namespace

void Ui::ContextCloser::operator()(ImGuiContext* context) const {
    ImGui::DestroyContext(context);
}

Ui::Ui(Preferences& preferences, Switches& switches)
    : context_(ImGui::CreateContext()),
      preferences_(&preferences),
      switches_(&switches),
      menu_(preferences, switches) {
    ImGui::GetIO().IniFilename = nullptr;
}

void Ui::handle(const SDL_Event& event) {
    const std::optional<ControlChange> change = control_change(event);
    const bool is_press = change && change->down;
    on_pad_ = is_press ? change->control.is_on_pad() : on_pad_;
    if (has_controls()) {
        input_.queue(event);
    } else if (is_press && ui::opens_menu(change->control)) {
        menu_.open_over_game();
    }
}

void Ui::perform(Action action) {
    if (action == Action::chat && can_chat_) {
        chat_.start_typing();
    } else if (action == Action::view) {
        constexpr int view_count = static_cast<int>(View::side) + 1;
        switches_->view = static_cast<View>((static_cast<int>(switches_->view) + 1) % view_count);
    } else if (action == Action::moves) {
        switches_->move_list = !switches_->move_list;
    } else if (action == Action::net_graph) {
        switches_->net_graph = !switches_->net_graph;
    }
}

std::optional<UiRequest> Ui::frame(const UiModel& model, const ScreenSize& screen, UiPicture& picture) {
    enter(model.stage);
    can_chat_ = model.stage == Stage::playing && !model.replay;
    fit_screen(screen, model.now);
    if (!has_controls()) {
        input_.clear();
    }
    const ui::MenuPress press = input_.feed(model.now, menu_.is_rebinding());
    ImGui::NewFrame();

    ui::ImGuiSurface surface = ui::screen_surface();
    if (model.stage == Stage::playing) {
        draw_hud(model, surface);
    }
    std::optional<UiRequest> request;
    if (menu_.is_open()) {
        request = menu_.draw(model, press);
    } else {
        request = chat_.draw(press.key);
    }

    ImGui::Render();
    wants_text_ = ImGui::GetIO().WantTextInput || chat_.is_typing();
    picture.copy(*ImGui::GetDrawData(), surface.tags(), font_);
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
        hud_ = {};
    }
}

void Ui::draw_hud(HudModel model, hud::Surface& surface) {
    for (std::size_t player = 0; player < model.worlds.size(); ++player) {
        Bindings bindings = preferences_->input.bindings[player];
        if (model.worlds.size() > 1) {
            bindings.prefer_keys();
        }
        model.keys.push_back(labels_of(bindings, on_pad_));
    }
    model.switches = *switches_;
    model.show_hint = preferences_->show_hint;
    model.is_typing = chat_.is_typing();
    model.is_covered = menu_.is_open();
    hud_.draw(model, surface, ui::window_size());
    if (hud_.take_hint_done()) {
        preferences_->show_hint = false;
    }
}

}  // namespace breakwater
