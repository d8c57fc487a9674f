// What is drawn over a game while it is played.
#pragma once

#include "client/hud/hud_model.h"
#include "client/hud/widgets.h"

namespace breakwater::hud {

void draw_name_tags(const Canvas& canvas, const HudModel& model);

/// Health, speed, the running move and the input history of each local player, or of whoever is followed.
void draw_players(const Canvas& canvas, const HudModel& model);

/// The mode's headline, and on the host's screen where to join.
void draw_headline(const Canvas& canvas, const HudModel& model);

/// In the middle of the window.
void draw_notice(const Canvas& canvas, const std::string& text);

void draw_crosshair(const Canvas& canvas);
void draw_replay_bar(const Canvas& canvas, const ReplayClock& clock, const KeyLabels& keys);
void draw_scoreboard(const Canvas& canvas, const HudModel& model);
void draw_move_list(const Canvas& canvas, const MoveList& moves, const KeyLabels& keys);

/// The keys that a newcomer needs.
void draw_hint(const Canvas& canvas, const HudModel& model);

}  // namespace breakwater::hud
