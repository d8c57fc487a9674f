#pragma once

#include "client/ui/ui.h"

struct SDL_Window;

namespace breakwater {

/// SDL, and the game's one window.
class Window {
public:
    /// Throws std::runtime_error if there is no display.
    explicit Window(const Preferences& preferences);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] SDL_Window* handle() const { return window_; }
    [[nodiscard]] ScreenSize size() const;

    /// An offscreen window always counts as focused.
    [[nodiscard]] bool has_focus() const;

    /// The setters do nothing if the value is unchanged, so they may be called every frame.
    void set_fullscreen(bool fullscreen);
    void hold_mouse(bool held);

    /// Turn text input off during play, or an input method would take the keys.
    void accept_text(bool accepted);

private:
    SDL_Window* window_ = nullptr;
    bool fullscreen_ = false;
    bool mouse_held_ = false;
    bool text_accepted_ = true;
};

}  // namespace breakwater
