// How a match stands, as typed data. A mode describes itself in these terms and a client only shows them, so a new
// mode needs no client code. Times are the simulation's ticks, so clocks run on the client with no more messages.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/math/time.h"
#include "shared/math/vec3.h"
#include "shared/net/roster.h"

namespace breakwater {

constexpr std::size_t max_listed_seats = 64;  ///< Of players, of spectators, and in the tally.
constexpr std::size_t max_figures = 8;
constexpr std::size_t max_highlights = 8;
constexpr std::size_t max_poll_options = 6;

/// Teams are 1 and 2, and 0 is none.
constexpr int team_count = 2;

/// A chosen colour is a place in the palette, from 1. With 0 the player's id picks one.
constexpr int colour_count = 12;

/// The wire and replays hold the enums of this file by number, so new values go last.
enum class MatchPhase : std::uint8_t {
    free_play,  ///< Nothing starts or ends, as in a sandbox.
    warm_up,
    countdown,
    playing,
    interlude,  ///< After a round or a goal.
    results,
};

struct MatchClock {
    enum class Kind : std::uint8_t { hidden, counts_down, counts_up, stopped };

    Kind kind = Kind::hidden;
    Tick tick = 0;  ///< When it reads zero. If it is stopped, the number of ticks that it shows.

    bool operator==(const MatchClock&) const = default;
};

/// A column of the scoreboard and of the results, such as "Assists".
struct FigureColumn {
    enum class Unit : std::uint8_t { count, milliseconds };  ///< A time of 0 is none.

    std::string heading;
    Unit unit = Unit::count;

    bool operator==(const FigureColumn&) const = default;
};

/// A racer's time at the last gate that they passed. A time of 0 is none.
struct Split {
    Tick tick = 0;  ///< When they passed it.
    std::int32_t milliseconds = 0;
    std::int32_t best_milliseconds = 0;  ///< At that gate, in their own best run.
    std::int32_t record_milliseconds = 0;

    bool operator==(const Split&) const = default;
};

struct RaceRun {
    MatchClock clock;  ///< Stopped before the start, and after the finish.
    std::uint16_t gates_passed = 0;
    std::uint16_t gates = 0;
    std::optional<Vec3> next_gate;  ///< Its centre.
    std::optional<Split> split;

    bool operator==(const RaceRun&) const = default;
};

/// A player, or with no_entity for an id, a spectator.
struct SeatStatus {
    EntityId id = no_entity;
    std::string name;
    std::uint8_t team = 0;
    std::uint8_t colour = 0;
    bool is_bot = false;
    bool is_ready = false;
    bool is_away = false;
    std::uint16_t ping_ms = 0;
    std::int32_t score = 0;
    std::uint8_t rounds_won = 0;
    std::vector<std::int32_t> figures;  ///< One for each of the match's columns.
    std::string detail;                 ///< The mode's own words.
    std::optional<std::uint8_t> vote;   ///< A place among the poll's options.
    std::optional<RaceRun> run;

    bool operator==(const SeatStatus&) const = default;
};

struct TeamStatus {
    std::string name;
    std::int32_t score = 0;
    std::uint8_t rounds_won = 0;

    bool operator==(const TeamStatus&) const = default;
};

/// Something that the server has confirmed, and that deserves a moment on the screen.
struct Highlight {
    enum class Kind : std::uint8_t { start, knockout, ring_out, round_won, goal, finish, record, match_won };

    std::uint32_t number = 0;  ///< It rises through a match, so that a client shows each once.
    Kind kind = Kind::start;
    Tick tick = 0;
    EntityId player = no_entity;  ///< Who did it.
    EntityId other = no_entity;   ///< Who was beaten, or who assisted.
    std::uint8_t team = 0;        ///< Whom it counts for.
    std::string text;             ///< Such as "Ann wins round 2".

    bool operator==(const Highlight&) const = default;
};

struct PollOption {
    std::string label;  ///< Such as "Rematch".
    std::string map;
    std::string mode;

