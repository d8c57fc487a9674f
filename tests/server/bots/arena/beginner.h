#pragma once

#include <memory>

#include "shared/brains/brain.h"
#include "shared/math/random.h"

namespace breakwater::testing {

/// A model of someone in their first fight. It sees its opponent a third of a second late, aims up to 20 degrees
/// off, and walks straight at them. Within 3 m it presses any attack button, about twice a second, whether or not
/// that would reach. It never blocks, crouches, jumps or enters a motion.
std::unique_ptr<Brain> make_beginner(Random random);

}  // namespace breakwater::testing
