#pragma once

#include <string>
#include <string_view>

#include "shared/sim/fight/moves.h"

namespace breakwater {

constexpr std::size_t max_move_file_bytes = std::size_t{64} << 10U;

/// Reads a moves file. Throws InputError with `file_name`, the line and the cause.
MoveList parse_moves(std::string text, std::string_view file_name);

}  // namespace breakwater
