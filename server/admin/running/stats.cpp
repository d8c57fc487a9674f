#include "server/admin/running/stats.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace breakwater {
namespace {

// Each bucket is 1% wider than the one before, from 0.1 us to over 40 s.
constexpr Seconds shortest_bucket = 1e-7;
constexpr double bucket_ratio = 1.01;
constexpr std::size_t bucket_count = 2000;

double milliseconds_of(Seconds time) {
    return std::round(time * 1e7) / 1e4;
}

}  // namespace

TickTimes::TickTimes() : buckets_(bucket_count) {}

void TickTimes::add(Seconds duration, bool late) {
    ++totals_.ticks;
    totals_.late_ticks += late ? 1 : 0;
    totals_.sum += duration;
    totals_.longest = std::max(totals_.longest, duration);
    ++totals_.by_bound.at(std::ranges::lower_bound(tick_bounds, duration) - tick_bounds.begin());
    const double bucket = std::ceil(std::log(std::max(duration / shortest_bucket, 1.0)) / std::log(bucket_ratio));
    ++buckets_[std::min(static_cast<std::size_t>(bucket), bucket_count - 1)];
}

Seconds TickTimes::quantile(double fraction) const {
    std::int64_t counted = 0;
    for (std::size_t bucket = 0; bucket + 1 < bucket_count; ++bucket) {
        counted += buckets_[bucket];
        if (static_cast<double>(counted) >= fraction * static_cast<double>(totals_.ticks)) {
            return std::min(shortest_bucket * std::pow(bucket_ratio, bucket), totals_.longest);
        }
    }
    return totals_.longest;
}

MatchFigures match_figures(const Server& server) {
    const std::optional<BallState>& ball = server.simulation().state().ball;
    return {server.mode().status().teams, ball ? std::optional(ball->position) : std::nullopt};
}

std::string stats_json(const TickTimes& times, std::span<const PlayerReport> players, const MatchFigures& match) {
    using Json = nlohmann::ordered_json;
    Json rows = Json::array();
    for (const PlayerReport& player : players) {
        rows.push_back({{"name", player.name},
                        {"position", {player.position.x, player.position.y, player.position.z}},
                        {"presses", player.presses},
                        {"missed_inputs", player.missed_inputs},
                        {"input_wait_ticks", player.input_wait_ticks},
                        {"score", player.score}});
        if (player.team != 0) {
            rows.back()["team"] = player.team;
        }
    }
    Json stats{{"ticks", times.totals().ticks},
               {"late_ticks", times.totals().late_ticks},
               {"tick_ms",
                {{"p50", milliseconds_of(times.quantile(0.5))},
                 {"p99", milliseconds_of(times.quantile(0.99))},
                 {"max", milliseconds_of(times.totals().longest)}}},
               {"players", rows}};
    for (const TeamStatus& team : match.teams) {
        stats["teams"].push_back({{"name", team.name}, {"score", team.score}});
    }
    if (match.ball) {
        stats["ball"] = {match.ball->x, match.ball->y, match.ball->z};
    }
    return stats.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace breakwater
