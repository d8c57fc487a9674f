// Each mode's file defines its maker, and modes.cpp gives it its name.
#pragma once

#include "server/modes/modes.h"

namespace breakwater {

std::unique_ptr<Mode> make_sandbox(const ModeOptions& options);
std::unique_ptr<Mode> make_brawl(const ModeOptions& options);
std::unique_ptr<Mode> make_race(const ModeOptions& options);

}  // namespace breakwater
