#pragma once

#include <memory>

#include "client/audio/speaker.h"

namespace breakwater {

/// A speaker on SDL's mixer. With no device it warns, and returns null.
std::unique_ptr<Speaker> open_sdl_speaker();

}  // namespace breakwater
