#pragma once

#include "client/hud/canvas.h"
#include "client/hud/fight_log.h"

namespace breakwater::hud {

/// For the 2D game: both fighters' health, names, scores and round marks, across the top.
void draw_duel_bars(const Canvas& canvas, const MatchView& view, const FightLog& log);

/// In the bottom corners: each local player's health or speed, and what the game has read of their inputs.
void draw_player_cards(const Canvas& canvas, const MatchView& view, const FightLog& log);

void draw_combos(const Canvas& canvas, const MatchView& view, const FightLog& log);

/// The crosshair, an arc around it for each blow taken, and a red border at low health.
void draw_senses(const Canvas& canvas, const MatchView& view, const FightLog& log);

}  // namespace breakwater::hud
