// Figures and names, as a player would say them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "shared/math/time.h"
#include "shared/net/match_status.h"

namespace breakwater::hud {

/// Such as "1:05".
std::string clock_text(Seconds seconds);

/// Such as "-0.320", for a time that is so much less than another.
std::string gap_text(std::int64_t milliseconds);

std::string figure_text(const FigureColumn& column, std::int32_t value);

/// "dash_kick" becomes "Dash kick".
std::string plain_name(std::string_view identifier);

/// Only ASCII letters change.
std::string in_capitals(std::string_view text);

}  // namespace breakwater::hud
