// A course's ghost, as it is stored: "BWGHOST", a byte for the version, and then the message that clients are sent.
#pragma once

#include <string>
#include <string_view>

#include "shared/net/match_status.h"

namespace breakwater {

constexpr int ghost_file_version = 1;
constexpr std::size_t max_ghost_file_bytes = 256 << 10;

/// Throws InputError, which names the file.
RaceGhost parse_ghost(std::string_view bytes, std::string_view file);
std::string ghost_to_bytes(const RaceGhost& ghost);

}  // namespace breakwater
