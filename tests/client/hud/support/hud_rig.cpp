#include "tests/client/hud/support/hud_rig.h"

#include <array>
#include <cmath>
#include <utility>

#include "tests/support/map_text.h"

namespace breakwater::testing {

void relabel(KeyLabels& keys, const std::map<Action, std::string>& labels) {
    for (const auto& [action, label] : labels) {
        keys.labels[static_cast<int>(action)] = label;
    }
}

KeyLabels usual_keys() {
    using enum Action;
    KeyLabels keys;
    relabel(keys,
            {{forward, "W"}, {back, "S"}, {left, "A"}, {right, "D"}, {jump, "Space"}, {crouch, "Left Shift"}});
    relabel(keys,
            {{x, "Mouse Left"}, {y, "Mouse Right"}, {a, "Q"}, {b, "R"}, {block, "Z"}, {grab, "H"}, {use, "E"}});
    relabel(keys, {{ready, "Y"}, {choose, "X"}, {restart, "Backspace"}, {view, "F2"}, {moves, "F1"}});
    for (int number = 0; number < number_action_count; ++number) {
        relabel(keys, {{number_action(number), std::to_string(number + 1)}});
    }
    return keys;
}

HudRig::HudRig(int players) {
    static const auto map = parse_game_map("flat", MapText().floor().spawn({}).text());
    static const auto rules = std::make_shared<const Rules>(load_rules({}));
    constexpr std::array names{"Ann", "Bob", "Cy", "Dee", "Eli", "Flo"};
    worlds.push_back({.map = map, .rules = rules, .tick = 6000, .self = 0, .predicted = PlayerState{}});
    match = {.phase = MatchPhase::playing,
             .aim = "First to 10 points",
             .clock = {MatchClock::Kind::counts_down, 6000 + 125 * 60},
             .traits = {.is_fight = true},
             .score_heading = "Points",
             .columns = {{"Knockouts"}, {"Falls"}}};
    for (int index = 0; index < players; ++index) {
        const auto id = static_cast<EntityId>(index);
        const std::string name = index < std::ssize(names) ? names.at(id) : "Guest " + std::to_string(index);
        roster.push_back({id, name});
        match.players.push_back(
            {.id = id, .name = name, .ping_ms = static_cast<std::uint16_t>(23 + index), .figures = {0, 0}});
        world().entities.push_back({.id = id, .position = {8.0F * static_cast<float>(index), 0, 0}, .health = 100});
    }
    frame.camera = {.position = {0, 0, 2}, .tan_half_height = 0.67F, .aspect = 16.0F / 9};
    model.now = 100;
    model.keys = {usual_keys()};
    model.title = "Friday night";
    model.mode = "brawl";
}

void HudRig::make_teams() {
    match.teams = {{"Blue", 3}, {"Orange", 2}};
    match.aim = "First to 5 goals";
    match.traits.is_fight = false;
    match.score_heading = "Goals";
    match.columns = {{"Assists"}, {"Saves"}};
    for (SeatStatus& seat : match.players) {
        seat.team = static_cast<std::uint8_t>(seat.id % 2 + 1);
        world().entities[seat.id].team = seat.team;
    }
}

void HudRig::make_side_on() {
    auto rules = std::make_shared<Rules>(*world().rules);
    rules->tuning.plane = true;
    world().rules = rules;
    frame.camera.position = {4, -14, 2};
    frame.camera.forward = {0, 1, 0};
    frame.camera.right = {1, 0, 0};
}

void HudRig::make_race() {
    match.phase = MatchPhase::free_play;
    match.clock = {};
    match.traits = {.takes_restart = true};
    match.headline = "Record 0:41.25 by Bob";
    match.aim.clear();
    match.score_heading.clear();
    match.columns = {{"Best", FigureColumn::Unit::milliseconds}};
    for (SeatStatus& seat : match.players) {
        seat.figures = {41250 + 1700 * seat.id};
        seat.run = {.clock = {MatchClock::Kind::counts_up, world().tick - 750},
                    .gates_passed = 2,
                    .gates = 5,
                    .next_gate = Vec3{40, 9, 5}};
    }
}

void HudRig::make_training() {
    match.phase = MatchPhase::free_play;
    match.clock = {};
    match.aim.clear();
    match.score_heading.clear();
    match.traits = {.takes_restart = true, .is_fight = true, .is_practice = true};
    match.choice = {"Dummy", {"Stands", "Blocks", "Fights back"}};
    match.players.back().is_bot = true;
}

void HudRig::make_results() {
    set_phase(MatchPhase::results, 20);
    match.winner = 1;
    match.winning_team = match.teams.empty() ? 0 : 1;
    match.poll = {"What next?", {{"Rematch"}, {"Brawl on Rafts"}, {"Water polo on Lido"}, {"Race on Skerries"}}};
    match.tally = {{"Bob", 3, 4}, {"Ann", 1, 4}};
}

void HudRig::add_second_local_player() {
    worlds.push_back(worlds.front());
    worlds.back().self = 1;
    using enum Action;
    KeyLabels& keys = model.keys.emplace_back();
    relabel(keys, {{forward, "Up"}, {back, "Down"}, {left, "Left"}, {right, "Right"}});
    relabel(keys, {{x, "K"}, {y, "L"}, {a, ","}, {b, "."}, {block, "J"}, {grab, "M"}, {ready, "O"}});
}

void HudRig::set_phase(MatchPhase phase, Seconds lasting) {
    match.phase = phase;
    match.phase_began = world().tick;
    match.phase_ends = lasting > 0 ? world().tick + std::llround(lasting * 60) : 0;
    match.traits.takes_ready = phase == MatchPhase::warm_up;
    match.traits.takes_team = phase == MatchPhase::warm_up && !match.teams.empty();
}

void HudRig::highlight(Highlight::Kind kind, EntityId player, EntityId other, std::string text, std::uint8_t team) {
    const auto number = static_cast<std::uint32_t>(match.highlights.size() + 1);
    match.highlights.push_back({number, kind, world().tick, player, other, team, std::move(text)});
}

void HudRig::hear(const Event& event) {
    hud.hear({&event, 1}, described());
}

void HudRig::hit(EntityId attacker, EntityId victim) {
    hear({.kind = EventKind::hit, .owner = attacker, .other = victim, .amount = 10});
    world().entities[victim].health -= 10;
    ++world().entities[victim].combo;
    show(0.2);
}

const HudModel& HudRig::described() {
    model.worlds = worlds;
    model.roster = roster;
    model.match = &match;
    model.last_frame = &frame;
    return model;
}

const RecordingSurface& HudRig::show(Seconds later) {
    model.now += later;
    world().tick += std::llround(later * 60);
    surface = {};
    hud.draw(described(), surface, window);
    return surface;
}

}  // namespace breakwater::testing
