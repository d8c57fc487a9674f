// How the training mode's input history shows the block key, which the simulation's input buffer leaves out.
#include <gmock/gmock.h>

#include "tests/client/hud/support/hud_rig.h"

namespace breakwater::testing {
namespace {

TEST(HudInputHistory, ShowsTheBlockKeyAndNamesAThrow) {
    HudRig rig;
    rig.make_training();
    const auto hold = [&rig](int ticks, bool blocks, Buttons pressed = 0) {
        for (int tick = 0; tick < ticks; ++tick) {
            Fighter& fighter = rig.world().predicted->fighter;
            fighter.holds_block = blocks;
            feed(fighter.buffer, rig.world().rules->tuning, neutral_direction, pressed);
            rig.show(1.0 / 60);
        }
    };
    hold(3, false);
    hold(70, true);
    hold(4, false);
    hold(1, true, bit(Button::x));
    hold(5, false);
    hold(1, false, bit(Button::x));
    EXPECT_THAT(rig.show().words(), ::testing::HasSubstr("|frames|P|Light punch|1|5|B|P|Throw|1|4|B|Block|70|"));
}

}  // namespace
}  // namespace breakwater::testing
