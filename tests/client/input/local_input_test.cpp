#include "client/input/local_input.h"

#include <gtest/gtest.h>

#include <numbers>

#include "shared/math/random.h"
#include "shared/sim/rules.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

constexpr Seconds tick_length = 1.0 / 60;

class Holding final : public Controller {
public:
    explicit Holding(const Controls& controls) : controls_(controls) {}
    Controls next(const Situation& /*situation*/) override { return controls_; }

private:
    Controls controls_;
};

/// Runs one tick of the real simulation.
void play(Ring& ring, EntityId player, const Controls& controls) {
    ring.control(player, std::make_shared<Holding>(controls));
    ring.run(1);
}

class LocalInputTest : public ::testing::Test {
protected:
    /// A gamepad that is plugged in for as long as it lives.
    class Pad {
    public:
        explicit Pad(LocalInputTest& test) : test_(&test), device_(test.pads_made_++) {
            test_->send(PadPlugged{device_, true});
        }
        ~Pad() { test_->send(PadPlugged{device_, false}); }
        Pad(const Pad&) = delete;
        Pad& operator=(const Pad&) = delete;

        void tilt(PadAxis axis, float value) const { test_->send(PadTilt{device_, axis, value}); }
        void press(PadButton button, bool down) const {
            test_->send(ControlChange{pad_control(button), down, device_});
        }

    private:
        LocalInputTest* test_;
        int device_;
    };

    LocalInputTest() {
        input_->set_playing(true, 0);
        input_->mark(0);
    }

    void send(const InputEvent& event) {
        std::ranges::copy(input_->handle(event, now_), std::back_inserter(begun_));
    }
    void key(std::string_view name, bool down) { send(ControlChange{control_named(name).value(), down}); }
    void focus(bool gained) { send(FocusChange{gained}); }

    void tap(std::string_view name) {
        key(name, true);
        key(name, false);
    }

    Controls controls_at(Seconds time, int player = 0) {
        return input_->player(player).next({.time = time, .rules = &rules_, .self = &self_});
    }

    Controls tick(int player = 0) {
        now_ += tick_length;
        input_->mark(now_);
        return controls_at(now_, player);
    }

    /// The presses of `button` in the next `ticks`, as the simulation counts them.
    int presses_in(int ticks, Button button) {
        int presses = 0;
        for (int count = 0; count < ticks; ++count) {
            last_ = next_input(last_, tick());
            presses += (take_presses(fired_, last_.press_counts) & bit(button)) != 0 ? 1 : 0;
        }
        return presses;
    }

    InputSettings settings_;
    std::vector<BegunAction> begun_;
    int pads_made_ = 0;
    std::optional<LocalInput> input_{settings_};
    Rules rules_;
    PlayerState self_{};
    Seconds now_ = 0;
    Input last_;
    std::uint32_t fired_ = 0;
};

TEST_F(LocalInputTest, ATapBetweenTwoTicksIsOnePress) {
    tap("F");
    EXPECT_EQ(presses_in(6, Button::x), 1);
    tap("Space");
    EXPECT_EQ(presses_in(6, Button::jump), 1);
}

TEST_F(LocalInputTest, OnlyOneOfTheSixTicksOfASlowFrameHasTheTap) {
    now_ = 0.04;
    tap("F");
    input_->mark(0.1);
    for (int tick = 1; tick <= 6; ++tick) {
        EXPECT_EQ(controls_at(tick * tick_length).held, tick == 3 ? bit(Button::x) : 0) << "tick " << tick;
    }
}

TEST_F(LocalInputTest, AnyBurstOfTapsGivesAsManyPresses) {
    for (int seed = 0; seed < 50; ++seed) {
        Random random(seed);
        const int taps = 1 + random.below(6);
        int presses = 0;
        for (int count = 0; count < taps; ++count) {
            key("Q", true);
            presses += presses_in(random.below(2), Button::a);
            key("Q", false);
            presses += presses_in(random.below(2), Button::a);
        }
        EXPECT_EQ(presses + presses_in(14, Button::a), taps) << "seed " << seed;
    }
}

