#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "server/admin/monitoring/status.h"
#include "server/admin/running/stats.h"
#include "server/admin/running/tick_schedule.h"

namespace breakwater {
namespace {

/// How many ticks run back to back at this moment.
int burst_at(TickSchedule& schedule, Seconds now) {
    int ticks = 0;
    for (; schedule.due() <= now; ++ticks) {
        schedule.advance(now, 60);
    }
    return ticks;
}

TEST(TickSchedule, WakingLateForADayDoesNotDrift) {
    TickSchedule schedule(1e6, 60);
    for (int tick = 0; tick < 60 * 86'400; ++tick) {
        schedule.advance(schedule.due() + 0.003, 60);
    }
    EXPECT_EQ(schedule.due(), 1e6 + 86'400);
}

TEST(TickSchedule, MakesUpAShortStallAndLetsALongOneGo) {
    TickSchedule schedule(0, 60);
    EXPECT_FALSE(schedule.is_late(0.016));
    EXPECT_TRUE(schedule.is_late(0.017));
    EXPECT_EQ(burst_at(schedule, 0.07), 5);
    EXPECT_EQ(burst_at(schedule, 10), 1);
    EXPECT_DOUBLE_EQ(schedule.due(), 10 + 1.0 / 60);
}

TEST(TickSchedule, ANapLosesNoTickAndMakesNoneLate) {
    TickSchedule schedule(0, 60);
    schedule.excuse_until(0.25);
    EXPECT_FALSE(schedule.is_late(0.251));
    EXPECT_EQ(burst_at(schedule, 0.251), 16);
}

TEST(TickSchedule, ANewRateStartsFromTheLastTick) {
    TickSchedule schedule(0, 50);
    schedule.advance(0, 50);
    schedule.advance(0.02, 100);
    EXPECT_DOUBLE_EQ(schedule.due(), 0.03);
}

TEST(Stats, QuantilesAreWithinOnePercent) {
    TickTimes times;
    for (int micros = 1; micros <= 1000; ++micros) {
        times.add(micros * 1e-6, micros == 7);
    }
    const std::vector<PlayerReport> players{{.name = "a \"b\"", .position = {1, 2, 3}, .presses = 14}};
    const auto stats = nlohmann::json::parse(stats_json(times, players));
    EXPECT_EQ(stats["ticks"], 1000);
    EXPECT_EQ(stats["late_ticks"], 1);
    EXPECT_NEAR(stats["tick_ms"]["p50"].get<double>(), 0.5025, 0.0026);
    EXPECT_NEAR(stats["tick_ms"]["p99"].get<double>(), 0.995, 0.0051);
    EXPECT_EQ(stats["tick_ms"]["max"], 1.0);
    EXPECT_EQ(stats["players"][0]["name"], "a \"b\"");
    EXPECT_EQ(stats["players"][0]["position"][2], 3);
    EXPECT_EQ(stats["players"][0]["presses"], 14);
}

TEST(Stats, TakesNoTicksAndAbsurdOnes) {
    TickTimes times;
    EXPECT_EQ(times.quantile(0.5), 0);
    times.add(0, false);
    times.add(1e5, true);
    EXPECT_EQ(times.quantile(0.99), 1e5);
}

TEST(Health, EndsWhenTicksDo) {
    StatusBoard board;
    board.note_tick(100);
    EXPECT_TRUE(board.is_healthy(101));
    EXPECT_FALSE(board.is_healthy(103));
}

}  // namespace
}  // namespace breakwater
