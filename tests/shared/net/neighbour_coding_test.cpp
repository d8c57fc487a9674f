#include "shared/net/neighbour_coding.h"

#include <gtest/gtest.h>

#include "shared/math/random.h"
#include "shared/net/packing.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

void append_changes(const NeighbourReport& report, const NeighbourBaseline& baseline,
                    std::vector<std::uint8_t>& changes) {
    append_input_changes(report.inputs, baseline.input, true, changes);
    if (report.state) {
        append_state_changes(*report.state, baseline.state, changes);
    }
}

Input any_relayed_input(Random& random) {
    Input input = unpack(std::bit_cast<PackedInput>(std::array{random.next(), random.next()}));
    input.late_directions = random.chance(0.2) ? 0xF632 : 0;
    input.neighbours[0] = static_cast<EntityId>(random.below(max_players));
    return input;
}

NeighbourReport any_report(Random& random, const NeighbourBaseline& baseline) {
    NeighbourReport report{.inputs = {any_relayed_input(random)}};
    for (int more = 1 + random.below(max_relayed_inputs - 1); more > 0; --more) {
        report.inputs.push_back(random.chance(0.5) ? any_relayed_input(random) : report.inputs.back());
    }
    if (random.chance(0.7)) {
        PlayerState& state = report.state.emplace(baseline.state);
        state.position[random.below(3)] = random.between(-100, 100);
        state.fighter.buffer.tokens[random.below(32)] = static_cast<std::uint8_t>(random.next());
        state.crate_debt = static_cast<std::uint8_t>(random.below(2));
    }
    return report;
}

NeighbourHeader header_of(const NeighbourReport& report) {
    return {.input_count = static_cast<std::uint8_t>(report.inputs.size()), .has_state = report.state.has_value()};
}

bool reads(const std::vector<std::uint8_t>& changes, const NeighbourHeader& header) {
    Bytes bytes = changes;
    NeighbourReport report;
    return take_changes(bytes, header, {}, report);
}

TEST(NeighbourCoding, AChainOfReportsReadsBackToTheBitAndNoneCutShortDoes) {
    Random random(1);
    NeighbourBaseline baseline;
    for (Tick tick = 0; tick < 100; ++tick) {
        const NeighbourReport sent = any_report(random, baseline);
        std::vector<std::uint8_t> changes;
        append_changes(sent, baseline, changes);
        NeighbourReport read;
        for (std::size_t size = 0; size < changes.size(); ++size) {
            Bytes cut(changes.data(), size);
            ASSERT_FALSE(take_changes(cut, header_of(sent), baseline, read));
        }
        Bytes bytes = changes;
        ASSERT_TRUE(take_changes(bytes, header_of(sent), baseline, read));
        EXPECT_TRUE(bytes.empty());
        EXPECT_EQ(read.inputs, sent.inputs);
        ASSERT_EQ(read.state.has_value(), sent.state.has_value());
        if (sent.state) {
            EXPECT_TRUE(identical(*read.state, *sent.state));
            baseline = read.baseline(tick);
        }
    }
}

TEST(NeighbourCoding, AnInputThatIsHeldCostsHalfAByte) {
    std::vector<std::uint8_t> changes;
    append_changes({.inputs = std::vector<Input>(4)}, {}, changes);
    EXPECT_EQ(changes.size(), 2U);
}

TEST(NeighbourCoding, WhatNoServerCouldHaveHadIsRefused) {
    const auto is_accepted = [](const Input& input, const PlayerState& state) {
        const NeighbourReport report{{input, input}, state};
        std::vector<std::uint8_t> changes;
        append_changes(report, {}, changes);
        return reads(changes, header_of(report));
    };
    EXPECT_TRUE(is_accepted({}, {}));
    EXPECT_FALSE(is_accepted({.forward = full_axis + 1}, {}));
    EXPECT_FALSE(is_accepted({.pitch = INT16_MAX}, {}));
    EXPECT_FALSE(is_accepted({.late_directions = 0xA}, {}));
    EXPECT_FALSE(is_accepted({.neighbours = {max_players}}, {}));
    EXPECT_FALSE(is_accepted({}, {.position = {NAN, 0, 0}}));
    EXPECT_FALSE(is_accepted({}, {.id = 1}));
    EXPECT_FALSE(is_accepted({}, {.medium = static_cast<Medium>(200)}));
    EXPECT_FALSE(reads({0}, {.input_count = 1}));
    EXPECT_FALSE(reads(std::vector<std::uint8_t>(99), {.input_count = max_relayed_inputs + 1}));
}

}  // namespace
}  // namespace breakwater
