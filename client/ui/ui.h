#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/game/game.h"
#include "client/ui/menu.h"
#include "client/ui/ui_picture.h"

struct ImGuiContext;

namespace breakwater {

/// The window's size in its own coordinates, which the mouse uses, and in pixels.
struct ScreenSize {
    int width = 1280;
    int height = 720;
    int drawable_width = 1280;
    int drawable_height = 720;
};

/// The menus and the chat line. It needs neither a window nor OpenGL: events go in, and a picture comes out.
class Ui {
public:
    /// `preferences` and `switches` must outlive this.
    Ui(Preferences& preferences, Switches& switches);

    /// Call for every event.
    void handle(const SDL_Event& event);

    /// Opens the menu or the chat line if the prompt asks for one. Ignores other prompts.
    void answer(Prompt prompt);

    /// The next three forward to the menu.
    void welcome(std::string suggested_name) { menu_.welcome(std::move(suggested_name)); }
    bool ask_before_quitting() { return menu_.ask_before_quitting(); }
    void set_notice(std::string notice) { menu_.set_notice(std::move(notice)); }

    /// Lays out one frame, over whatever `draw_hud` draws. Returns what the player asked for in it.
    std::optional<UiRequest> frame(const UiModel& model, const ScreenSize& screen, UiPicture& picture,
                                   const std::function<void(hud::HudSurface&, hud::Point size)>& draw_hud);

    [[nodiscard]] Attention attention() const;
    [[nodiscard]] bool is_browsing() const { return menu_.is_browsing(); }
    [[nodiscard]] bool wants_text() const { return wants_text_; }

private:
    void fit_screen(const ScreenSize& screen, Seconds now);
    void enter(Stage stage);
    std::optional<UiRequest> edit_chat(MenuKey key);

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
    ui::MenuInput input_;
    ui::Menu menu_;
    std::optional<Attention> chat_;  ///< Set while a line is being typed. The HUD shows the lines already sent.
    std::string chat_draft_;

    std::shared_ptr<const ui::Image> font_;
    float scale_ = 0;
    float density_ = 0;
    std::optional<Seconds> last_frame_;
    Stage stage_ = Stage::menu;
    bool wants_text_ = false;
};

}  // namespace breakwater
