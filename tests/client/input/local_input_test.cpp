#include "client/input/local_input.h"

#include <gtest/gtest.h>

#include <numbers>

#include "shared/math/random.h"
#include "shared/sim/rules.h"
#include "tests/client/input/devices.h"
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
    LocalInputTest() {
        SDL_Init(SDL_INIT_GAMECONTROLLER);
        input_->set_playing(true, 0);
        input_->mark(0);
    }

    ~LocalInputTest() override {
        input_.reset();
        SDL_Quit();
    }

    void send(const SDL_Event& event) { input_->handle(event, now_); }
    void key(SDL_Scancode scancode, bool down) { send(key_event(scancode, down)); }

    void tap(SDL_Scancode scancode) {
        key(scancode, true);
        key(scancode, false);
    }

    void focus(bool gained) {
        SDL_Event event{.type = SDL_WINDOWEVENT};
        event.window.event = gained ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
        send(event);
    }

    Controls controls_at(Seconds time, int player = 0) {
        return input_->player(player).next({.time = time, .rules = &rules_, .self = &self_});
    }

    Controls tick(int player = 0) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            send(event);
        }
        now_ += tick_length;
        input_->mark(now_);
        return controls_at(now_, player);
    }

    /// As the simulation counts them.
    int presses_in(int ticks, Button button) {
        int presses = 0;
        for (int count = 0; count < ticks; ++count) {
            last_ = next_input(last_, tick());
            presses += (take_presses(fired_, last_.press_counts) & bit(button)) != 0 ? 1 : 0;
        }
        return presses;
    }

    InputSettings settings_;
    std::optional<LocalInput> input_{settings_};
    Rules rules_;
    PlayerState self_{};
    Seconds now_ = 0;
    Input last_;
    std::uint32_t fired_ = 0;
};

TEST_F(LocalInputTest, ATapBetweenTwoTicksIsOnePress) {
    tap(SDL_SCANCODE_F);
    EXPECT_EQ(presses_in(6, Button::x), 1);
    tap(SDL_SCANCODE_SPACE);
    EXPECT_EQ(presses_in(6, Button::jump), 1);
}

TEST_F(LocalInputTest, OnlyOneOfTheSixTicksOfASlowFrameHasTheTap) {
    now_ = 0.04;
    tap(SDL_SCANCODE_F);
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
            key(SDL_SCANCODE_Q, true);
            presses += presses_in(random.below(2), Button::a);
            key(SDL_SCANCODE_Q, false);
            presses += presses_in(random.below(2), Button::a);
        }
        EXPECT_EQ(presses + presses_in(14, Button::a), taps) << "seed " << seed;
    }
}

TEST_F(LocalInputTest, ADoubleTapInsideOneTickKeepsItsOrder) {
    tap(SDL_SCANCODE_W);
    key(SDL_SCANCODE_W, true);
    key(SDL_SCANCODE_Q, true);
    EXPECT_EQ(tick().forward, 1);
    EXPECT_EQ(tick().forward, 0);
    const Controls last = tick();
    EXPECT_EQ(last.forward, 1);
    EXPECT_EQ(last.held, bit(Button::a));
}

TEST_F(LocalInputTest, AnActionIsHeldUntilItsLastControlIsLetGo) {
    key(SDL_SCANCODE_F, true);
    send(click_event(true));
    key(SDL_SCANCODE_F, false);
    EXPECT_EQ(presses_in(4, Button::x), 1);
    EXPECT_EQ(tick().held, bit(Button::x));
    send(click_event(false));
    EXPECT_EQ(tick().held, 0);
}

TEST_F(LocalInputTest, OppositeKeysCancel) {
    key(SDL_SCANCODE_S, true);
    key(SDL_SCANCODE_W, true);
    EXPECT_EQ(tick().forward, 0);
}

TEST_F(LocalInputTest, KeysGoByTheirPlaceAndNotTheirLetter) {
    constexpr SDL_Keycode cyrillic_tse = 0x446;
    for (const SDL_Keycode letter : {SDL_Keycode{SDLK_z}, cyrillic_tse}) {
        send(key_event(SDL_SCANCODE_W, true, letter));
        EXPECT_EQ(tick().forward, 1);
        send(key_event(SDL_SCANCODE_W, false, letter));
        EXPECT_EQ(tick().forward, 0);
    }
}

TEST_F(LocalInputTest, LosingTheFocusStopsThePlayerAndFreesTheMouse) {
    key(SDL_SCANCODE_W, true);
    EXPECT_EQ(tick().forward, 1);
    focus(false);
    send(motion_event(100, 0));
    EXPECT_EQ(tick().forward, 0);
    EXPECT_EQ(tick().yaw, 0);
    EXPECT_FALSE(input_->wants_mouse());
    focus(true);
    EXPECT_EQ(tick().forward, 0);
    EXPECT_FALSE(input_->wants_mouse()) << "the window may be being dragged";
    key(SDL_SCANCODE_W, true);
    EXPECT_EQ(tick().forward, 1);
    EXPECT_TRUE(input_->wants_mouse());
}

