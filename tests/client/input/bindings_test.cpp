#include "client/input/bindings.h"

#include <gtest/gtest.h>

namespace breakwater {
namespace {

TEST(Bindings, EveryKeyHasANameThatReadsBack) {
    for (int code = 1; code < key_code_end; ++code) {
        const Control key{Control::Kind::key, code};
        ASSERT_EQ(control_named(control_name(key)), key) << control_name(key);
    }
}

TEST(Bindings, NamesIgnoreCaseAndSpacing) {
    EXPECT_EQ(control_named(" leftSHIFT"), control_named("Left Shift"));
    EXPECT_FALSE(control_named(""));
}

TEST(Bindings, AControlDoesOneThing) {
    Bindings bindings = Bindings::for_first_player();
    const Control key = *control_named("W");
    bindings.bind(Action::jump, 0, key);
    EXPECT_EQ(bindings.action_of(key), Action::jump);
    EXPECT_FALSE(bindings.control(Action::forward, 0).is_set());
}

TEST(Bindings, TakingAControlSaysWhatTheOtherActionIsLeftWith) {
    Bindings bindings = Bindings::for_first_player();
    EXPECT_EQ(rebind(bindings, Action::jump, 0, *control_named("W")),
              "W was taken from \"Forward (2D: jump)\", which now has no key.");
    EXPECT_EQ(rebind(bindings, Action::jump, 0, *control_named("F")),
              "F was taken from \"Light punch\", which still has Mouse Left.");
    EXPECT_EQ(rebind(bindings, Action::jump, 0, *control_named("I")), "");
}

TEST(Bindings, ThePlayersOfASharedKeyboardHaveNoKeyInCommon) {
    const Bindings second = Bindings::for_second_player();
    for (int action = 0; action < player_action_count; ++action) {
        for (const int slot : {0, 1}) {
            const Control key = second.control(static_cast<Action>(action), slot);
            EXPECT_FALSE(key.is_set() && Bindings::for_first_player().action_of(key)) << control_name(key);
        }
    }
}

}  // namespace
}  // namespace breakwater
