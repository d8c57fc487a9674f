#include "tests/client/hud/support/screens.h"

#include "shared/sim/fight/input_buffer.h"

namespace breakwater::testing {
namespace {

using Kind = Highlight::Kind;

void chatter(HudRig& rig) {
    rig.hud.add_chat({"", rig.roster[1].name + " is back"}, rig.model.now);
    rig.hud.add_chat({rig.roster[1].name, "that wave came out of nowhere, I was looking at the other raft"},
                     rig.model.now);
    rig.hud.add_chat({rig.roster[0].name, "go left, I have the goal", 1}, rig.model.now);
}

void enter_wave(HudRig& rig) {
    InputBuffer& buffer = rig.world().predicted->fighter.buffer;
    for (const int direction : {6, 6, 6, 5, 5, 2, 2, 2, 3, 3, 6}) {
        feed(buffer, rig.world().rules->tuning, direction, 0);
    }
    feed(buffer, rig.world().rules->tuning, 6, bit(Button::a));
    rig.world().entities[0].move = 3;
    rig.hear({.kind = EventKind::move_start, .owner = 0, .amount = 3});
}

void brawl(HudRig& rig) {
    rig.model.show_hint = true;
    rig.match.headline = "Round 2";
    rig.match.rounds_to_win = 2;
    rig.match.players[0].score = 7;
    rig.match.players[1].score = 4;
    rig.match.players[1].rounds_won = 1;
    rig.world().entities[0].health = 30;
    rig.frame.name_tags = {{1, 0.42F, 0.5F, 8}};
    rig.show();
    chatter(rig);
    enter_wave(rig);
    for (int hit = 0; hit < 3; ++hit) {
        rig.hit(0, 1);
    }
    rig.hit(1, 0);
}

void knockouts(HudRig& rig) {
    brawl(rig);
    rig.world().entities.back().position = {-6, 9, 0};
    rig.highlight(Kind::ring_out, no_entity, 1, rig.roster[1].name + " fell out");
    rig.highlight(Kind::knockout, 0, 1, rig.roster[0].name + " knocked out " + rig.roster[1].name);
}

void duel(HudRig& rig) {
    rig.make_side_on();
    brawl(rig);
}

void shared_warm_up(HudRig& rig) {
    rig.make_side_on();
    rig.add_second_local_player();
    rig.set_phase(MatchPhase::warm_up, 25);
    rig.model.show_hint = true;
    rig.match.players[1].is_ready = true;
}

void polo(HudRig& rig) {
    rig.make_teams();
    rig.world().entities.push_back({.id = ball_id, .position = {2, -12, 0}, .size = {1.2F, 1.2F, 1.2F}});
    rig.frame.name_tags = {{1, 0.6F, 0.5F, 8}};
    chatter(rig);
}

void warm_up(HudRig& rig) {
    polo(rig);
    rig.set_phase(MatchPhase::warm_up, 25);
    rig.match.players[1].is_ready = true;
    rig.model.show_hint = true;
    rig.model.is_typing = true;
    rig.model.is_team_chat = true;
}

void countdown(HudRig& rig) {
    rig.match.headline = "Round 1";
    rig.set_phase(MatchPhase::countdown, 3);
    chatter(rig);
}

void goal(HudRig& rig) {
    polo(rig);
    rig.set_phase(MatchPhase::interlude, 7);
    rig.highlight(Kind::goal, 1, no_entity, rig.roster[1].name + " scores for Orange", 2);
}

void goal_again(HudRig& rig) {
    goal(rig);
    rig.model.shows_goal_again = true;
}

void results(HudRig& rig) {
    polo(rig);
    rig.make_results();
    rig.match.players[0].vote = 2;
    rig.match.players[1].vote = 2;
}

void scoreboard(HudRig& rig) {
    results(rig);
    rig.set_phase(MatchPhase::playing);
    rig.match.spectators = {{.name = "Gus"}, {.name = "Hal"}};
    rig.match.players[1].is_bot = true;
    rig.model.scoreboard_held = true;
}

void race(HudRig& rig) {
    rig.make_race();
    rig.world().entities[0].velocity = {23, 0, 0};
    rig.match.players[0].run->split = {rig.world().tick, 12500, 12820, 11400};
    rig.model.show_hint = true;
    chatter(rig);
}

void training(HudRig& rig) {
    rig.make_training();
    brawl(rig);
    rig.match.headline = "Training";
    rig.match.rounds_to_win = 0;
}

void move_list(HudRig& rig) {
    brawl(rig);
    rig.model.switches.move_list = true;
    rig.model.keys[0].shortcuts = {"1", "2", "3", "4", "5"};
}

void lesson(HudRig& rig) {
    rig.make_training();
    rig.match.traits.teaches = true;
    rig.show();
    rig.hud.skip_lesson();
    rig.hud.skip_lesson();
}

void last_lesson_on_a_pad(HudRig& rig) {
    lesson(rig);
    for (int skipped = 0; skipped < 4; ++skipped) {
        rig.hud.skip_lesson();
    }
    using enum Action;
    KeyLabels& keys = rig.model.keys[0] = {.on_pad = true};
    relabel(keys, {{forward, "Pad Up"}, {crouch, "Pad LT"}, {ready, "Pad Back+A"}, {restart, "Pad Back+Y"}});
    relabel(keys, {{x, "Pad X"}, {y, "Pad Y"}, {a, "Pad A"}, {b, "Pad B"}});
}

void spectator(HudRig& rig) {
    rig.model.watching = true;
    rig.model.watched = 1;
    rig.world().self = no_entity;
    rig.world().predicted.reset();
}

void replay(HudRig& rig) {
    spectator(rig);
    rig.contents = {{{0, "brawl on pier"}, {140, "polo on lido"}},
                    {{30}, {55}, {90}, {200, ReplayMark::Kind::goal, 2}}};
    rig.model.replay = {.position = 75, .duration = 300, .speed = 0.5, .contents = &rig.contents};
}

void replayed_results(HudRig& rig) {
    replay(rig);
    rig.make_results();
}

}  // namespace

std::vector<Screen> busy_screens() {
    return {{"knockouts", knockouts},
            {"duel", duel},
            {"shared_warm_up", shared_warm_up},
            {"warm_up", warm_up},
            {"countdown", countdown},
            {"goal", goal},
            {"goal_again", goal_again},
            {"results", results},
            {"scoreboard", scoreboard},
            {"race", race},
            {"training", training},
            {"move_list", move_list},
            {"lesson", lesson},
            {"last_lesson_on_a_pad", last_lesson_on_a_pad},
            {"spectator", spectator},
            {"replay", replay},
            {"replayed_results", replayed_results}};
}

}  // namespace breakwater::testing
