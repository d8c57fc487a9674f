// What bots do. A brain sees what a player sees, and has a player's controls.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/sim/controller.h"

namespace breakwater {

std::vector<std::string> behaviour_names();

/// `index` counts the bots of one run from 0. The same arguments and situations give the same controls. Throws
/// InputError for an unknown behaviour.
std::unique_ptr<Controller> make_brain(std::string_view behaviour, std::uint64_t seed, int index);

}  // namespace breakwater
