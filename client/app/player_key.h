#pragma once

#include "shared/net/key_file.h"

namespace breakwater {

/// Reads or creates the key at the first call. If its file is unusable, logs that and uses a key for this run
/// alone.
const LoadedIdentity& player_key();

}  // namespace breakwater