TEST_F(LocalInputTest, ADoubleTapInsideOneTickKeepsItsOrder) {
    tap("W");
    key("W", true);
    key("Q", true);
    EXPECT_EQ(tick().forward, 1);
    EXPECT_EQ(tick().forward, 0);
    const Controls last = tick();
    EXPECT_EQ(last.forward, 1);
    EXPECT_EQ(last.held, bit(Button::a));
}

TEST_F(LocalInputTest, AnActionIsHeldUntilItsLastControlIsLetGo) {
    key("F", true);
    key("Mouse Left", true);
    key("F", false);
    EXPECT_EQ(presses_in(4, Button::x), 1);
    EXPECT_EQ(tick().held, bit(Button::x));
    key("Mouse Left", false);
    EXPECT_EQ(tick().held, 0);
}

TEST_F(LocalInputTest, OppositeKeysCancel) {
    key("S", true);
    key("W", true);
    EXPECT_EQ(tick().forward, 0);
}

TEST_F(LocalInputTest, LosingTheFocusStopsThePlayerAndFreesTheMouse) {
    key("W", true);
    EXPECT_EQ(tick().forward, 1);
    focus(false);
    send(MouseMotion{100, 0});
    EXPECT_EQ(tick().forward, 0);
    EXPECT_EQ(tick().yaw, 0);
    EXPECT_FALSE(input_->wants_mouse());
    focus(true);
    EXPECT_EQ(tick().forward, 0);
    EXPECT_FALSE(input_->wants_mouse()) << "the window may be being dragged";
    key("W", true);
    EXPECT_EQ(tick().forward, 1);
    EXPECT_TRUE(input_->wants_mouse());
}

TEST_F(LocalInputTest, AWindowThatOpensWithoutTheFocusLeavesTheMouseAlone) {
    input_.emplace(settings_, false);
    input_->set_playing(true, 0);
    send(MouseMotion{100, 0});
    EXPECT_FALSE(input_->wants_mouse());
    EXPECT_EQ(input_->player(0).view().yaw, 0);
    focus(true);
    EXPECT_TRUE(input_->wants_mouse());
}

TEST_F(LocalInputTest, ASpinningWheelHoldsUpAKeyForOneTickAtMost) {
    int jumps = 0;
    for (int ticks = 0; ticks < 10; ++ticks) {
        for (int notch = 0; notch < 2; ++notch) {
            key("Wheel Down", true);
        }
        jumps += tick().up > 0 ? 1 : 0;
    }
    EXPECT_EQ(jumps, 5);
    key("D", true);
    tick();
    EXPECT_EQ(tick().right, 1);
}

TEST_F(LocalInputTest, TheMouseTurnsAtOnceAndPitchStopsStraightUp) {
    send(MouseMotion{100, -5000});
    EXPECT_NEAR(input_->player(0).view().yaw, -0.2 * 180 / std::numbers::pi, 1e-9);
    EXPECT_EQ(input_->player(0).view().pitch, 90);
    settings_.invert = true;
    send(MouseMotion{0, -5000});
    EXPECT_EQ(input_->player(0).view().pitch, -90);
}

TEST_F(LocalInputTest, ASteadyTurnGivesTheSameInputsAtAnyRateOfEvents) {
    constexpr int counts_a_second = 1440;
    constexpr double degrees_a_tick = -0.002 * 180 / std::numbers::pi * counts_a_second / 60;
    for (const int rate : {60, 90, 144, 240}) {
        input_->reset_views();
        input_->mark(0);
        int ticks = 0;
        for (int event = 1; event <= rate; ++event) {
            const double before = input_->player(0).view().yaw;
            send(MouseMotion{static_cast<double>(counts_a_second) / rate, 0});
            input_->mark(static_cast<double>(event) / rate);
            ASSERT_LT(input_->player(0).view().yaw, before);
            for (; (ticks + 1) * rate <= event * 60; ++ticks) {
                ASSERT_NEAR(controls_at((ticks + 1) * tick_length).yaw, (ticks + 1) * degrees_a_tick, 1e-6) << rate;
            }
        }
        EXPECT_EQ(ticks, 60);
    }
}

