#pragma once

#include <optional>
#include <string>

#include "client/input/input_event.h"

union SDL_Event;

namespace breakwater {

/// What an event of SDL's means to the game, if anything. A gamepad's device is its instance id.
std::optional<InputEvent> input_event_of(const SDL_Event& event);

/// What is printed on a key in SDL's present layout, for set_keyboard_layout().
std::string sdl_key_label(int code);

}  // namespace breakwater
