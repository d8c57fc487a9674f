#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/hud/hud.h"
#include "client/ui/chat.h"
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

/// The menus and the HUD. It needs neither a window nor OpenGL: events go in, and a picture comes out.
class Ui {
public:
    /// Both must outlive it.
    Ui(Preferences& preferences, Switches& switches);

    /// Takes every event.
    void handle(const SDL_Event& event);

    /// Takes each action that begins while the game has the controls.
    void perform(Action action);

    void add_chat(ChatLine line, Seconds now) { hud_.add_chat(std::move(line), now); }
    void hear(std::span<const Event> events, const HudModel& model) { hud_.hear(events, model); }
    void set_notice(std::string notice) { menu_.set_notice(std::move(notice)); }

    /// Lays out one frame. Returns what the player asked for in it.
    std::optional<UiRequest> frame(const UiModel& model, const ScreenSize& screen, UiPicture& picture);

    /// Whether a menu or the chat line has the controls.
    [[nodiscard]] bool has_controls() const { return menu_.is_open() || chat_.is_typing(); }
    [[nodiscard]] bool is_browsing() const { return menu_.is_browsing(); }
    [[nodiscard]] bool wants_text() const { return wants_text_; }

private:
    struct ContextCloser {
        void operator()(ImGuiContext* context) const;
    };

    void fit_screen(const ScreenSize& screen, Seconds now);
    void enter(Stage stage);
    void draw_hud(HudModel model, hud::Surface& surface);

    std::unique_ptr<ImGuiContext, ContextCloser> context_;
    Preferences* preferences_;
    Switches* switches_;
    ui::MenuInput input_;
    ui::Menu menu_;
    ui::Chat chat_;
    hud::Hud hud_;

    std::shared_ptr<const ui::FontImage> font_;
    float scale_ = 0;
    float density_ = 0;
    std::optional<Seconds> last_frame_;
    Stage stage_ = Stage::menu;
    bool can_chat_ = false;
    bool on_pad_ = false;  ///< The last press was a gamepad's, so hints name its buttons.
    bool wants_text_ = false;
};

}  // namespace breakwater
