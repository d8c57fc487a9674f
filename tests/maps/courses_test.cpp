#include <gmock/gmock.h>

#include <numeric>

#include "shared/os/files.h"
#include "tests/maps/outing.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

std::vector<int> gates_passed(const Outing& outing) {
    std::vector<int> gates;
    for (const Event& event : outing.events()) {
        if (event.kind == EventKind::checkpoint) {
            gates.push_back(static_cast<int>(event.amount));
        }
    }
    return gates;
}

/// In the air, and against a slope that is too steep to stand on.
bool is_surfing(const Outing& outing) {
    const Box body = Box::standing_on(outing.player().position, {1, 1, 2.25F});
    const SweepHit under = outing.level().brushes.sweep(body, {0, 0, -0.1F}, blocks_players);
    return outing.player().medium == Medium::air && under.hit() && under.normal.z < 0.7F;
}

class RaceCourse : public ::testing::TestWithParam<std::string> {};

TEST_P(RaceCourse, ItsScriptHopsSurfsSwimsAndRidesToTheFinishIn40To60Seconds) {
    Outing run(GetParam());
    int timed = 0;
    int surfed = 0;
    int swum = 0;
    int ridden = 0;
    const std::string script = read_file(source_path("tests/maps/" + GetParam() + ".txt"), max_script_bytes);
    ASSERT_TRUE(run.play_until(script, [&] {
        const std::size_t passed = gates_passed(run).size();
        timed += passed > 0 ? 1 : 0;
        surfed += is_surfing(run) ? 1 : 0;
        swum += run.player().stance == Stance::swim ? 1 : 0;
        ridden += run.player().medium == Medium::rail ? 1 : 0;
        return passed == run.level().checkpoints.size();
    }));

    std::vector<int> in_order(run.level().checkpoints.size());
    std::iota(in_order.begin(), in_order.end(), 0);
    EXPECT_EQ(gates_passed(run), in_order);
    EXPECT_EQ(run.count(EventKind::teleport), 0);
    EXPECT_GE(timed, 40 * ticks_a_second);
    EXPECT_LE(timed, 60 * ticks_a_second);
    EXPECT_GE(run.count(EventKind::jump), 10);
    EXPECT_GE(std::min({surfed, swum, ridden}), 3 * ticks_a_second) << surfed << ' ' << swum << ' ' << ridden;
}

TEST_P(RaceCourse, HoldingForwardNeverGetsPastTheStart) {
    Outing run(GetParam());
    run.play("1800 forward");
    EXPECT_THAT(gates_passed(run), ::testing::AllOf(::testing::Not(::testing::IsEmpty()), ::testing::Each(0)));
    EXPECT_GT(run.count(EventKind::teleport), 1);
}

TEST_P(RaceCourse, TheSeaSendsARunnerBackToDryLandFromEverywhere) {
    Outing run(GetParam());
    const Box& bounds = run.level().bounds;
    const auto catches = [](const Box& body, const Device& device) {
        return device.kind == DeviceKind::teleport && device.brushes.overlaps(body, layer_trigger);
    };
    for (int east = 1; east < 40; ++east) {
        for (int north = 1; north < 40; ++north) {
            const Vec3 feet{bounds.low.x + bounds.size().x * static_cast<float>(east) / 40,
                            bounds.low.y + bounds.size().y * static_cast<float>(north) / 40, -1.5F};
            const Box swimmer = Box::standing_on(feet, {1, 1, 2.25F});
            ASSERT_TRUE(std::ranges::any_of(run.level().devices,
                                            [&](const Device& each) { return catches(swimmer, each); }))
                << feet.x << ", " << feet.y;
        }
    }
    for (const Device& device : run.level().devices) {
        if (device.kind == DeviceKind::teleport) {
            run.put(device.destination);
            run.order({.kind = CommandKind::shove, .vector = device.velocity});
            run.play("90");
            EXPECT_EQ(run.player().medium, Medium::ground);
        }
    }
    EXPECT_EQ(run.count(EventKind::teleport), 0);
}

INSTANTIATE_TEST_SUITE_P(Bundled, RaceCourse, ::testing::Values("skerries", "floes"),
                         [](const auto& map) { return map.param; });

}  // namespace
}  // namespace breakwater::testing
