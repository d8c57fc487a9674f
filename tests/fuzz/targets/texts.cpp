#include <filesystem>

#include "shared/os/endpoint.h"
#include "shared/os/files.h"
#include "shared/settings/move_file.h"
#include "shared/settings/setting_values.h"
#include "shared/text/text.h"
#include "tests/fuzz/targets/small_game.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/lab/scenario/scenario.h"
#include "tests/lab/split_numbers.h"
#include "tests/support/preset_text.h"

namespace breakwater::fuzz {
namespace {

Seeds files_in(const std::string& folder, std::string_view suffix) {
    Seeds files;
    for (const std::string& name : list_folder(testing::source_path(folder), suffix)) {
        files.push_back(read_file(testing::source_path(folder).append("/").append(name), max_toml_bytes));
    }
    return files;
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
    Simulation simulation(small_map()->level, {small_rules().tuning, parse_moves(bytes, "a.toml")});
    play_briefly(simulation, 30);
    return true;
}

Seeds moves_seeds() {
    return {small_rules().moves.source, load_rules({}).moves.source};
}

bool take_preset(const std::string& bytes) {
    Rules rules = small_rules();
    for (const std::string& assignment : overrides_in(parse_toml(bytes, "a.toml"), {"version", "base"})) {
        apply_override(rules.tuning, assignment);
    }
    check_tuning(rules.tuning);
    read_back([&] { return tuning_from(values_of(rules.tuning)); });
    Simulation simulation(small_map()->level, rules);
    play_briefly(simulation, 30);
    return true;
}

Seeds preset_seeds() {
    Seeds seeds = files_in("assets/presets", ".toml");
    seeds.push_back(testing::preset_text(small_rules().tuning));
    return seeds;
}

/// Loading the bundled map and moves would take nearly all of the time, so the small ones are the defaults here.
TomlValue with_small_defaults(const std::string& bytes) {
    const TomlValue file = parse_toml(bytes, "a.toml");
    return parse_toml(std::string(file.find("map") ? "" : "map = 'small.map'\n") +
                          (file.find("moves") ? "" : "moves = 'small.toml'\n") + decoded_text(bytes),
                      "a.toml");
}

/// A scenario names other files. These stay in the scratch folder.
bool take_scenario(const std::string& bytes) {
    static const std::string path = [] {
        for (const std::string folder : {"maps", "scripts"}) {
            std::filesystem::copy(testing::source_path("tests/scenarios/" + folder), scratch_folder().path(folder));
        }
        return scratch_folder().path("a.toml");
    }();
    const std::string text = decoded_text(bytes);
    for (const char* elsewhere : {"\"/", "'/", "..", "\\", "\n/"}) {
        if (text.find(elsewhere) != std::string::npos) {
            return false;
        }
    }
    lab::scenario_from(with_small_defaults(bytes), path);
    return true;
}

bool take_link(const std::string& bytes) {
    parse_link_conditions(bytes);
    return true;
}

/// Fuzzes the text helpers that the other parsers are built on, and the parsing of flags' values.
bool take_text(const std::string& bytes) {
    const std::size_t limit = bytes.size() * 7 % 64;
    const std::string shown = printable(bytes, limit);
    insist(shown.size() <= limit && printable(shown, limit) == shown,
           "printable text is within its limit, and stays");
    insist(std::ranges::none_of(shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }),
           "printable text has no control character");
    suggestion(bytes, std::array{std::string("move.gravity"), in_quotes(bytes)});
    for (const std::string text = decoded_text(bytes); const std::string_view word : split_words(text)) {
        insist(std::isfinite(parse_number(word).value_or(0)), "a number is finite");
        if (const std::optional<std::uint32_t> address = parse_address(word)) {
            insist(parse_address(address_text(*address)) == address, "an address reads back");
        }
    }
    return !lab::split_numbers(bytes, ',').empty() && parse_port(bytes.substr(0, bytes.find(','))) > 0;
}

}  // namespace

std::vector<Target> text_targets() {
    return {
        {"script", take_script, [] { return files_in("tests/scenarios/scripts", ".txt"); }},
        {"moves", take_moves, moves_seeds},
        {"preset", take_preset, preset_seeds},
        {"scenario", take_scenario, [] { return files_in("tests/scenarios", ".toml"); }},
        {"link", take_link, [] { return Seeds{"wifi,latency_ms=150,loss=0.05"}; }},
        {"text", take_text, [] { return Seeds{"27015", "80, -1.5e3"}; }},
    };
}

}  // namespace breakwater::fuzz
