#pragma once

#include <memory>

#include "server/core/ballot.h"
#include "server/core/venue.h"

namespace breakwater {

/// Tells clients how the match stands. It takes the mode's scoreboard, status and ghost, adds what only the server
/// knows, such as names, pings, votes and the tally, and sends what has changed.
class StatusFeed {
public:
    StatusFeed(Venue& venue, const Mode& mode, Ballot& ballot) : venue_(venue), mode_(mode), ballot_(ballot) {}

    /// Sends the scoreboard and the status, and later the ghost, to a member who has just started.
    void greet(Member& member);

    /// Brings the next update forward, for news that should not wait for the regular one.
    void hurry() { is_hurried_ = true; }

    /// Call it after each tick.
    void update(Tick tick, int tick_rate, Seconds now);

    /// The fewest ticks that should pass between two updates.
    [[nodiscard]] Tick shortest_interval() const;

    /// Sends any change of the status at once.
    void update_status(Tick tick, int tick_rate, Seconds now);

    /// As it was last sent, but with every player and spectator.
    [[nodiscard]] const MatchStatus& status() const { return status_; }

    /// The same, cut to as many seats as a message holds.
    [[nodiscard]] const MatchStatus& listed() const { return listed_; }

private:
    [[nodiscard]] Tick crowd_factor() const;
    void update_scoreboard();
    void follow_phase(const MatchStatus& status, Tick tick, Seconds now);
    void update_pings();
    void add_seats(MatchStatus& status) const;
    void send_status(const Member& member);
    void send_ghost_to_some();

    Venue& venue_;
    const Mode& mode_;
    Ballot& ballot_;
    Scoreboard scoreboard_;
    MatchStatus status_;
    MatchStatus listed_;
    MatchStatus brief_;  ///< Cut further, for players whom `listed_` leaves out.
    std::vector<std::uint8_t> listed_bytes_;
    std::shared_ptr<const RaceGhost> ghost_;
    std::vector<std::uint8_t> ghost_bytes_;
    bool is_ghost_going_round_ = false;
    bool is_hurried_ = true;
    Tick looked_at_ = 0;
    Seconds next_pings_at_ = 0;
    Seconds next_figures_at_ = 0;
};

}  // namespace breakwater
