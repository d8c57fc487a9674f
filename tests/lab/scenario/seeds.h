#pragma once

#include "tests/lab/scenario/outcome.h"

namespace breakwater::lab {

/// Adds another seed's run of the same scenario to `total`. Counts add up, means are weighted, and the worst figure
/// stands. The plots stay those of the first run, and the checks must be made again.
void add_seed(Outcome& total, const Outcome& run);

}  // namespace breakwater::lab
