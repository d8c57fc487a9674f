// Each mode's file defines its maker, and modes.cpp gives it its name.
#pragma once

#include "server/modes/modes.h"

namespace breakwater {

std::unique_ptr<Mode> make_sandbox(const ModeOptions& options);
std::unique_ptr<Mode> make_brawl(const ModeOptions& options);
std::unique_ptr<Mode> make_race(const ModeOptions& options);
std::unique_ptr<Mode> make_polo(const ModeOptions& options);
std::unique_ptr<Mode> make_training(const ModeOptions& options);
std::unique_ptr<Mode> make_tutorial(const ModeOptions& options);

/// What make_race() gives with `race_together`.
std::unique_ptr<Mode> make_race_together(const ModeOptions& options);

}  // namespace breakwater
