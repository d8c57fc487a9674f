// Each behaviour's file defines its maker, and brains.cpp gives it its name.
#pragma once

#include <memory>

#include "shared/math/random.h"
#include "shared/sim/controller.h"

namespace breakwater {

std::unique_ptr<Controller> make_wander_brain(Random random, int index);
std::unique_ptr<Controller> make_swim_brain(Random random, int index);
std::unique_ptr<Controller> make_fight_brain(Random random, int index);
std::unique_ptr<Controller> make_load_brain(Random random, int index);

}  // namespace breakwater
