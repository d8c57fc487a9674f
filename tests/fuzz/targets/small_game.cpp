#include "tests/fuzz/targets/small_game.h"

#include "shared/settings/move_file.h"
#include "tests/support/map_text.h"

namespace breakwater::fuzz {
namespace {

constexpr const char* small_moves = R"([[move]]
name = "shot"
buttons = "a"
from = ["standing", "air", "swimming"]
startup = 1
active = 1
recovery = 2
hitbox = { forward = [-1, 1], up = [0, 2], width = 2 }
projectile = { speed = 18, ticks = 9 }
damage = 10
stun = 4
splash = { ahead = 1, radius = 1.25, speed = 7 }

[[move]]
name = "jab"
buttons = "x"
from = ["standing", "air"]
startup = 1
active = 2
recovery = 2
hitbox = { forward = [0, 3], up = [0, 2], width = 3 }
damage = 5
stun = 4
)";

std::string small_map_text() {
    using testing::box_brush;
    return testing::MapText()
        .box({-6, -6, -4}, {6, 6, -3})
        .box({-6, -6, -3}, {0, 6, 0})
        .water({0, -2, -3}, {4, 2, -0.25F})
        .spawn({-1, 0, 0})
        .point_entity("item_crate", {1, 1, 0})
        .point_entity("info_teleport_destination", {-4, -4, 1}, {{"targetname", "exit"}})
        .entity("trigger_teleport", {{"target", "exit"}}, box_brush({4, 4, -3}, {6, 6, 0}))
        .entity("func_door", {{"angle", "90"}}, box_brush({-3, -1, 0}, {-2, 1, 3}))
        .text();
}

}  // namespace

const std::shared_ptr<const GameMap>& small_map() {
    static const auto map = parse_game_map("small", small_map_text());
    return map;
}

const Rules& small_rules() {
    static const Rules rules = [] {
        Rules made{.moves = parse_moves(small_moves, "small.toml")};
        made.tuning.water.cell = 1;
        return made;
    }();
    return rules;
}

MatchStatus busy_status() {
    return {
        .columns = {{"Saves"}},
        .players = {{.id = 0, .figures = {1}, .vote = 0, .run = RaceRun{.next_gate = Vec3{}, .split = Split{}}}},
        .teams = {{"Blue"}, {"Orange"}},
        .highlights = {{.text = "goal"}},
        .poll = {"Next", {{"Rematch", "lido", "polo"}}},
        .tally = {{"Al"}},
        .choice = ModeChoice{"Dummy", {"Stands"}}};
}

const testing::TemporaryFolder& scratch_folder() {
    struct Stocked : testing::TemporaryFolder {
        Stocked() {
            write("small.map", small_map()->text);
            write("small.toml", small_moves);
        }
    };
    static const Stocked folder;
    return folder;
}

void play_briefly(Simulation& simulation, int ticks, BlockEncoder* encoder) {
    std::vector<Command> commands{{CommandKind::join, 0}, {CommandKind::join, 1}};
    std::vector<Input> inputs(2);
    for (int tick = 0; tick < ticks; ++tick) {
        for (Input& input : inputs) {
            input = next_input(input, {.forward = 1, .held = static_cast<Buttons>(tick * 37 % 128)});
        }
        simulation.advance(inputs, commands);
        if (encoder != nullptr) {
            encoder->add_frame(simulation, {inputs, commands});
        }
        commands.clear();
    }
}

}  // namespace breakwater::fuzz