    bool operator==(const PollOption&) const = default;
};

struct Poll {
    std::string question;
    std::vector<PollOption> options;  ///< Empty when there is nothing to vote on.

    bool operator==(const Poll&) const = default;
};

/// One player's wins and matches over the evening.
struct TallyRow {
    std::string name;
    std::uint16_t wins = 0;
    std::uint16_t matches = 0;

    bool operator==(const TallyRow&) const = default;
};

/// A setting of the mode that players may change, such as what a training dummy does.
struct ModeChoice {
    std::string label;
    std::vector<std::string> options;
    std::uint8_t chosen = 0;

    bool operator==(const ModeChoice&) const = default;
};

/// What players may do just now, and what their screens should stress.
struct MatchTraits {
    bool takes_ready = false;
    bool takes_team = false;
    bool takes_restart = false;
    bool is_fight = false;     ///< Health matters.
    bool is_practice = false;  ///< Show the input history, frame advantage and hitboxes.
    bool teaches = false;      ///< Lead the player through the lessons of the tutorial.

    bool operator==(const MatchTraits&) const = default;
};

struct MatchStatus {
    MatchPhase phase = MatchPhase::free_play;
    Tick phase_began = 0;
    Tick phase_ends = 0;   ///< 0 if that is not known yet.
    std::string headline;  ///< Such as "Round 2", with no clock in it.
    std::string aim;       ///< Such as "First to 5 goals".
    MatchClock clock;
    MatchTraits traits;
    std::uint8_t rounds_to_win = 0;  ///< 0 for a mode without rounds.

    std::string score_heading;  ///< Such as "Points". Empty for a mode that keeps no score.
    std::vector<FigureColumn> columns;
    std::vector<SeatStatus> players;  ///< The leader first. A large server lists the leaders, and the one it tells.
    std::vector<SeatStatus> spectators;
    std::vector<TeamStatus> teams;      ///< Empty, or one for each team from team 1.
    std::vector<Highlight> highlights;  ///< The latest few, the oldest first.

    EntityId winner = no_entity;  ///< In the results. Of a team, its best player.
    std::uint8_t winning_team = 0;
    Poll poll;
    std::vector<TallyRow> tally;  ///< The leader first.
    std::optional<ModeChoice> choice;

    bool operator==(const MatchStatus&) const = default;

    /// Null for one who is not listed.
    [[nodiscard]] const SeatStatus* player(EntityId id) const;
};

/// What a player asks of the server, outside the simulation. The server ignores one that does not apply.
struct Wish {
    enum class Kind : std::uint8_t {
        ready,    ///< `value` is 1, or 0 to take it back.
        vote,     ///< For option `value` of the poll.
        team,     ///< To join team `value`.
        watch,    ///< `value` is 1, or 0 to play.
        rename,   ///< To `text`.
        colour,   ///< To `value`.
        restart,  ///< Their own run.
        choose,   ///< Option `value` of the mode's choice.
    };

    Kind kind = Kind::ready;
    std::uint8_t value = 0;
    std::string text;

    bool operator==(const Wish&) const = default;
};

/// The path of a course's best run, to race against.
struct RaceGhost {
    struct TrailPoint {
        Vec3 feet;
        float yaw = 0;  ///< Degrees.

        bool operator==(const TrailPoint&) const = default;
    };

    static constexpr int points_per_second = 20;
    static constexpr std::size_t max_points = 600 * points_per_second;

    std::string name;
    std::int32_t milliseconds = 0;
    std::vector<TrailPoint> path;  ///< From the start gate on. Empty if there is no ghost.

    bool operator==(const RaceGhost&) const = default;
};

/// The ticks that the clock shows at `now`. One that counts down stops at 0.
Tick clock_reading(const MatchClock& clock, Tick now);

/// Such as "1:05.250".
std::string race_time_text(std::int64_t milliseconds);

/// The status of a mode that gives only a scoreboard.
MatchStatus status_of(const Scoreboard& scoreboard);

}  // namespace breakwater
