// Figures and names, as a player would say them.
#pragma once

#include <string>

#include "shared/math/time.h"

namespace breakwater::hud {

/// Such as "1:05".
std::string clock_text(Seconds seconds);

}  // namespace breakwater::hud
