#include <fmt/core.h>
#include <gtest/gtest.h>

#include "shared/settings/figure.h"
#include "shared/settings/game_setup.h"
#include "tests/docs/pages.h"

namespace breakwater::testing {
namespace {

TEST(Docs, ListEverySetting) {
    std::vector<std::string> titles{"Setting", "Meaning", "Range", "`classic`"};
    Tuning classic = load_tuning({.preset = "classic"});
    std::vector<Tuning> others;
    for (const std::string& name : bundled_presets()) {
        if (name != "classic") {
            titles.push_back(as_code(name));
            others.push_back(load_tuning({.preset = name}));
        }
    }
    std::string table = table_head(titles);
    std::size_t index = 0;
    for (const Figure& figure : figures_of(classic)) {
        const Setting& setting = figure.setting;
        std::vector<std::string> cells{
            as_code(setting.key),
            as_sentence(setting.meaning) +
                (setting.applies == Applies::next_map ? " It changes at the next map." : ""),
            figure.is_flag() ? "true or false" : fmt::format("{} to {}", setting.lowest, setting.highest),
            figure.text()};
        for (Tuning& preset : others) {
            const std::string text = figures_of(preset)[index].text();
            cells.push_back(text == figure.text() ? "" : text);
        }
        table += table_row(cells);
        ++index;
    }
    expect_generated("docs/settings.md", "settings", table);
}

}  // namespace
}  // namespace breakwater::testing
