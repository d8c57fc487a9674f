// How to enter each move, with the player's own keys.
#pragma once

#include "client/hud/match_view.h"
#include "client/hud/phrase.h"

namespace breakwater::hud {

/// Such as "Shift, Shift + W, W + Q". In the 2D game it is for the way that the player faces just now.
Phrase keys_for(const Move& move, const MatchView& view);

/// The key that enters the move's motion by itself, or empty. `move` is one of the rules' list.
std::string shortcut_for(const Move& move, const MatchView& view);

/// Draws the list at the right of the screen.
void draw_move_list(const Canvas& canvas, const MatchView& view);

}  // namespace breakwater::hud
