// Each brain's file defines its maker. brains.cpp names the behaviours of clients, and the server picks its own.
#pragma once

#include <memory>

#include "shared/brains/brain.h"
#include "shared/brains/skill.h"
#include "shared/math/random.h"

namespace breakwater {

std::unique_ptr<Brain> make_wander_brain(Random random);
std::unique_ptr<Controller> make_swim_brain(Random random, int index);
std::unique_ptr<Controller> make_fight_brain(Random random, int index);
std::unique_ptr<Controller> make_load_brain(Random random, int index);

/// A bot that chooses its inputs `lead_ticks` ahead is already that slow, so they come off its reaction time.
std::unique_ptr<Brain> make_polo_brain(Random random, Skill skill, int lead_ticks = 0);

// These are for bots in the server, and need all of a Situation.
std::unique_ptr<Brain> make_brawling_brain(Random random, Skill skill);
std::unique_ptr<Brain> make_racing_brain(Random random, Skill skill);
std::unique_ptr<Brain> make_dummy_brain(bool blocks);

}  // namespace breakwater
