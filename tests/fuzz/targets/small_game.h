// A game with a little of everything: small, so that each input is quick.
#pragma once

#include <memory>
#include <string>

#include "shared/replay/block_encoder.h"
#include "tests/support/paths.h"

namespace breakwater::fuzz {

/// A floor, a pool, a crate and a few devices.
const std::shared_ptr<const GameMap>& small_map();

/// The default settings but for coarse water, and two moves.
const Rules& small_rules();

/// A status with every part filled in.
MatchStatus busy_status();

/// A folder with the small map and moves, as `small.map` and `small.toml`, and whatever a target has to write.
const testing::TemporaryFolder& scratch_folder();

/// Two players join, run and press buttons.
void play_briefly(Simulation& simulation, int ticks, BlockEncoder* encoder = nullptr);

}  // namespace breakwater::fuzz