TEST_F(LocalInputTest, AirStrafingGainsTheSameSpeedAtAnyRateOfEvents) {
    constexpr int counts_a_second = 1440;
    std::vector<float> speeds;
    for (const int rate : {60, 90, 144, 240}) {
        Ring ring;
        const EntityId player = ring.join({});
        ring.play(player, "30 forward");
        input_.emplace(settings_);
        input_->set_playing(true, 0);
        key("Space", true);
        key("D", true);
        input_->mark(0);
        for (int event = 1, ticks = 0; event <= 3 * rate; ++event) {
            send(MouseMotion{static_cast<double>(counts_a_second) / rate, 0});
            input_->mark(static_cast<double>(event) / rate);
            for (; (ticks + 1) * rate <= event * 60; ++ticks) {
                play(ring, player, controls_at((ticks + 1) * tick_length));
            }
        }
        speeds.push_back(length(horizontal(ring.player(player).velocity)));
    }
    EXPECT_GT(speeds.front(), rules_.tuning.move.ground_speed * 1.1F);
    EXPECT_EQ(speeds, std::vector(speeds.size(), speeds.front()));
}

TEST_F(LocalInputTest, AGamepadGoesNeutralWhenUnpluggedAndWorksAgainEachTime) {
    for (int time = 0; time < 3; ++time) {
        {
            const Pad pad(*this);
            tick();
            pad.tilt(PadAxis::left_y, -1);
            pad.tilt(PadAxis::right_trigger, 1);
            pad.press(PadButton::a, true);
            const Controls held = tick();
            EXPECT_EQ(held.forward, 1);
            EXPECT_EQ(held.up, 1);
            EXPECT_EQ(held.held, bit(Button::a));
        }
        const Controls unplugged = tick();
        EXPECT_EQ(unplugged.forward, 0);
        EXPECT_EQ(unplugged.up, 0);
        EXPECT_EQ(unplugged.held, 0);
    }
}

TEST_F(LocalInputTest, AStickThatWaversAtTheDeadZoneNeverCrossesIt) {
    const Pad pad(*this);
    tick();
    for (const float start : {0.0F, 1.0F}) {
        pad.tilt(PadAxis::left_y, -start);
        tick();
        for (int count = 0; count < 10; ++count) {
            pad.tilt(PadAxis::left_y, count % 2 == 0 ? -0.19F : -0.21F);
            EXPECT_EQ(tick().forward > rules_.tuning.input.dead_zone, start > 0);
        }
    }
}

TEST_F(LocalInputTest, AWaveringStickGivesAKickAndADoubleTapADashKick) {
    const Pad pad(*this);
    tick();
    for (const auto& [low, high, move] : {std::tuple(0.19F, 0.21F, "kick"), std::tuple(0.0F, 1.0F, "dash_kick")}) {
        Ring ring;
        const EntityId player = ring.join({});
        for (const float tilt : {0.0F, low, high, low, high, low, high}) {
            pad.tilt(PadAxis::left_y, -tilt);
            play(ring, player, tick());
        }
        pad.press(PadButton::a, true);
        play(ring, player, tick());
        pad.press(PadButton::a, false);
        EXPECT_EQ(ring.moves_started(player), Names{move});
    }
}

