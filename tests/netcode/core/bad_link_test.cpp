#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

MatchSetup dry_match(const std::vector<std::string>& settings = {}) {
    return match_on(MapText().floor(2000).spawn({0, 0, 0}), settings);
}

class SteadyLatency : public ::testing::TestWithParam<int> {};

TEST_P(SteadyLatency, NeedsNoCorrectionAndLittleWait) {
    VirtualMatch match(dry_match());
    match.add_client({.controller = restless(), .link = link_of(GetParam())});
    match.run_for(40);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_EQ(match.report(0)->missed_inputs, 0);
    EXPECT_LT(match.report(0)->input_wait_ticks, 2);
    EXPECT_NEAR(match.client(0).stats().rtt_ms, GetParam(), 10);
}

INSTANTIATE_TEST_SUITE_P(Milliseconds, SteadyLatency, ::testing::Values(0, 7, 33, 80, 150, 217, 300));

TEST(BadLink, JitterAndLossCostUnderOneCorrectionInAThousandTicks) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        VirtualMatch match(dry_match(), {.seed = seed});
        match.add_client({.controller = restless(), .link = link_of(150, 20, 0.05)});
        match.run_for(180);
        const ClientStats& stats = match.client(0).stats();
        EXPECT_LE(stats.corrections * 1000, stats.ticks);
        EXPECT_LT(match.report(0)->input_wait_ticks, 3.5);
    }
}

TEST(BadLink, AQuarterLostLosesAndDoublesNoPress) {
    VirtualMatch match(dry_match());
    match.add_client(
        {.controller = scripted("1 x turn=1\n1 y a turn=1\n3 turn=1", 600), .link = link_of(250, 20, 0.25)});
    match.run_for(70);
    EXPECT_EQ(match.client(0).phase(), ClientPhase::playing);
    EXPECT_EQ(match.client(0).stats().presses, 1800);
    EXPECT_EQ(match.report(0)->presses, 1800);
}

class Interruption : public ::testing::Test {
protected:
    Interruption() {
        match.add_client({.controller = restless(), .link = link_of(150)});
        match.run_for(10);
    }

    void expect_exact_within_a_second() {
        match.run_for(1);
        const std::int64_t missed = match.report(0)->missed_inputs;
        EXPECT_EQ(inexact_ticks(match, 0, 4), 0);
        EXPECT_EQ(match.report(0)->missed_inputs, missed);
        EXPECT_LT(match.client(0).stats().buffer_ticks, 2.2) << "with no added delay";
        EXPECT_EQ(match.client(0).stats().water_resyncs, 0);
    }

    VirtualMatch match{match_on(yard())};
};

TEST_F(Interruption, ABlackout) {
    match.black_out(0, 3);
    match.run_for(3);
    expect_exact_within_a_second();
}

TEST_F(Interruption, AStalledClient) {
    match.stall_client(0, 5);
    match.run_for(5);
    expect_exact_within_a_second();
}

TEST_F(Interruption, AStalledServer) {
    match.stall_server(2);
    match.run_for(2);
    expect_exact_within_a_second();
}

TEST_F(Interruption, ALongerRoute) {
    match.transport(0).conditions().latency_ms = 400;
    match.run_for(1);
    expect_exact_within_a_second();
}

TEST_F(Interruption, AShorterRoute) {
    match.transport(0).conditions().latency_ms = 10;
    match.run_for(3);
    expect_exact_within_a_second();
}

TEST(BadLink, PressesFromBeforeALongBlackoutLapse) {
    VirtualMatch match(dry_match());
    match.add_client({.controller = scripted("200\n1 x\n1\n1 x\n300\n1 y"), .link = link_of(50)});
    ASSERT_TRUE(match.run_until([&] { return match.client(0).stats().ticks >= 195; }, 10));
    match.black_out(0, 3);
    match.run_for(10);
    EXPECT_EQ(match.client(0).stats().presses, 3);
    EXPECT_EQ(match.report(0)->presses, 1);
}

TEST(BadLink, AClockThatIsOnePercentOffStaysExactForAnHour) {
    for (const double rate : {0.99, 1.01}) {
        VirtualMatch match(dry_match());
        match.add_client(
            {.controller = scripted("220000 forward turn=1"), .link = link_of(100), .clock_rate = rate});
        match.run_for(3600);
        EXPECT_EQ(match.client(0).stats().corrections, 0) << rate;
        EXPECT_EQ(match.report(0)->missed_inputs, 0) << rate;
        EXPECT_LT(match.report(0)->input_wait_ticks, 2) << rate;
        EXPECT_LT(match.client(0).stats().buffer_ticks, 2.2) << rate;
    }
}

TEST(BadLink, AClientThatRunsTwiceAsFastGoesNoFurther) {
    VirtualMatch match(dry_match());
    match.add_client({.controller = scripted("9999 forward"), .at = Vec3{0, 0, 0}});
    match.add_client({.controller = scripted("9999 forward"), .at = Vec3{0, 9, 0}, .clock_rate = 2});
    match.run_for(20);
    EXPECT_GT(match.true_player(0)->position.x, 300);
    EXPECT_LE(match.true_player(1)->position.x, match.true_player(0)->position.x + 1);
}

TEST(BadLink, TheSlowestAndFastestTickRatesAreExactToo) {
    for (const char* rate : {"server.tick_rate=20", "server.tick_rate=128"}) {
        VirtualMatch match(match_on(yard(), {rate}));
        match.add_client({.controller = restless(), .link = link_of(300)});
        match.run_for(20);
        EXPECT_EQ(match.client(0).stats().corrections, 0) << rate;
        EXPECT_TRUE(match.is_exact(0)) << rate;
    }
}

}  // namespace
}  // namespace breakwater
