#include "shared/script/script.h"

#include <gmock/gmock.h>

#include "shared/text/input_error.h"

namespace breakwater {
namespace {

std::vector<Input> inputs_of(std::string_view text, const PlayerState* self = nullptr) {
    ScriptController controller(parse_script(text, "run.txt"));
    std::vector<Input> inputs;
    for (Input input; !controller.finished(); inputs.push_back(input)) {
        input = next_input(input, controller.next({.self = self}));
    }
    return inputs;
}

std::string error_of(std::string_view text) {
    try {
        parse_script(text, "run.txt");
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

TEST(Script, HoldsEachLineForItsTicks) {
    const std::vector<Input> inputs = inputs_of("2 forward left a # run\n\n1 crouch forward=0.5 use crate\n1");
    ASSERT_EQ(inputs.size(), 4U);
    EXPECT_EQ(inputs[0], inputs[1]);
    EXPECT_EQ(inputs[1].forward, full_axis);
    EXPECT_EQ(inputs[1].right, -full_axis);
    EXPECT_EQ(inputs[1].held, bit(Button::a));
    EXPECT_EQ(inputs[2].forward, full_axis / 2);
    EXPECT_TRUE(inputs[2].crouch_held());
    EXPECT_EQ(inputs[2].held, bit(Button::use) | bit(Button::crate));
    EXPECT_EQ(inputs[3].held, 0);
}

TEST(Script, OppositeKeysCancel) {
    EXPECT_EQ(inputs_of("1 forward back left right jump crouch"), inputs_of("1"));
}

TEST(Script, TheViewStaysAndTurnsBeforeEachTick) {
    const std::vector<Input> inputs = inputs_of("0 pitch=45\n2 yaw=45 turn=45\n1");
    EXPECT_EQ(inputs[0].yaw, quarter_turn);
    EXPECT_EQ(inputs[1].yaw, angle_from_degrees(135));
    EXPECT_EQ(inputs[2], inputs[1]);
    EXPECT_EQ(inputs[2].pitch, quarter_turn / 2);
}

TEST(Script, AnExplicitYawIsInTheWorld) {
    const PlayerState turned{.yaw_offset = quarter_turn};
    const std::vector<Input> inputs = inputs_of("1\n1 yaw=180", &turned);
    EXPECT_EQ(inputs[0].yaw, 0);
    EXPECT_EQ(inputs[1].yaw, quarter_turn);
}

TEST(Script, HoldsOnlyTheViewOnceFinished) {
    ScriptController controller(parse_script("1 forward x yaw=30", "run.txt"));
    controller.next({});
    const Controls idle = controller.next({});
    EXPECT_TRUE(controller.finished());
    EXPECT_EQ(next_input({}, idle), next_input({}, {.yaw = 30}));
}

TEST(Script, ReadsTheSameHoweverItIsSaved) {
    EXPECT_EQ(inputs_of("\xEF\xBB\xBF  3\tFORWARD  Yaw = +90 # caf\xE9\r\n\r\n2\xC2\xA0Jump\r\n"),
              inputs_of("3 forward yaw=90\n2 jump"));
}

TEST(Script, AFaultNamesItsLineAndWhatWouldBeRight) {
    using ::testing::HasSubstr;
    EXPECT_THAT(error_of("1\n\n5 forwrad"),
                HasSubstr("run.txt:3: unknown word 'forwrad' (did you mean 'forward'?)"));
    for (const char* line : {"forward", "-1", "1.5 jump", "nan"}) {
        EXPECT_THAT(error_of(line), HasSubstr("run.txt:1: a line starts with a whole number of ticks"));
    }
    EXPECT_THAT(error_of("1 forward=0,7"), HasSubstr("forward= takes a number from -1 to 1, not '0,7'"));
    EXPECT_THAT(error_of("1 up=2"), HasSubstr("from -1 to 1"));
    EXPECT_THAT(error_of("1 yaw="), HasSubstr("yaw= takes a number"));
    EXPECT_THAT(error_of("1 jump=1"), HasSubstr("unknown word 'jump='"));
    EXPECT_THAT(error_of("99999999\n2"), HasSubstr("run.txt:2: a script may last 100000000 ticks at most"));
    EXPECT_THAT(error_of(std::string(max_script_bytes + 1, ' ')), HasSubstr("16 MiB at most"));
}

TEST(Script, AThrowIsBlockAndX) {
    EXPECT_EQ(inputs_of("1 block")[0].held, bit(Button::block));
    EXPECT_EQ(inputs_of("1 throw"), inputs_of("1 block x"));
}

}  // namespace
}  // namespace breakwater
