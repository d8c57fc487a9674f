#include <gtest/gtest.h>

#include <map>

#include "tests/lab/match/virtual_match.h"
#include "tests/netcode/water/steering.h"

namespace breakwater::testing {
namespace {

constexpr LinkConditions bad_link{.latency_ms = 150, .jitter_ms = 20, .loss = 0.05};

/// Jumps out of the water and falls back in, again and again, at one place.
class Hopper final : public Controller {
public:
    explicit Hopper(Vec3 place) : place_(place) {}

    Controls next(const Situation& situation) override {
        Controls controls = steer_to(*situation.self, place_);
        controls.up = 1;
        return controls;
    }

private:
    Vec3 place_;
};

class SharedWater : public ::testing::Test {
protected:
    /// Starts them at different heights over harbour's pool, so that they splash at different times.
    void add_hopper(Seconds join_at = 0) {
        const int number = match.client_count();
        const int row = number / 4;
        const Vec3 place{-4 + static_cast<float>(number % 4) * 5, 14 + static_cast<float>(row) * 3,
                         1 + static_cast<float>(number) / 2};
        match.add_client(
            {.controller = std::make_shared<Hopper>(place), .link = bad_link, .at = place, .join_at = join_at});
    }

    /// Runs on, and compares each client's confirmed water with the server's of that tick.
    void run_and_compare(Seconds seconds) {
        match.run_for(seconds, [&] {
            const Simulation& simulation = match.server().simulation();
            splashes += std::ssize(simulation.output().splashes);
            history.insert_or_assign(simulation.state().tick, simulation.water());
            history.erase(simulation.state().tick - 120);
            const int number = static_cast<int>(simulation.state().tick % 64);
            if (number < match.client_count() && match.client(number).confirmed_water() != nullptr) {
                ++comparisons;
                differences += agrees(number) ? 0 : 1;
            }
        });
    }

    bool agrees(int number) {
        Client& client = match.client(number);
        const auto truth = history.find(client.confirmed_water_tick());
        return truth != history.end() && client.confirmed_water() != nullptr &&
               client.confirmed_water()->keyframe() == truth->second.keyframe();
    }

    double water_bytes_per_second(int number) {
        const ClientStats& stats = match.client(number).stats();
        return static_cast<double>(stats.bytes.water) * 60 / static_cast<double>(stats.ticks);
    }

    lab::VirtualMatch match{{load_game_map("harbour"), load_rules({})}};
    std::map<Tick, Water> history;
    std::ptrdiff_t splashes = 0;
    int comparisons = 0;
    int differences = 0;
};

TEST_F(SharedWater, SixteenSplashingClientsAndALatecomerHoldTheServersBitsCheaply) {
    constexpr Seconds length = 30;
    for (int number = 0; number < 16; ++number) {
        add_hopper();
    }
    add_hopper(length / 2);
    run_and_compare(length);
    EXPECT_GT(splashes, 200);
    EXPECT_GT(comparisons, 400);
    EXPECT_EQ(differences, 0);
    for (int number = 0; number < match.client_count(); ++number) {
        EXPECT_TRUE(agrees(number)) << number;
        EXPECT_EQ(match.client(number).stats().water_resyncs, 0) << number;
        EXPECT_LT(water_bytes_per_second(number), 2000) << number;
    }
    RecordProperty("splashes", static_cast<int>(splashes));
    RecordProperty("water_bytes_per_second", static_cast<int>(water_bytes_per_second(0)));
    RecordProperty("latecomers_water_bytes_per_second", static_cast<int>(water_bytes_per_second(16)));
}

TEST_F(SharedWater, OneCorruptCellIsFoundAndMended) {
    add_hopper();
    run_and_compare(4);
    Water& water = *match.client(0).confirmed_water();
    std::string bytes = water.keyframe();
    const int awake = water.is_asleep(0) ? 1 : 0;
    ASSERT_FALSE(water.is_asleep(awake));
    // Each value is stored as a difference from those before it, so this is the last cell's velocity alone.
    bytes[bytes.size() - water.heights(awake).size() - water.surfaces().size() + awake] ^= 2;
    ASSERT_TRUE(water.load_keyframe(bytes));
    ASSERT_FALSE(agrees(0));
    run_and_compare(2);
    EXPECT_EQ(match.client(0).stats().water_resyncs, 1);
    EXPECT_TRUE(agrees(0));
}

TEST_F(SharedWater, AClientConvergesAfterABlackoutAndPlaysOn) {
    for (int number = 0; number < 3; ++number) {
        add_hopper();
    }
    run_and_compare(3);
    for (const Seconds blackout : {0.5, 3.0, 7.0}) {
        match.black_out(0, blackout);
        run_and_compare(blackout + 1);
        const std::int64_t ticks = match.client(0).stats().ticks;
        run_and_compare(4);
        EXPECT_NEAR(static_cast<double>(match.client(0).stats().ticks - ticks), 240, 20) << blackout;
        EXPECT_TRUE(agrees(0)) << blackout;
    }
}

TEST_F(SharedWater, ALiveChangeOfItsSettingsNeedsNoResync) {
    add_hopper();
    run_and_compare(3);
    match.server().change_tuning(load_tuning({.overrides = {"water.spread=0.3", "water.splash_rim=0"}}));
    run_and_compare(4);
    EXPECT_EQ(differences, 0);
    EXPECT_EQ(match.client(0).stats().water_resyncs, 0);
}

TEST_F(SharedWater, StillWaterCostsOnlyItsChecksum) {
    match.add_client({.link = bad_link});
    match.run_for(14);
    ASSERT_TRUE(match.server().simulation().water().is_still());
    match.client(0).reset_stats();
    match.run_for(5);
    const ClientStats& stats = match.client(0).stats();
    EXPECT_EQ(stats.bytes.water, stats.snapshots * sizeof(std::uint32_t));
    EXPECT_TRUE(match.client(0).confirmed_water()->is_still());
}

}  // namespace
}  // namespace breakwater::testing
