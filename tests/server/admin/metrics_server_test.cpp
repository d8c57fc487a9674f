#include "server/admin/monitoring/metrics_server.h"

#include <gmock/gmock.h>

namespace breakwater {
namespace {

TEST(Metrics, EachRequestGetsItsStatus) {
    const StatusBoard board;
    EXPECT_THAT(*metrics_response({"GET", "/metrics"}, board, 1).body,
                ::testing::HasSubstr("\nbreakwater_players 0\n"));
    EXPECT_EQ(metrics_response({"HEAD", "/metrics"}, board, 1).status, 200);
    EXPECT_EQ(metrics_response({"POST", "/metrics"}, board, 1).status, 404);
    EXPECT_EQ(metrics_response({"GET", "/"}, board, 1).status, 404);
}

TEST(Metrics, HealthFailsWhileATickIsStuck) {
    StatusBoard board;
    const auto health_at = [&](Seconds now) { return metrics_response({"GET", "/health"}, board, now).status; };
    EXPECT_EQ(health_at(100), 503);
    board.note_tick(100);
    EXPECT_EQ(health_at(101.9), 200);
    EXPECT_EQ(health_at(102.1), 503);
    board.note_tick(102.1);
    EXPECT_EQ(health_at(102.1), 200);
}

}  // namespace
}  // namespace breakwater
