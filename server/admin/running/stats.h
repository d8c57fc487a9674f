#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/core/server.h"

namespace breakwater {

/// The upper bounds of the buckets in the metrics' histogram of tick times.
constexpr std::array<Seconds, 10> tick_bounds{0.0001, 0.00025, 0.0005, 0.001, 0.002,
                                              0.004,  0.008,   0.016,  0.032, 0.1};

struct TickTotals {
    std::int64_t ticks = 0;
    std::int64_t late_ticks = 0;
    Seconds sum = 0;
    Seconds longest = 0;
    std::array<std::int64_t, tick_bounds.size() + 1> by_bound{};  ///< The last is for ticks over every bound.
};

/// How long ticks took, in the same 16 KB however long the server runs.
class TickTimes {
public:
    TickTimes();

    void add(Seconds duration, bool late);

    [[nodiscard]] const TickTotals& totals() const { return totals_; }

    /// The time that this fraction of the ticks stayed within, rounded up by 1% at most.
    [[nodiscard]] Seconds quantile(double fraction) const;

private:
    TickTotals totals_;
    std::vector<std::int64_t> buckets_;
};

/// The figures that only some matches have: teams and a ball.
struct MatchFigures {
    std::vector<TeamStatus> teams;
    std::optional<Vec3> ball;  ///< Its centre.
};

MatchFigures match_figures(const Server& server);

/// What --stats writes.
std::string stats_json(const TickTimes& times, std::span<const PlayerReport> players,
                       const MatchFigures& match = {});

}  // namespace breakwater
