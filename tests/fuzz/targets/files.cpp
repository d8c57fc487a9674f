#include <sstream>

#include "client/replay/recorded_world.h"
#include "server/admin/ban_list.h"
#include "server/admin/config_file.h"
#include "shared/os/files.h"
#include "shared/replay/block_encoder.h"
#include "shared/replay/verification.h"
#include "shared/settings/move_file.h"
#include "shared/world/scenery.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/lab/scenario/scenario.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater::fuzz {
namespace {

using Seeds = std::vector<std::string>;

Seeds files_in(const std::string& folder, std::string_view suffix) {
    Seeds files;
    for (const std::string& name : list_folder(testing::source_path(folder), suffix)) {
        files.push_back(read_file(testing::source_path(folder).append("/").append(name), max_toml_bytes));
    }
    return files;
}

/// Two players join, run and press buttons.
void play_briefly(Simulation& simulation, int ticks, BlockEncoder* encoder = nullptr) {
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

const GameMap& small_map() {
    static const auto map = parse_game_map("small", small_map_text());
    return *map;
}

bool take_map(const std::string& bytes) {
    const Level level = load_level(bytes, "a.map");
    load_scenery(bytes, "a.map");
    Rules rules;
    rules.tuning.water.cell = 4;
    Simulation simulation(level, rules);
    play_briefly(simulation, 10);
    return true;
}

bool take_script(const std::string& bytes) {
    ScriptController controller(parse_script(bytes, "a.txt"));
    Input input;
    for (int tick = 0; tick < 100; ++tick) {
        input = next_input(input, controller.next({}));
    }
    return true;
}

bool take_moves(const std::string& bytes) {
    Simulation simulation(small_map().level, {.moves = parse_moves(bytes, "a.toml")});
    play_briefly(simulation, 40);
    return true;
}

bool take_preset(const std::string& bytes) {
    Rules rules;
    for (const std::string& assignment : overrides_in(parse_toml(bytes, "a.toml"), {"version", "base"})) {
        apply_override(rules.tuning, assignment);
    }
    check_tuning(rules.tuning);
    Simulation simulation(small_map().level, rules);
    play_briefly(simulation, 40);
    return true;
}

/// A scenario names other files. These stay in the examples' folder.
bool take_scenario(const std::string& bytes) {
    for (const char* elsewhere : {"\"/", "'/", "..", "\\", "\n/"}) {
        if (bytes.find(elsewhere) != std::string::npos) {
            return false;
        }
    }
    lab::scenario_from(parse_toml(bytes, "a.toml"), testing::source_path("tests/scenarios/a.toml"));
    return true;
}

bool take_bans(const std::string& bytes) {
    return !bans_to_toml(parse_bans(bytes, "a.toml")).empty();
}

/// A match, and then a keyframe with its frames.
std::array<PlainBlock, 2> small_replay() {
    Simulation simulation(small_map().level, load_rules({}));
    BlockEncoder encoder;
    encoder.add_match(small_map(), simulation, "sandbox");
    PlainBlock match = encoder.take();
    encoder.add_keyframe(simulation, {});
    play_briefly(simulation, 12, &encoder);
    return {std::move(match), encoder.take()};
}

bool take_replay_file(const std::string& bytes) {
    BlockFile file(std::make_unique<std::istringstream>(bytes), "a.replay");
    return !verify_replay(file).divergence;
}

std::string sealed(const std::array<PlainBlock, 2>& blocks) {
    return replay_signature() + seal_block(0, blocks[0].label, blocks[0].bytes) +
           seal_block(1, blocks[1].label, blocks[1].bytes);
}

/// A fuzzer cannot forge checksums, so this puts the bytes in place of one block of a sound replay.
bool take_replay_block(const std::string& bytes) {
    static const std::array<PlainBlock, 2> sound = small_replay();
    const std::optional<ReplayBlock> block = decode_replay_block(bytes_in(bytes));
    if (!block) {
        return false;
    }
    RecordedWorld world(block->match ? *block->match : decode_replay_block(sound[0].bytes).value().match.value());
    Tick ticks = 0;
    for (const RecordedFrame& frame : block->frames) {
        ++ticks;
        world.play(frame, ticks, ticks == 1 && block->keyframe ? &*block->keyframe : nullptr);
    }
    std::array<PlainBlock, 2> blocks = sound;
    blocks[block->match ? 0 : 1].bytes.assign(bytes.begin(), bytes.end());
    return take_replay_file(sealed(blocks));
}

Water splashed_water() {
    Water water(small_map().level, {});
    water.advance({}, 1, std::array{Splash{.x = 64, .y = 64, .velocity = -900, .radius = 16}});
    return water;
}

bool take_keyframe(const std::string& bytes) {
    static const Water start = splashed_water();
    Water water = start;
    const bool fits = water.load_keyframe(bytes);
    water.advance({}, 2, {});
    return fits;
}

}  // namespace

std::string small_map_text() {
    using testing::box_brush;
    return testing::MapText()
        .box({-6, -6, -4}, {6, 6, -3})
        .box({-6, -6, -3}, {0, 6, 0})
        .water({0, -2, -3}, {4, 2, -0.25F})
        .ramp({-6, 3, 0}, {-3, 6, 1}, {-1, 0, 0})
        .spawn({-1, 0, 0})
        .point_entity("item_crate", {2, 1, 1})
        .point_entity("info_teleport_destination", {-4, -4, 1}, {{"targetname", "exit"}})
        .entity("trigger_teleport", {{"target", "exit"}}, box_brush({4, 4, -3}, {6, 6, 0}))
        .entity("func_door", {{"angle", "90"}}, box_brush({-3, -1, 0}, {-2, 1, 3}))
        .text();
}

std::vector<Target> file_targets() {
    return {
        {"map", take_map, [] { return Seeds{small_map_text()}; }},
        {"script", take_script, [] { return files_in("tests/scenarios/scripts", ".txt"); }},
        {"moves", take_moves, [] { return files_in("assets", "moves.toml"); }},
        {"preset", take_preset, [] { return files_in("assets/presets", ".toml"); }},
        {"scenario", take_scenario, [] { return files_in("tests/scenarios", ".toml"); }},
        {"config",
         [](const std::string& bytes) {
             parse_config(bytes, "a.toml");
             return true;
         },
         [] { return Seeds{describe_config({}, {})}; }},
        {"bans", take_bans, [] { return Seeds{bans_to_toml({{"10.0.0.1", "name", "why", 99}})}; }},
        {"link",
         [](const std::string& bytes) {
             parse_link_conditions(bytes);
             return true;
         },
         [] { return Seeds{"wifi,latency_ms=150,loss=0.05"}; }},
        {"keyframe", take_keyframe, [] { return Seeds{splashed_water().keyframe()}; }},
        {"replay_file", take_replay_file, [] { return Seeds{sealed(small_replay())}; }},
        {"replay_block", take_replay_block,
         [] { return Seeds{text_of(small_replay()[0].bytes), text_of(small_replay()[1].bytes)}; }},
    };
}

}  // namespace breakwater::fuzz
