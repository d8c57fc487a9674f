// What came of playing a scenario.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "client/prediction/client_stats.h"
#include "server/admin/running/stats.h"
#include "tests/lab/match/polo_watch.h"

namespace breakwater::lab {

/// One sample of a client's timeline: the worst-predicted tick out of a few.
struct TimelinePoint {
    Seconds time = 0;
    Vec3 predicted;  ///< As first predicted, which is what the player saw.
    Vec3 actual;
    std::uint8_t warp_count = 0;
    bool corrected = false;
    double buffer_ticks = 0;

    [[nodiscard]] float error() const { return length(predicted - actual); }
};

/// The worst of a short stretch of the run, for plots.
struct FightMoment {
    Seconds time = 0;
    float jump_m = 0;
    float opponent_error_m = 0;
};

/// How often each distance came up, to the millimetre.
class ErrorCounts {
public:
    void add(float metres);
    void add(const ErrorCounts& more);

    [[nodiscard]] bool is_empty() const { return counts_.empty(); }

    /// The 95th percentile in metres, or 0 if nothing was counted.
    [[nodiscard]] double p95() const;

private:
    std::unordered_map<int, std::int64_t> counts_;
};

/// What one client showed its player of a fight, against what the server had.
struct FightRecord {
    BlowCounts blows;
    ErrorCounts opponent_errors;  ///< From where a player within 6 m was drawn to where they were.
    ErrorCounts ball_errors;      ///< The same for the ball, wherever it was, while it was not held.
    std::vector<FightMoment> moments;
    std::int64_t strikes = 0;          ///< How often this player struck the ball.
    std::int64_t strikes_on_time = 0;  ///< Those that were shown on the very tick that the server judged them.

    [[nodiscard]] double opponent_error_m() const { return opponent_errors.p95(); }

    /// From 0 to 1, and 0 if there were no strikes.
    [[nodiscard]] double strikes_on_time_share() const {
        return strikes > 0 ? static_cast<double>(strikes_on_time) / static_cast<double>(strikes) : 0;
    }
};

struct Check {
    std::string name;    ///< Such as "max_corrections".
    std::string detail;  ///< Such as "3, and at most 0 was expected".
    bool passed = false;
};

struct ClientOutcome {
    std::string name;
    std::string problem;  ///< Why it was not playing at the end, unless it was meant to leave.
    ClientStats stats;
    Traffic traffic;  ///< This and the next field cover only the time spent playing.
    Seconds seconds = 0;
    PlayerReport at_server;
    /// From the end of the last event until its prediction was exact again. Nothing if it never was.
    std::optional<Seconds> exact_after;
    std::vector<TimelinePoint> samples;
    FightRecord fight;
    std::vector<Check> checks;

    [[nodiscard]] double ball_jumps_per_minute() const {
        return seconds > 0 ? static_cast<double>(stats.ball_jumps) * 60 / seconds : 0;
    }
};

struct EventMark {
    Seconds at = 0;
    Seconds lasts = 0;
    std::string label;
    std::optional<int> client;
};

struct Outcome {
    std::string name;
    std::string description;
    std::string setting;  ///< Such as "harbour, 60 s, seed 1".
    Seconds seconds = 0;
    std::int64_t ticks = 0;
    std::vector<ClientOutcome> clients;
    std::vector<EventMark> events;
    std::vector<PlayerReport> bots;  ///< The server's own, at the end.
    MatchFigures match;              ///< At the end.
    std::map<std::uint64_t, PoloRecord> polo_by_seed;

    /// One line for each check that failed.
    [[nodiscard]] std::vector<std::string> failures() const;
    [[nodiscard]] bool passed() const { return failures().empty(); }
};

/// As JSON and scenarios spell it, such as "late_input".
std::string_view name_of(MismatchCause cause);

/// Such as "tick 190: velocity.x was predicted as 1.5 and was 1.25", and the cause.
std::string describe(const Mismatch& mismatch);

}  // namespace breakwater::lab
