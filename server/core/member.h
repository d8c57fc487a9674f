#pragma once

#include <memory>
#include <optional>

#include "server/core/allowance.h"
#include "server/core/input_queue.h"
#include "server/core/replication.h"
#include "server/core/server.h"
#include "shared/net/parcel.h"

namespace breakwater {

enum class SeatState : std::uint8_t {
    loading,  ///< It has been offered the match.
    queued,   ///< It has loaded the match, and waits its turn to start.
    playing,  ///< Or watching. It is sent snapshots.
    held,     ///< Its connection is lost, and it may come back.
    gone,     ///< It is removed once the tick has no more use for it.
};

/// Who holds a place on the server, and the state of their connection.
struct Seat {
    SeatState state = SeatState::loading;
    PeerId peer = 0;          ///< Only while it is connected.
    EntityId id = no_entity;  ///< no_entity for a spectator.
    bool simulates = true;
    bool is_bot = false;  ///< The server plays it. It has no connection, and is sent nothing.
    Seconds since = 0;    ///< In this state.
    Seconds heard_at = 0;
    Seconds joined_at = 0;
    std::optional<Seconds> active_at;  ///< When it last started or touched a control. Nothing until it has played.

    std::string wanted_name;
    std::string name;  ///< Made to look unlike the others.
    std::string look;  ///< Of the name: see look_of().
    std::uint8_t colour = 0;
    bool has_had_id = false;  ///< It is a player, or was one before it turned to watching.
    std::string address;
    std::string key;          ///< A fingerprint, or empty for a plain client.
    std::uint64_t visit = 0;  ///< 0 if its seat is not to be held.

    [[nodiscard]] bool is_spectator() const { return id == no_entity; }
    [[nodiscard]] bool is_connected() const { return !is_bot && state < SeatState::held; }
    [[nodiscard]] bool is_playing() const { return state == SeatState::playing; }
    [[nodiscard]] bool has_played() const { return active_at.has_value(); }

    /// Whether it is sent a MatchStatus, and may send a Wish. Any other client may be too old to know them.
    [[nodiscard]] bool reads_status() const { return simulates && !key.empty(); }
};

/// How fast a member may send.
struct Allowances {
    Allowance packets{400, 1000};
    Allowance messages{20, 60};
    Allowance chat{1, 5};
    Allowance wishes{4, 12};
    Allowance seat_changes{0.2, 4};  ///< Of name, and between playing and watching. Everyone hears of each.
};

/// What a member was sent or is waiting for, of the map and the water.
struct Download {
    bool wants_keyframe = false;
    std::optional<Tick> wants_splashes_from;
    Allowance water_requests{3, 4};  ///< The rest wait, as the client will not ask again.
    bool has_had_map = false;
    std::shared_ptr<Parcel> parcel;
    std::size_t sent_bytes = 0;
};

/// A member's statistics, over all their matches and connections.
struct Measures {
    Vec3 position;
    double rtt_ms = 0;
    std::int64_t presses = 0;
    std::int64_t missed_inputs = 0;
    std::int64_t inputs_used = 0;
    double total_wait_ticks = 0;
};

/// What the match's status last said of a member, and what they have been sent.
struct Standing {
    std::int32_t score = 0;
    std::uint8_t team = 0;
    std::uint16_t ping_ms = 0;
    bool has_ghost = false;
};

/// A player or a spectator. It stays through a change of match, and may outlast its connection. Each part is
/// written by one class.
class Member {
public:
    explicit Member(Seat seat) : seat_(std::move(seat)) {}

    [[nodiscard]] const Seat& seat() const { return seat_; }
    [[nodiscard]] PlayerReport report() const;

private:
    friend class Membership;
    Seat seat_;

public:
    Allowances allowances;             ///< By Server.
    Download download;                 ///< By Downloads.
    Standing standing;                 ///< By StatusFeed.
    std::optional<std::uint8_t> vote;  ///< By Ballot.

    // These five are written by Match.
    Measures measures;
    Subscriber subscriber;
    InputQueue inputs;
    std::optional<Command> kept_place;
    std::optional<bool> wants_to_watch;  ///< A switch of seat that waits its turn.
};

}  // namespace breakwater
