// What is drawn over a game while it is played.
#pragma once

#include "client/input/input_settings.h"
#include "client/ui/ui_model.h"

namespace breakwater::ui {

/// The distance of the HUD from the window's edges, in units of the layout.
constexpr float hud_margin = 18;

/// These two fit side by side in a 16:9 window, but for the smallest.
constexpr float chat_width = 380;
constexpr float move_list_width = 640;

bool chat_fits_beside_move_list();

/// Health, speed, the running move and the input history of each local player, or of whoever is followed.
void draw_players(const UiModel& model);

/// The mode's headline, and on the host's screen where to join.
void draw_headline(const UiModel& model);

/// In the middle of the window.
void draw_notice(const std::string& text);

void draw_crosshair();
void draw_replay_bar(const ReplayClock& clock, const Bindings& bindings);
void draw_scoreboard(const UiModel& model);
void draw_move_list(const MoveList& moves, const Bindings& bindings, bool on_pad);

/// The keys that a newcomer needs.
void draw_hint(const InputSettings& input, const UiModel& model, bool on_pad);

}  // namespace breakwater::ui
