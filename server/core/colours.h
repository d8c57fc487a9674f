#pragma once

#include <span>

#include "shared/net/match_status.h"

namespace breakwater {

/// Gives each player a colour of their own, if the palette has enough. A chosen colour beats one that was derived
/// from an id, and otherwise the lower id keeps a contested colour.
void share_out_colours(std::span<SeatStatus> players);

}  // namespace breakwater
