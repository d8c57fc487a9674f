// Input delay: the player is shown a tick some time after its input was sent. Each tick of it is one tick fewer of
// the neighbours' inputs that must be guessed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/math/time.h"

namespace breakwater {

class TomlValue;

constexpr int max_input_delay = 10;

/// In ticks. Nothing is `auto`: no delay in 3D, and in a 2D fight as much as the link needs.
using InputDelay = std::optional<int>;

/// These throw InputError. The first calls the value `label`.
InputDelay parse_input_delay(std::string_view typed, std::string_view label);
InputDelay read_input_delay(const TomlValue& value);

std::string input_delay_name(InputDelay delay);

/// What `auto` chooses in a 2D fight. It keeps `current` until the link has clearly changed.
int input_delay_for_link(Seconds round_trip, int tick_rate, int current);

}  // namespace breakwater
