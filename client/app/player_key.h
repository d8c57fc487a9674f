#pragma once

#include "shared/net/key_file.h"

namespace breakwater {

/// Read, or made, at the first call. If its file is of no use, that is logged, and this key lasts until exit.
const LoadedIdentity& player_key();

}  // namespace breakwater
