#pragma once

#include <string>
#include <vector>

#include "client/game/game_model.h"

namespace breakwater::web {

/// A button of the menu in a match.
struct MenuChoice {
    std::string label;
    Wish wish;
};

/// All that the first player may ask of the server just now. The stage must be `playing`.
std::vector<MenuChoice> menu_choices(const GameModel& model);

}  // namespace breakwater::web