TEST_F(LocalInputTest, AWindowThatOpensWithoutTheFocusLeavesTheMouseAlone) {
    input_.emplace(settings_, false);
    input_->set_playing(true, 0);
    send(motion_event(100, 0));
    EXPECT_FALSE(input_->wants_mouse());
    EXPECT_EQ(input_->player(0).view().yaw, 0);
    focus(true);
    EXPECT_TRUE(input_->wants_mouse());
}

TEST_F(LocalInputTest, ASpinningWheelHoldsUpAKeyForOneTickAtMost) {
    int jumps = 0;
    for (int ticks = 0; ticks < 10; ++ticks) {
        for (int notch = 0; notch < 2; ++notch) {
            send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
        }
        jumps += tick().up > 0 ? 1 : 0;
    }
    EXPECT_EQ(jumps, 5);
    key(SDL_SCANCODE_D, true);
    tick();
    EXPECT_EQ(tick().right, 1);
}

TEST_F(LocalInputTest, TheMouseTurnsAtOnceAndPitchStopsStraightUp) {
    send(motion_event(100, -5000));
    EXPECT_NEAR(input_->player(0).view().yaw, -0.2 * 180 / std::numbers::pi, 1e-9);
    EXPECT_EQ(input_->player(0).view().pitch, 90);
    settings_.invert = true;
    send(motion_event(0, -5000));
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
            send(motion_event(counts_a_second / rate, 0));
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
        key(SDL_SCANCODE_SPACE, true);
        key(SDL_SCANCODE_D, true);
        input_->mark(0);
        for (int event = 1, ticks = 0; event <= 3 * rate; ++event) {
            send(motion_event(counts_a_second / rate, 0));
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
            VirtualPad pad;
            tick();
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
            pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            pad.press(SDL_CONTROLLER_BUTTON_A, true);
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
    VirtualPad pad;
    tick();
    for (const float start : {0.0F, 1.0F}) {
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -start);
        tick();
        for (int count = 0; count < 10; ++count) {
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, count % 2 == 0 ? -0.19F : -0.21F);
            EXPECT_EQ(tick().forward > rules_.tuning.input.dead_zone, start > 0);
        }
    }
}

TEST_F(LocalInputTest, AWaveringStickGivesAKickAndADoubleTapADashKick) {
    VirtualPad pad;
    tick();
    for (const auto& [low, high, move] : {std::tuple(0.19F, 0.21F, "kick"), std::tuple(0.0F, 1.0F, "dash_kick")}) {
        Ring ring;
        const EntityId player = ring.join({});
        for (const float tilt : {0.0F, low, high, low, high, low, high}) {
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -tilt);
            play(ring, player, tick());
        }
        pad.press(SDL_CONTROLLER_BUTTON_A, true);
        play(ring, player, tick());
        pad.press(SDL_CONTROLLER_BUTTON_A, false);
        EXPECT_EQ(ring.moves_started(player), Names{move});
    }
}

TEST_F(LocalInputTest, TwoPlayersShareAKeyboardInThePlane) {
    rules_.tuning.plane = true;
    input_->seat(2);
    for (const SDL_Scancode scancode : {SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_LEFT, SDL_SCANCODE_K}) {
        key(scancode, true);
    }
    const Controls first = tick(0);
    const Controls second = tick(1);
    EXPECT_EQ(std::tuple(first.forward, first.right, first.up, first.yaw, first.held), std::tuple(0, 1, 1, 0, 0));
    EXPECT_EQ(std::tuple(second.right, second.up, second.yaw, second.held), std::tuple(-1, 0, 180, bit(Button::x)));
}

TEST_F(LocalInputTest, EachOfTwoGamepadsKeepsItsPlayerWhenTheOtherGoes) {
    input_->seat(2);
    std::optional<VirtualPad> first_pad(std::in_place);
    tick();
    VirtualPad second_pad;
    tick();
    first_pad->press(SDL_CONTROLLER_BUTTON_B, true);
    second_pad.press(SDL_CONTROLLER_BUTTON_Y, true);
    EXPECT_EQ(tick(1).held, bit(Button::b));
    EXPECT_EQ(tick(0).held, bit(Button::y));
    first_pad.reset();
    second_pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    EXPECT_EQ(tick(0).right, 1);
    EXPECT_EQ(tick(1).right, 0);
}

}  // namespace
}  // namespace breakwater::testing
