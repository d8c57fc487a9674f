// The parts of docs/options.md that come from the windowed client.
#include <gtest/gtest.h>

#include "client/input/bindings.h"
#include "tests/docs/flag_tables.h"
#include "tests/docs/pages.h"

namespace breakwater::testing {
namespace {

std::string controls_cell(const Bindings& bindings, Action action, std::initializer_list<int> slots) {
    std::string cell;
    for (const int slot : slots) {
        if (const Control control = bindings.control(action, slot); control.is_set()) {
            cell += (cell.empty() ? "" : " or ") + as_code(control_name(control));
        }
    }
    return cell;
}

TEST(Docs, ListTheFlagsOfTheGame) {
    expect_generated("docs/options.md", "breakwater", flag_tables("breakwater"));
}

TEST(Docs, ListTheDefaultControls) {
    const Bindings first = Bindings::for_first_player();
    std::string table =
        table_head({"Action", "Keyboard and mouse", "Gamepad", "Second player's keys", "Name in the file"});
    for (int index = 0; index < action_count; ++index) {
        const auto action = static_cast<Action>(index);
        table +=
            table_row({std::string(action_label(action)), controls_cell(first, action, {0, 1}),
                       controls_cell(first, action, {Bindings::pad_slot}),
                       controls_cell(Bindings::for_second_player(), action, {0, 1}), as_code(action_name(action))});
    }
    expect_generated("docs/options.md", "controls", table);
}

}  // namespace
}  // namespace breakwater::testing
