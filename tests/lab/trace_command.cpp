#include <fmt/core.h>

#include <ostream>

#include "shared/os/files.h"
#include "shared/script/script.h"
#include "shared/sim/fields.h"
#include "shared/sim/fight/fighter.h"
#include "shared/sim/simulation.h"
#include "shared/text/input_error.h"
#include "tests/lab/commands.h"
#include "tests/lab/split_numbers.h"

namespace breakwater::lab {
namespace {

Spawn trace_start(const Level& level, const std::string& at) {
    if (at.empty()) {
        return level.spawns.front();
    }
    const std::vector<double> numbers = split_numbers(at, ',');
    const auto is_far = [](double metres) { return std::abs(metres) > max_level_coordinate; };
    if (numbers.size() != 3 || std::any_of(numbers.begin(), numbers.end(), is_far)) {
        throw InputError(fmt::format("--at must be X,Y,Z in m, each within {} of 0, such as 0,0,3, not {}",
                                     max_level_coordinate, in_quotes(at)));
    }
    return {
        .feet = {static_cast<float>(numbers[0]), static_cast<float>(numbers[1]), static_cast<float>(numbers[2])}};
}

/// Rounded, so that a tiny negative number does not read as -0.
double shown(float value) {
    constexpr double places = 1e5;
    return std::round(value * places) / places + 0.0;
}

void print_row(const Simulation& simulation, std::ostream& out) {
    const PlayerState& player = simulation.state().players.front();
    const Move* move = simulation.rules().moves.find(player.fighter.move);
    const std::string_view animation =
        player.stance == Stance::swim ? name_of(player.swim_style) : name_of(player.stance);
    out << fmt::format("{},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f},{:.5f},{},{},{:.5f},{},{}", simulation.state().tick,
                       shown(player.position.x), shown(player.position.y), shown(player.position.z),
                       shown(player.velocity.x), shown(player.velocity.y), shown(player.velocity.z),
                       name_of(player.stance), move != nullptr ? move->name : animation, shown(player.eye_height),
                       buffer_text(player.fighter), move != nullptr ? move->name : "");
    if (const std::optional<BallState>& ball = simulation.state().ball) {
        out << fmt::format(",{:.5f},{:.5f},{:.5f}", shown(ball->position.x), shown(ball->position.y),
                           shown(ball->position.z));
    }
    out << '\n';
}

}  // namespace

int trace_command(const TraceOptions& options, std::ostream& out) {
    ScriptController script(parse_script(read_file(options.script, max_script_bytes), options.script));
    const std::shared_ptr<const GameMap> map = load_game_map(options.map);
    RuleChoices choices = options.rules;
    choices.map_gravity = map->level.gravity;
    Simulation simulation(map->level, load_rules(choices));
    const Spawn start = trace_start(map->level, options.at);

    std::vector<Command> commands{{.kind = CommandKind::join},
                                  {.kind = CommandKind::place, .vector = start.feet, .yaw = start.yaw}};
    PlayerState player{.yaw_offset = start.yaw};
    Input input;
    out << "tick,x,y,z,vx,vy,vz,state,animation,eye,buffer,move"
        << (map->level.ball ? ",ball_x,ball_y,ball_z\n" : "\n");
    while (!script.finished() && out) {
        input = next_input(input, script.next({.self = &player}));
        simulation.advance({&input, 1}, commands);
        commands.clear();
        player = simulation.state().players.front();
        print_row(simulation, out);
    }
    return 0;
}

}  // namespace breakwater::lab
