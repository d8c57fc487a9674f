#pragma once

#include <span>

#include "shared/net/match_status.h"

namespace breakwater {

/// Gives each player a colour of their own, if the palette has enough. A choice comes before the colour that an id
/// picks, and of two alike the lower id keeps it.
void share_out_colours(std::span<SeatStatus> players);

}  // namespace breakwater
