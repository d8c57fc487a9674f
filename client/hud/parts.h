// The parts of the HUD that keep no state. Each draws what the match is at this moment.
#pragma once

#include "client/hud/canvas.h"
#include "client/hud/fight_log.h"

namespace breakwater::hud {

// Defined in score_display.cpp.

/// At the top, in the middle: the clock, the scores beside it, and what it takes to win. In a race the clock is
/// the viewer's own run.
void draw_score_and_clock(const Canvas& canvas, const MatchView& view);

/// The clock and the scores in one short line, for when a panel has taken their place.
void draw_brief_score(const Canvas& canvas, const MatchView& view, Point centre);

/// Lists the leaders and the viewer, or in the warm-up who is ready. May draw nothing.
void draw_standings(const Canvas& canvas, const MatchView& view, const Rect& room);

/// For a few seconds after a gate, shows the time against the racer's best and the record.
void draw_split(const Canvas& canvas, const MatchView& view);

// Defined in fight_display.cpp.

/// For the 2D game: both fighters' health, names, scores and round marks, across the top.
void draw_duel_bars(const Canvas& canvas, const MatchView& view, const FightLog& log);

/// In the bottom corners: each local player's health or speed, and what the game has read of their inputs.
void draw_player_cards(const Canvas& canvas, const MatchView& view, const FightLog& log);

void draw_combos(const Canvas& canvas, const MatchView& view, const FightLog& log);

/// The crosshair, an arc around it for each blow taken, and a red border at low health.
void draw_senses(const Canvas& canvas, const MatchView& view, const FightLog& log);

// Defined in markers.cpp.

/// Draws names over the players in sight, and their health too in a fight.
void draw_name_tags(const Canvas& canvas, const MatchView& view);

/// Somewhere that the player should go.
struct Destination {
    Vec3 place;
    std::string label;
};

/// Arrows to the ball and the players who are out of the picture, and a marker on the next gate and on `waypoint`.
void draw_markers(const Canvas& canvas, const MatchView& view, const std::optional<Destination>& waypoint);

// Defined in prompts.cpp.

/// At the bottom centre: the ready check, the choice of team, the restart key, and a spectator's notice.
void draw_prompts(const Canvas& canvas, const MatchView& view);

/// Under the crosshair, while a rail is within reach.
void draw_rail_prompt(const Canvas& canvas, const MatchView& view);

/// Lists the keys that a newcomer needs. `corner` is the list's top right.
void draw_hint(const Canvas& canvas, const MatchView& view, Point corner);

// Defined in scoreboard.cpp and results.cpp.

void draw_scoreboard(const Canvas& canvas, const MatchView& view);

/// The winner, everyone's figures, the vote and the evening's tally. The left of the screen stays free, for the
/// winner's pose and the chat.
void draw_results(const Canvas& canvas, const MatchView& view);

// Defined in replay_bar.cpp.

/// Along the bottom: the time, a stretch for each match, a mark for each knockout and goal, and the keys.
void draw_replay_bar(const Canvas& canvas, const MatchView& view, const ReplayClock& clock);

/// A cinema's black bars, for the slow replay of a goal.
void draw_goal_replay(const Canvas& canvas, const MatchView& view);

}  // namespace breakwater::hud
