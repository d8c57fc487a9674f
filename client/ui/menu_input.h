#pragma once

#include <SDL_events.h>

#include <array>
#include <deque>
#include <optional>

#include "client/input/input_event.h"
#include "shared/math/time.h"

namespace breakwater::ui {

/// What the player did for one frame of a menu.
struct MenuPress {
    MenuKey key = MenuKey::none;
    std::optional<Control> control;  ///< The control that was pressed, for rebinding.
};

/// Hands events to ImGui, one press or release a frame. ImGui's own SDL back end polls the mouse and the first
/// gamepad instead, which loses a tap that is shorter than a frame.
class MenuInput {
public:
    /// Needs an ImGui context.
    MenuInput();

    void queue(const SDL_Event& event);

    /// Call before each ImGui frame. While `rebinding`, clicks and the wheel are returned but not given to ImGui.
    MenuPress feed(Seconds now, bool rebinding);

    /// Forgets what is queued and held, when the game takes the controls.
    void clear();

private:
    MenuPress apply(const SDL_Event& event);
    MenuKey apply_stick(const SDL_ControllerAxisEvent& motion);

    std::deque<SDL_Event> events_;
    std::array<bool, 2> stick_tilted_{};
    MenuKey repeating_ = MenuKey::none;
    Seconds repeat_at_ = 0;
};

}  // namespace breakwater::ui
