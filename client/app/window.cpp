#include "client/app/window.h"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "shared/os/program.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

[[noreturn]] void fail_to_open(const std::string& message) {
    SDL_Quit();
    throw std::runtime_error(message);
}

bool is_on_no_screen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy";
}

/// With no display SDL picks a driver that shows nothing, and reports success.
bool fell_back_to_no_screen() {
    const std::string wanted = lower_case(environment_variable("SDL_VIDEODRIVER").value_or(""));
    return is_on_no_screen() && wanted.find(SDL_GetCurrentVideoDriver()) == std::string::npos;
}

/// The part of the first screen that panels leave free.
SDL_Rect room_for_window() {
    SDL_Rect room;
    if (is_on_no_screen() || SDL_GetDisplayUsableBounds(0, &room) != 0 || SDL_RectEmpty(&room) == SDL_TRUE) {
        return {0, 0, max_window_side, max_window_side};
    }
    return room;
}

}  // namespace

Window::Window(const Preferences& preferences) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Otherwise SDL 2.26 never shows the window under a compositor, such as cage, that declines to draw its frame.
    SDL_SetHint(SDL_HINT_VIDEO_WAYLAND_PREFER_LIBDECOR, "1");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) {
        fail_to_open(std::string("cannot use the display: ") + SDL_GetError());
    }
    if (fell_back_to_no_screen()) {
        fail_to_open(
            "there is no display to open a window on: set DISPLAY or WAYLAND_DISPLAY, or set "
            "SDL_VIDEODRIVER=offscreen to run unseen");
    }
    // Drop events are on by default, and each carries a string that would leak unless freed.
    SDL_EventState(SDL_DROPFILE, SDL_DISABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_DISABLE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    const SDL_Rect room = room_for_window();
    window_ = SDL_CreateWindow("Breakwater", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               std::min(preferences.width, room.w), std::min(preferences.height, room.h),
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_ == nullptr) {
        fail_to_open(std::string("cannot open a window with OpenGL: ") + SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window_, std::min(min_window_width, room.w), std::min(min_window_height, room.h));
    // Let the desktop size a window that is too large, as only it knows the frame's width. Do so after setting the
    // minimum size: setting that on a maximised window breaks Wayland's protocol.
    if (preferences.width > room.w || preferences.height > room.h) {
        SDL_MaximizeWindow(window_);
    }
    set_fullscreen(preferences.fullscreen);
}

Window::~Window() {
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

ScreenSize Window::size() const {
    ScreenSize size;
    SDL_GetWindowSize(window_, &size.width, &size.height);
    SDL_GL_GetDrawableSize(window_, &size.drawable_width, &size.drawable_height);
    return {std::max(size.width, 1), std::max(size.height, 1), std::max(size.drawable_width, 1),
            std::max(size.drawable_height, 1)};
}

bool Window::has_focus() const {
    return is_on_no_screen() || (SDL_GetWindowFlags(window_) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen_ != fullscreen) {
        fullscreen_ = fullscreen;
        SDL_SetWindowFullscreen(window_, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::hold_mouse(bool held) {
    if (mouse_held_ != held) {
        mouse_held_ = held;
        SDL_SetRelativeMouseMode(held ? SDL_TRUE : SDL_FALSE);
    }
}

void Window::accept_text(bool accepted) {
    if (text_accepted_ != accepted) {
        text_accepted_ = accepted;
        (accepted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

}  // namespace breakwater
