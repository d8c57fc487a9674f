#pragma once

#include <array>

#include "client/input/bindings.h"

namespace breakwater {

constexpr int max_local_players = 2;

struct InputSettings {
    std::array<Bindings, max_local_players> bindings{Bindings::for_first_player(), Bindings::for_second_player()};
    float sensitivity = 1;  ///< At 1 the mouse turns 0.002 rad a count.
    float pad_sensitivity = 1;
    bool invert = false;
    bool one_key_specials = false;  ///< Each number action enters a special move's motion.

    bool operator==(const InputSettings&) const = default;
};

}  // namespace breakwater
