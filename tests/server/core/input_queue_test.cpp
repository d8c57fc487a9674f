#include "server/core/input_queue.h"

#include <gtest/gtest.h>

#include "shared/net/packing.h"

namespace breakwater {
namespace {

class Queue : public ::testing::Test {
protected:
    void receive(Tick newest, const std::vector<Input>& inputs) {
        InputPacket packet{{.newest_tick = static_cast<std::uint16_t>(newest)}};
        for (const Input& input : inputs) {
            packet.inputs.push_back(pack(input));
        }
        queue.add(packet, tick, 0);
    }

    InputQueue::Taken take() { return queue.take(++tick, &player, Tuning{}, 0); }

    std::size_t count_queued_after(Tick stepped) {
        std::vector<Input> inputs;
        queue.list_queued(stepped, SIZE_MAX, inputs);
        return inputs.size();
    }

    const Input forward{.forward = full_axis};
    const Input down{.up = -full_axis};
    InputQueue queue;
    PlayerState player;
    Tick tick = 100;
};

TEST_F(Queue, NothingIsMissedBeforeTheFirstInput) {
    EXPECT_FALSE(take().is_missed);
}

TEST_F(Queue, WhatWasHeldIsRepeatedForAQuarterOfASecond) {
    receive(101, {forward});
    EXPECT_FALSE(take().is_missed);
    for (int missed = 1; missed < 30; ++missed) {
        const InputQueue::Taken taken = take();
        EXPECT_TRUE(taken.is_missed);
        EXPECT_EQ(taken.input.forward, missed <= 15 ? full_axis : 0);
    }
}

TEST_F(Queue, LateDirectionsComeOnceAndInOrderAheadOfThePress) {
    take();
    take();
    const Input down_forward{.forward = full_axis, .up = -full_axis};
    const Input kick = next_input({}, {.forward = 1, .held = bit(Button::a)});
    receive(103, {down, down_forward, kick});
    const Input taken = take().input;
    EXPECT_EQ(taken.late_directions, 0x32);
    EXPECT_EQ(taken.press_counts, kick.press_counts);
    receive(104, {down, down_forward, kick, forward});
    EXPECT_EQ(take().input.late_directions, 0);
}

TEST_F(Queue, ALateAttackMarksTheDirectionThatItCameWith) {
    take();
    take();
    const Input low_jab = next_input({}, {.up = -1, .held = bit(Button::x)});
    receive(103, {low_jab, next_input(low_jab, {}), next_input(low_jab, {})});
    EXPECT_EQ(take().input.late_directions, 0x5F2);
}

TEST_F(Queue, ARepeatCannotChangeAnInput) {
    receive(101, {forward});
    receive(101, {down});
    EXPECT_EQ(take().input, forward);
}

TEST_F(Queue, InputsSavedUpOrSentFarAheadGainNoTicks) {
    for (Tick newest = 108; newest < 1000; newest += 8) {
        receive(newest, std::vector(8, forward));
    }
    EXPECT_EQ(queue.newest(), 228);
    EXPECT_EQ(count_queued_after(tick), 128U);
}

TEST_F(Queue, InputsThatNobodyTakesDoNotPileUp) {
    for (; tick < 1000; ++tick) {
        receive(tick + 2, {forward});
    }
    // The list stops at a gap, so it would be empty if any older input had been kept.
    EXPECT_EQ(count_queued_after(tick - 1), 2U);
}

}  // namespace
}  // namespace breakwater
