#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/client/hud/support/hud_rig.h"

namespace breakwater::testing {

/// One state of the HUD, with as much on it as that state can have.
struct Screen {
    std::string name;
    std::function<void(HudRig&)> arrange;  ///< Takes a rig of two players or more.
};

std::vector<Screen> busy_screens();

}  // namespace breakwater::testing