TEST_F(LocalInputTest, TwoPlayersShareAKeyboardInThePlane) {
    rules_.tuning.plane = true;
    input_->seat(2);
    for (const char* name : {"D", "W", "Left", "K"}) {
        key(name, true);
    }
    const Controls first = tick(0);
    const Controls second = tick(1);
    EXPECT_EQ(std::tuple(first.forward, first.right, first.up, first.yaw, first.held), std::tuple(0, 1, 1, 0, 0));
    EXPECT_EQ(std::tuple(second.right, second.up, second.yaw, second.held), std::tuple(-1, 0, 180, bit(Button::x)));
}

TEST_F(LocalInputTest, EachOfTwoGamepadsKeepsItsPlayerWhenTheOtherGoes) {
    input_->seat(2);
    std::optional<Pad> first_pad(std::in_place, *this);
    tick();
    const Pad second_pad(*this);
    tick();
    first_pad->press(PadButton::b, true);
    second_pad.press(PadButton::y, true);
    EXPECT_EQ(tick(1).held, bit(Button::b));
    EXPECT_EQ(tick(0).held, bit(Button::y));
    first_pad.reset();
    second_pad.tilt(PadAxis::left_x, 1);
    EXPECT_EQ(tick(0).right, 1);
    EXPECT_EQ(tick(1).right, 0);
}

TEST_F(LocalInputTest, TheBlockKeyGuardsOnTheSpotAndTheThrowKeyThrows) {
    Ring ring;
    const EntityId player = ring.join({});
    key("X", true);
    for (int ticks = 0; ticks < 10; ++ticks) {
        const Controls controls = tick();
        EXPECT_EQ(std::tuple(controls.held, controls.forward), std::tuple(bit(Button::block), 0));
    }
    key("X", false);
    tap("Z");
    for (int ticks = 0; ticks < 10; ++ticks) {
        play(ring, player, tick());
    }
    EXPECT_EQ(ring.moves_started(player), Names{"throw"});
}

TEST_F(LocalInputTest, AButtonWithBackHeldBeginsItsChordsActionAsWellAsItsOwn) {
    const Pad pad(*this);
    pad.press(PadButton::a, true);
    pad.press(PadButton::a, false);
    pad.press(PadButton::back, true);
    pad.press(PadButton::a, true);
    EXPECT_EQ(begun_, (std::vector<BegunAction>{
                          {0, Action::a}, {0, Action::scoreboard}, {0, Action::a}, {0, Action::ready}}));
    pad.press(PadButton::back, false);
    pad.press(PadButton::a, false);
    EXPECT_FALSE(input_->is_held(Action::ready));
    EXPECT_TRUE(input_->is_on_pad(0));
}

TEST_F(LocalInputTest, WithTheOptionOnOneKeyEntersEachSpecialIn3dAndFacingEitherWayIn2d) {
    settings_.one_key_specials = true;
    for (const auto& [plane, yaw] :
         {std::pair{"game.plane=false", 0}, {"game.plane=true", 0}, {"game.plane=true", 180}}) {
        rules_ = classic_rules({plane});
        for (const Move& move : rules_.moves.moves) {
            const std::optional<Action> action = special_action(rules_.moves, move);
            if (!action) {
                continue;
            }
            input_->reset_views();
            Ring ring(MapText().floor(), rules_);
            const EntityId player = ring.join({}, yaw);
            tap(control_name(settings_.bindings[0].control(*action, 0)));
            for (int ticks = 0; ticks < 90; ++ticks) {
                play(ring, player, tick());
            }
            EXPECT_EQ(ring.moves_started(player), Names{move.name}) << plane << ", yaw " << yaw;
        }
    }
}

TEST_F(LocalInputTest, WithTheOptionOffANumberMovesNothing) {
    rules_ = classic_rules();
    tap("1");
    for (int ticks = 0; ticks < 10; ++ticks) {
        const Controls controls = tick();
        EXPECT_EQ(std::tuple(controls.held, controls.forward, controls.up), std::tuple(0, 0, 0));
    }
}

}  // namespace
}  // namespace breakwater::testing
