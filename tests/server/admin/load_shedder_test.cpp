#include "server/admin/running/load_shedder.h"

#include <gtest/gtest.h>

namespace breakwater {
namespace {

class Shedding : public ::testing::Test {
protected:
    /// Runs a server whose ticks take `fixed` of the time, and `snapshots` more at the full pace. Half its players
    /// are alone. Returns the share of ticks that took too long.
    double run(double fixed, double snapshots, int seconds) {
        int overlong = 0;
        for (int tick = 0; tick < seconds * rate; ++tick) {
            const SnapshotPace pace = shedder.pace();
            const double share = fixed + snapshots * (0.5 / pace.alone + 0.5 / pace.in_company);
            overlong += share > 1 ? 1 : 0;
            changes += shedder.note_tick(share / rate, rate) ? 1 : 0;
        }
        return static_cast<double>(overlong) / (seconds * rate);
    }

    static constexpr int rate = 60;
    LoadShedder shedder;
    int changes = 0;
};

TEST_F(Shedding, AServerThatKeepsUpShedsNothingEvenAfterAStall) {
    run(0.2, 0.3, 5);
    EXPECT_FALSE(shedder.note_tick(30, rate));
    run(0.2, 0.3, 5);
    EXPECT_EQ(changes, 0);
}

TEST_F(Shedding, ThoseWhoAreAloneGiveUpSnapshotsFirst) {
    run(0.2, 0.7, 5);
    EXPECT_EQ(shedder.pace(), (SnapshotPace{2, 1}));
}

TEST_F(Shedding, ItKeepsTimeUnderLoadAndRecoversByItself) {
    EXPECT_LT(run(0.4, 1.4, 30), 0.05);
    EXPECT_EQ(shedder.pace(), snapshot_paces.back());
    run(0.2, 0.3, 12);
    EXPECT_EQ(shedder.pace(), SnapshotPace{});
}

TEST_F(Shedding, ASuddenLoadCostsUnderHalfASecondOfOverlongTicks) {
    EXPECT_LT(run(0.4, 2.0, 1), 0.5);
    EXPECT_EQ(shedder.pace(), snapshot_paces.back());
}

TEST_F(Shedding, ItTriesAPaceThatDoesNotFitMoreAndMoreRarely) {
    run(0.0, 1.25, 120);
    EXPECT_LT(changes, 20);
}

}  // namespace
}  // namespace breakwater
