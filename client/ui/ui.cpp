#include "client/ui/ui.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "client/ui/hud.h"

namespace breakwater {
namespace {

constexpr Seconds hint_lifetime = 30;

/// More than these would hide the players.
constexpr std::size_t max_name_tags = 32;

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

    tags_.clear();
    if (model.awaits_map) {
        ui::draw_notice("Preparing " + model.worlds.front().map->name);
    } else if (model.stage == Stage::playing) {
        draw_hud(model);
    }
    std::optional<UiRequest> request;
    if (menu_.is_open()) {
        request = menu_.draw(model, press);
    } else if (!shows_move_list() || ui::chat_fits_beside_move_list()) {
        request = chat_.draw(model.now, press.key);
    }

    ImGui::Render();
    wants_text_ = ImGui::GetIO().WantTextInput || chat_.is_typing();
    picture.copy(*ImGui::GetDrawData(), tags_, font_);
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
        net_graph_ = {};
    }
}

/// Each is drawn in the middle of the window. UiPicture::place_tags() moves it.
void Ui::draw_name_tags(const UiModel& model) {
    const ui::Point anchor{std::round(ui::window_size().x / 2), std::round(ui::window_size().y / 2)};
    const ImVector<ImDrawVert>& vertices = ImGui::GetBackgroundDrawList()->VtxBuffer;
    const ui::Canvas canvas = ui::Canvas::of_screen();
    const WorldView& world = model.worlds.front();
    const std::span all(model.last_frame->name_tags);
    for (const NameTag& tag : all.last(std::min(all.size(), max_name_tags))) {
        const int first_vertex = vertices.Size;
        const float opacity = std::max(1.3F - tag.distance / 60, 0.5F);
        const ui::Face face = tag.distance < 20 ? ui::Face::bold : ui::Face::small;
        canvas.text({anchor.x, anchor.y - ui::px(15)}, model.name_of(tag.player),
                    {face, ui::faded(ui::colour_of(tag.player), opacity), ui::Align::centre});
        const Entity* player = find_by_id(world.entities, tag.player);
        if (const int full = world.rules->tuning.fight.health; player != nullptr && player->health < full) {
            canvas.bar({anchor.x - ui::px(22), anchor.y - ui::px(5)}, {anchor.x + ui::px(22), anchor.y - ui::px(1)},
                       static_cast<float>(player->health) / static_cast<float>(full), ui::warm);
        }
        tags_.push_back({tag.player, first_vertex, vertices.Size, anchor});
    }
}

/// Where there is room for only one of the two, the list hides the chat, and gives way while a line is typed.
bool Ui::shows_move_list() const {
    return switches_->move_list && (!chat_.is_typing() || ui::chat_fits_beside_move_list());
}

void Ui::draw_hud(const UiModel& model) {
    const Bindings& bindings = preferences_->input.bindings[0];
    const Rules& rules = *model.worlds.front().rules;
    if (model.last_frame != nullptr) {
        draw_name_tags(model);
    }
    if (!menu_.is_open()) {
        ui::draw_players(model);
        if (model.replay) {
            ui::draw_replay_bar(*model.replay, bindings);
        } else if (switches_->view == View::first && !rules.tuning.plane) {
            ui::draw_crosshair();
        }
        if (model.scoreboard_held) {
            ui::draw_scoreboard(model);
        } else if (shows_move_list()) {
            ui::draw_move_list(rules.moves, bindings, on_pad_);
        } else {
            ui::draw_headline(model);
            draw_hint_for_a_while(model);
        }
    }
    if (model.stats != nullptr) {
        net_graph_.record(*model.stats, model.now);
        if (switches_->net_graph) {
            net_graph_.draw(*model.stats, model);
        }
    }
}

void Ui::draw_hint_for_a_while(const UiModel& model) {
    if (!preferences_->show_hint || model.watching) {
        return;
    }
    ui::draw_hint(preferences_->input, model, on_pad_);
    hint_shown_for_ += ImGui::GetIO().DeltaTime;
    if (hint_shown_for_ > hint_lifetime) {
        hint_shown_for_ = 0;
        preferences_->show_hint = false;
    }
}

}  // namespace breakwater
