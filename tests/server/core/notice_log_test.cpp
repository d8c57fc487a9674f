#include "server/core/notice_log.h"

#include <gtest/gtest.h>

#include <deque>

#include "shared/math/random.h"

namespace breakwater {
namespace {

TEST(Notices, EveryChangeArrivesOverALossyLinkAndThenNothingIsSent) {
    for (const std::size_t delay : {1, 9, 100}) {
        Random random(delay);
        NoticeLog log;
        NoticeLog::Cursor cursor = log.end();
        std::array<int, 40> truth{};
        std::array<int, 40> known{};
        std::deque<Tick> acknowledgements(delay, 0);
        Tick last_sent = 0;
        for (Tick tick = 1; tick < 6000; ++tick) {
            if (const int item = random.below(40); tick < 2000) {
                ++truth[item];
                log.post(static_cast<std::uint16_t>(item));
            }
            const bool arrives = random.chance(0.7);
            log.send(cursor, tick, acknowledgements.front(), 4, [&](std::uint16_t item) {
                known[item] = arrives ? truth[item] : known[item];
                last_sent = tick;
            });
            acknowledgements.push_back(arrives ? tick : acknowledgements.back());
            acknowledgements.pop_front();
        }
        EXPECT_EQ(known, truth) << delay;
        EXPECT_LT(last_sent, 4000) << delay;
    }
}

}  // namespace
}  // namespace breakwater
