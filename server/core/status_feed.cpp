#include "server/core/status_feed.h"

#include <algorithm>
#include <cmath>

#include "server/core/colours.h"

namespace breakwater {
namespace {

/// Ticks between checks for a change. They grow with each 32 members, as every change is sent to everyone.
constexpr Tick regular_look_interval = 15;
constexpr Tick hurried_look_interval = 3;
constexpr std::size_t members_per_look_interval = 32;

/// A ping that only wavers is not worth a message to everyone.
constexpr Seconds ping_interval = 3;
constexpr double least_ping_change_ms = 12;

/// In a fight the scoreboard's figures change all the time, so a change to them alone is sent only this often.
constexpr Seconds figures_interval = 3;

/// A player who is not among those listed needs a message of their own, so it holds only this many other rows.
constexpr std::size_t rows_beside_own = 8;

/// A ghost may be 200 kB, so clients are sent it in turn.
constexpr std::size_t most_ghost_bytes_per_tick = 64 << 10;

template <class Row>
void keep_first(std::vector<Row>& rows, std::size_t most) {
    rows.resize(std::min(rows.size(), most));
}

MatchStatus with_first_rows(MatchStatus status, std::size_t most) {
    keep_first(status.players, most);
    keep_first(status.spectators, most);
    keep_first(status.tally, most);
    return status;
}

MatchStatus without_figures(MatchStatus status) {
    for (SeatStatus& seat : status.players) {
        seat.figures.clear();
    }
    return status;
}

void describe_seat(const Member& member, bool is_polling, SeatStatus& row) {
    const Seat& seat = member.seat();
    row.name = seat.name;
    row.colour = seat.colour;
    row.is_bot = seat.is_bot;
    row.is_away = row.is_away || seat.state == SeatState::held;
    row.ping_ms = member.standing.ping_ms;
    row.vote = is_polling ? member.vote : std::nullopt;
}

}  // namespace

void StatusFeed::greet(Member& member) {
    venue_.members.send(member, scoreboard_);
    send_status(member);
    member.standing.has_ghost = false;
    is_ghost_going_round_ = ghost_ != nullptr;
    hurry();
}

Tick StatusFeed::crowd_factor() const {
    return static_cast<Tick>(1 + venue_.members.all().size() / members_per_look_interval);
}

Tick StatusFeed::shortest_interval() const {
    return hurried_look_interval * crowd_factor();
}

void StatusFeed::update(Tick tick, int tick_rate, Seconds now) {
    const bool is_regular = tick % (regular_look_interval * crowd_factor()) == 0;
    if (is_regular) {
        update_scoreboard();
    }
    if (is_regular || (is_hurried_ && tick - looked_at_ >= shortest_interval())) {
        is_hurried_ = false;
        looked_at_ = tick;
        update_status(tick, tick_rate, now);
    }
    send_ghost_to_some();
}

void StatusFeed::update_scoreboard() {
    Scoreboard scoreboard = mode_.scoreboard();
    keep_first(scoreboard.rows, max_listed_seats);
    if (scoreboard != scoreboard_) {
        scoreboard_ = std::move(scoreboard);
        venue_.members.broadcast(scoreboard_);
    }
}

void StatusFeed::update_status(Tick tick, int tick_rate, Seconds now) {
    if (now >= next_pings_at_) {
        next_pings_at_ = now + ping_interval;
        update_pings();
    }
    MatchStatus status = mode_.status();
    follow_phase(status, tick, now);
    ballot_.update(tick, tick_rate);
    status.poll = ballot_.poll();
    if (const std::optional<Tick> end = ballot_.early_end()) {
        status.phase_ends = status.phase_ends == 0 ? *end : std::min(status.phase_ends, *end);
    }
    status.tally = venue_.tally.leaders(now);
    add_seats(status);
    const bool has_news =
        now < next_figures_at_ ? without_figures(status) != without_figures(status_) : status != status_;
    if (!has_news && !listed_bytes_.empty()) {
        return;
    }
    next_figures_at_ = now + figures_interval;
    status_ = std::move(status);
    listed_ = with_first_rows(status_, max_listed_seats);
    brief_ = with_first_rows(listed_, rows_beside_own);
    listed_bytes_ = encode(listed_);
    if (venue_.observer != nullptr) {
        venue_.observer->on_status(listed_);
    }
    for (const auto& member : venue_.members.all()) {
        send_status(*member);
    }
}

/// As the results begin, opens the vote and adds the match to the tally. As they end, closes the vote.
void StatusFeed::follow_phase(const MatchStatus& status, Tick tick, Seconds now) {
    if (status.phase != MatchPhase::results) {
        ballot_.close();
        return;
    }
    if (status_.phase == MatchPhase::results) {
        return;
    }
    ballot_.open(tick);
    for (const SeatStatus& row : status.players) {
        if (const Member* member = venue_.members.by_id(row.id)) {
            const bool has_won =
                status.winning_team != 0 ? row.team == status.winning_team : row.id == status.winner;
            venue_.tally.add(member->seat().key, member->seat().name, has_won, now);
        }
    }
}

void StatusFeed::update_pings() {
    for (const auto& member : venue_.members.all()) {
        const double measured = std::min(member->measures.rtt_ms, double{UINT16_MAX});
        if (std::abs(measured - member->standing.ping_ms) >= least_ping_change_ms) {
            member->standing.ping_ms = static_cast<std::uint16_t>(measured);
        }
    }
}

void StatusFeed::add_seats(MatchStatus& status) const {
    const bool is_polling = !status.poll.options.empty();
    std::erase_if(status.players,
                  [this](const SeatStatus& row) { return venue_.members.by_id(row.id) == nullptr; });
    for (SeatStatus& row : status.players) {
        Member& member = *venue_.members.by_id(row.id);
        member.standing.score = row.score;
        member.standing.team = row.team;
        describe_seat(member, is_polling, row);
    }
    share_out_colours(status.players);
    for (const auto& member : venue_.members.all()) {
        if (const Seat& seat = member->seat(); seat.is_spectator() && seat.is_connected() && seat.has_played()) {
            member->standing.team = 0;
            describe_seat(*member, is_polling, status.spectators.emplace_back());
        }
    }
}

void StatusFeed::send_status(const Member& member) {
    const Seat& seat = member.seat();
    if (!seat.is_playing() || !seat.reads_status() || listed_bytes_.empty()) {
        return;
    }
    const SeatStatus* own_row = listed_.player(seat.id) == nullptr ? status_.player(seat.id) : nullptr;
    if (own_row == nullptr) {
        venue_.transport.send(seat.peer, Channel::control, listed_bytes_);
        return;
    }
    MatchStatus own = brief_;
    own.players.push_back(*own_row);
    venue_.members.send(member, own);
}

void StatusFeed::send_ghost_to_some() {
    if (std::shared_ptr<const RaceGhost> ghost = mode_.ghost(); ghost != ghost_) {
        ghost_ = std::move(ghost);
        ghost_bytes_ = encode(ghost_ ? *ghost_ : RaceGhost{});
        is_ghost_going_round_ = true;
        for (const auto& member : venue_.members.all()) {
            member->standing.has_ghost = false;
        }
    }
    if (!is_ghost_going_round_) {
        return;
    }
    std::size_t sent_bytes = 0;
    for (const auto& member : venue_.members.all()) {
        const Seat& seat = member->seat();
        if (!member->standing.has_ghost && seat.is_playing() && seat.reads_status()) {
            if (sent_bytes >= most_ghost_bytes_per_tick) {
                return;
            }
            venue_.transport.send(seat.peer, Channel::control, ghost_bytes_);
            member->standing.has_ghost = true;
            sent_bytes += ghost_bytes_.size();
        }
    }
    is_ghost_going_round_ = false;
}

}  // namespace breakwater
