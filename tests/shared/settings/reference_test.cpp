// Keeps the table in docs/settings.md true. With BREAKWATER_REWRITE_DOCS=1 it rewrites the table instead.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "shared/os/files.h"
#include "shared/os/program.h"
#include "shared/settings/figure.h"
#include "shared/settings/game_setup.h"
#include "shared/settings/toml_file.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

/// A figure's value in each bundled preset, with a blank where it is `classic`'s.
std::string preset_cells(std::vector<Tuning>& presets, std::size_t index) {
    const std::string classic = figures_of(presets[0])[index].text();
    std::string cells = classic;
    for (std::size_t preset = 1; preset < presets.size(); ++preset) {
        const std::string text = figures_of(presets[preset])[index].text();
        cells += text == classic ? " |" : " | " + text;
    }
    return cells;
}

std::string reference_table() {
    std::vector<Tuning> presets;
    for (const char* name : {"classic", "arena", "polo", "quake"}) {
        presets.push_back(load_tuning({.preset = name}));
    }
    std::string table =
        "| setting | classic | arena | polo | quake | range | meaning |\n|---|---|---|---|---|---|---|\n";
    std::size_t index = 0;
    for (const Figure& figure : figures_of(presets[0])) {
        const Setting& setting = figure.setting;
        const std::string range =
            figure.is_flag() ? "flag" : fmt::format("{} to {}", setting.lowest, setting.highest);
        table += fmt::format("| `{}` | {} | {} | {}{} |\n", setting.key, preset_cells(presets, index++), range,
                             setting.meaning, setting.applies == Applies::next_map ? " **Next map.**" : "");
    }
    return table;
}

TEST(SettingsReference, ListsEverySettingAsItIs) {
    const std::string path = source_path("docs/settings.md");
    std::string page = read_file(path, max_toml_bytes);
    const std::size_t table = page.find("| setting | classic |");
    ASSERT_NE(table, std::string::npos);
    if (environment_variable("BREAKWATER_REWRITE_DOCS")) {
        write_file_atomically(path, page.replace(table, std::string::npos, reference_table()));
    }
    EXPECT_EQ(page.substr(table), reference_table())
        << "Run this test with BREAKWATER_REWRITE_DOCS=1 to update the page.";
}

}  // namespace
}  // namespace breakwater::testing
