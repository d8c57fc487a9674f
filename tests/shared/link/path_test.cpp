#include "shared/link/path.h"

#include <gmock/gmock.h>

#include "shared/text/input_error.h"

namespace breakwater::link {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr int packets = 20'000;
constexpr Seconds spacing = 0.01;

std::vector<Fate> fates(const LinkConditions& conditions, Direction direction = Direction::up) {
    LossyPath path(direction, 1);
    std::vector<Fate> all(packets);
    for (int i = 0; i < packets; ++i) {
        all[i] = path.carry(conditions, i * spacing, 97);
    }
    return all;
}

double share(const std::vector<Fate>& all, std::optional<Seconds> Fate::* which) {
    return static_cast<double>(std::ranges::count_if(all, [&](const Fate& fate) { return bool(fate.*which); })) /
           packets;
}

TEST(Path, DelaysByHalfTheRoundTripAndItsOwnDirection) {
    const LinkConditions conditions{.latency_ms = 100, .up_ms = 30, .down_ms = 5};
    EXPECT_THAT(fates(conditions)[0].arrival, ::testing::Optional(::testing::DoubleEq(0.080)));
    EXPECT_THAT(fates(conditions, Direction::down)[0].arrival, ::testing::Optional(::testing::DoubleEq(0.055)));
}

TEST(Path, JitterFillsItsRange) {
    std::vector<Seconds> delays;
    for (const Fate& fate : fates({.jitter_ms = 20})) {
        delays.push_back(fate.arrival.value_or(-1) - static_cast<double>(delays.size()) * spacing);
    }
    EXPECT_NEAR(std::ranges::min(delays), 0, 1e-4);
    EXPECT_NEAR(std::ranges::max(delays), 0.020, 1e-4);
}

TEST(Path, LosesDuplicatesAndReordersTheSharesAskedFor) {
    EXPECT_NEAR(share(fates({.loss = 0.25}), &Fate::arrival), 0.75, 0.01);
    EXPECT_NEAR(share(fates({.duplicate = 0.1}), &Fate::duplicate), 0.1, 0.01);
    const std::vector<Fate> all = fates({.reorder = 0.1});
    int overtaken = 0;
    for (int i = 1; i < packets; ++i) {
        overtaken += all[i].arrival < all[i - 1].arrival ? 1 : 0;
    }
    EXPECT_NEAR(overtaken, 0.1 * 0.9 * packets, 0.01 * packets);
}

TEST(Path, BurstsLoseRunsOfPackets) {
    const std::vector<Fate> all = fates({.burst_loss = 0.1, .burst_ms = 100});
    int bursts = 0;
    for (int i = 1; i < packets; ++i) {
        bursts += all[i - 1].arrival && !all[i].arrival ? 1 : 0;
    }
    const double lost = 1 - share(all, &Fate::arrival);
    EXPECT_NEAR(lost, 0.1, 0.02);
    EXPECT_NEAR(lost * packets / bursts, 10, 1.5);
}

TEST(Path, ACapQueuesAndThenDrops) {
    // 125 bytes with headers, 100 times a second, are 100 kbit/s.
    EXPECT_EQ(share(fates({.bandwidth_kbps = 101}), &Fate::arrival), 1);
    const std::vector<Fate> all = fates({.bandwidth_kbps = 50, .queue_ms = 200});
    EXPECT_NEAR(share(all, &Fate::arrival), 0.5, 0.01);
    for (int i = 0; i < packets; ++i) {
        ASSERT_LT(all[i].arrival.value_or(0), i * spacing + 0.221);
    }
}

TEST(Path, ABlackoutLosesEverythingInIt) {
    const std::vector<Fate> all = fates({.blackouts = {{.at = 0.995, .seconds = 3}}});
    EXPECT_TRUE(all[99].arrival && !all[100].arrival && !all[399].arrival && all[400].arrival);
}

TEST(LinkConditions, ParsesFiguresOverAProfile) {
    EXPECT_EQ(parse_link_conditions("latency_ms=150, Jitter_ms = 20,loss=0.05"),
              (LinkConditions{.latency_ms = 150, .jitter_ms = 20, .loss = 0.05}));
    LinkConditions lossy = link_profile("wifi");
    lossy.loss = 0.5;
    EXPECT_EQ(parse_link_conditions("Wi-Fi,loss=0.5"), lossy);
}

TEST(LinkConditions, SaysWhatWouldBeRight) {
    for (const auto& [text, advice] : {std::pair{"loss=5", "5% is 0.05"},
                                       {"lag=5", "latency_ms"},
                                       {"latency_ms=-1", "from 0 to 10000"},
                                       {"loss=nan", "KEY=NUMBER"},
                                       {"loss=0,5", "KEY=NUMBER"},
                                       {"modem", "satellite"}}) {
        EXPECT_THAT([input = text] { parse_link_conditions(input); }, ThrowsMessage<InputError>(HasSubstr(advice)));
    }
}

}  // namespace
}  // namespace breakwater::link
