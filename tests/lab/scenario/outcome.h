// What came of playing a scenario.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/prediction/client_stats.h"
#include "server/core/server.h"

namespace breakwater::lab {

/// A few ticks of one client, shown by the one that it predicted worst.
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

/// What one client showed its player of a fight, against what the server had.
struct FightRecord {
    BlowCounts blows;
    /// How often a player within 6 m was drawn at each distance from the truth.
    std::map<int, std::int64_t> opponent_errors_mm;
    std::vector<FightMoment> moments;

    /// The 95th percentile, or 0 if nobody came near.
    [[nodiscard]] double opponent_error_m() const;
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
    Traffic traffic;  ///< While it was playing, as is the next.
    Seconds seconds = 0;
    PlayerReport at_server;
    /// From the end of the last event until its prediction was exact again. Nothing if it never was.
    std::optional<Seconds> exact_after;
    std::vector<TimelinePoint> samples;
    FightRecord fight;
    std::vector<Check> checks;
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

    /// One line for each check that failed.
    [[nodiscard]] std::vector<std::string> failures() const;
    [[nodiscard]] bool passed() const { return failures().empty(); }
};

/// As JSON and scenarios spell it, such as "late_input".
std::string_view name_of(MismatchCause cause);

/// Such as "tick 190: velocity.x was predicted as 1.5 and was 1.25", and the cause.
std::string describe(const Mismatch& mismatch);

}  // namespace breakwater::lab
