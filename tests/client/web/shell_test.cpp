#include <gmock/gmock.h>

#include "client/web/browser_defaults.h"
#include "client/web/menu_choices.h"
#include "client/web/tick_costs.h"
#include "shared/os/files.h"
#include "shared/text/text.h"
#include "tests/support/paths.h"

namespace breakwater::web {
namespace {

using ::testing::ElementsAre;

TEST(BrowserDefaults, NoKeyIsTheBrowsersOwnAndNoActionLosesItsKeys) {
    const Preferences native;
    const Preferences browser = browser_defaults();
    for (int player = 0; player < max_local_players; ++player) {
        const Bindings& bindings = browser.input.bindings.at(player);
        for (int index = 0; index < action_count; ++index) {
            const auto action = static_cast<Action>(index);
            EXPECT_EQ(bindings.is_bound(action), native.input.bindings.at(player).is_bound(action))
                << action_name(action);
            for (int slot = 0; slot < Bindings::slot_count; ++slot) {
                const Control control = bindings.control(action, slot);
                EXPECT_FALSE(belongs_to_browser(control)) << control_name(control);
                EXPECT_TRUE(player == 0 || control.is_on_pad() || !control.is_set() ||
                            !browser.input.bindings.front().action_of(control))
                    << "both players have " << control_name(control);
            }
        }
    }
    EXPECT_TRUE(belongs_to_browser(*control_named("Left Ctrl")));
}

TEST(BrowserDefaults, TheySurviveBeingStored) {
    EXPECT_EQ(parse_preferences(to_toml(browser_defaults()), "stored", browser_defaults()), browser_defaults());
}

std::vector<std::string> choice_labels(const MatchStatus& match, EntityId self) {
    const WorldView world{.self = self};
    GameModel model;
    model.worlds = {&world, 1};
    model.match = &match;
    model.watching = self == no_entity;
    std::vector<std::string> labels;
    for (const MenuChoice& choice : menu_choices(model)) {
        labels.push_back(choice.label);
    }
    return labels;
}

TEST(MenuChoices, TheyAreWhatTheMatchAllowsJustNow) {
    MatchStatus match{.players = {{.id = 1, .team = 1}}};
    EXPECT_THAT(choice_labels(match, 1), ElementsAre("Watch"));

    match.traits = {.takes_ready = true, .takes_team = true};
    EXPECT_THAT(choice_labels(match, 1), ElementsAre("I am ready", "Join the other team", "Watch"));
    EXPECT_THAT(choice_labels(match, no_entity), ElementsAre("Play"));

    match.traits = {};
    match.choice = {"Dummy", {"stands", "blocks"}, 1};
    EXPECT_THAT(choice_labels(match, 1), ElementsAre("Dummy: blocks", "Watch"));

    match.choice.reset();
    match.poll.options = {{"Rematch"}, {"Lido"}};
    EXPECT_THAT(choice_labels(match, 1), ElementsAre("Vote: Rematch", "Vote: Lido", "Watch"));
}

TEST(TickCosts, ATickCostsAllTheUpdatesSinceTheLastAndOldOnesAreForgotten) {
    TickCosts costs;
    EXPECT_EQ(costs.quantile(0.99), 0);
    for (int tick = 1; tick <= 100; ++tick) {
        costs.add(1, tick - 1);
        costs.add(tick, tick);
    }
    EXPECT_EQ(costs.quantile(0.5), 51);
    EXPECT_EQ(costs.quantile(0.99), 100);
    for (std::size_t tick = 0; tick < TickCosts::most_kept; ++tick) {
        costs.add(1, static_cast<std::int64_t>(tick));
    }
    EXPECT_EQ(costs.quantile(1), 1);
}

/// The members of an enum, without letter case or underscores, so that the two languages spell them alike.
std::vector<std::string> members_of(const std::string& opening, const std::string& file) {
    const std::string text = read_file(testing::source_path(file), 1U << 20U);
    const std::size_t start = text.find('{', text.find(opening)) + 1;
    std::string list = lower_case(text.substr(start, text.find('}', start) - start));
    std::erase(list, '_');
    std::ranges::replace(list, ',', ' ');
    const std::vector<std::string_view> words = split_words(list);
    return {words.begin(), words.end()};
}

TEST(PageEnums, TheyMatchTheGamesOwn) {
    struct Pair {
        std::string page_name;
        std::string name;
        std::string header;
    };
    for (const Pair& pair : {Pair{"Stage", "Stage", "client/game/game_model.h"},
                             {"Attention", "Attention", "client/game/game.h"},
                             {"Prompt", "Prompt", "client/game/game_requests.h"},
                             {"Quality", "Quality", "client/render/frame.h"},
                             {"ControlKind", "Kind", "client/input/control.h"},
                             {"PadAxis", "PadAxis", "client/input/control.h"},
                             {"PadButton", "PadButton", "client/input/control.h"}}) {
        EXPECT_EQ(members_of("enum " + pair.page_name + " ", "client/web/page/enums.ts"),
                  members_of("enum class " + pair.name + " ", pair.header));
    }
}

}  // namespace
}  // namespace breakwater::web
