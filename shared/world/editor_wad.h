#pragma once

#include <string>

namespace breakwater {

/// The bytes of a WAD3 file with a picture for each material and tool texture. Only map editors use these pictures:
/// the game makes its materials from their names.
std::string editor_wad();

}  // namespace breakwater
