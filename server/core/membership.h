#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "server/core/doorway.h"
#include "server/core/member.h"
#include "server/core/roster_feed.h"

namespace breakwater {

/// Who is on the server: their seats, ids and names.
class Membership {
public:
    Membership(Transport& transport, const ServerOptions& options, ServerCounters& counters);

    /// Gives the entrant their own seat back, or a new one, or tells them why not and returns null.
    Member* add(const Doorway::Entrant& entrant, Seconds now);

    /// Seats a bot, with a name like `name`. Returns null if the server is full.
    Member* add_bot(std::string_view name, Seconds now);

    /// Moves a connected member or a bot to `loading`, `queued` or `playing`.
    void advance(Member& member, SeatState state, Seconds now);

    static void note_heard(Member& member, Seconds now) { member.seat_.heard_at = now; }
    static void note_active(Member& member, Seconds now) { member.seat_.active_at = now; }

    /// A colour that the palette lacks is ignored.
    static void set_colour(Member& member, std::uint8_t colour);

    /// A name that looks like another's gets a number, as at joining.
    void rename(Member& member, const std::string& wanted);

    /// Makes a player a spectator, or a spectator a player. Returns why there is no room, or nothing.
    [[nodiscard]] std::string switch_seat(Member& member, Seconds now);

    /// Tells the member why, and frees the seat. Unless `farewell.may_return`, that visit cannot join again.
    void drop(Member& member, const Farewell& farewell);

    /// The member has said goodbye, so their seat is not held.
    void on_leaving(Member& member);

    /// The connection has ended with no goodbye. The seat is held, if the member asked for that.
    void on_link_lost(Member& member, std::string_view cause, Seconds now);

    /// Ends connections that have been silent or loading for too long, and frees seats whose hold has run out.
    void check_times(Seconds now);

    /// Forgets those who are gone, and frees their ids.
    void sweep();

    /// Call it on each tick that there is time for it. Everyone hears of a change within 20 calls.
    void send_roster_changes() { roster_feed_.send(by_peer_, transport_); }

    /// The players, including those whose seats are held.
    [[nodiscard]] std::vector<RosterEntry> roster() const;

    /// These reach only those who are connected.
    void send(const Member& member, const Message& message);
    void broadcast(const Message& message);

    /// These give null if there is none. A member who is gone has no peer and no name, but keeps their id until
    /// sweep(), unless a newcomer has taken their place.
    [[nodiscard]] Member* by_peer(PeerId peer) const { return peer < by_peer_.size() ? by_peer_[peer] : nullptr; }
    [[nodiscard]] Member* by_id(EntityId id) const { return id < by_id_.size() ? by_id_[id] : nullptr; }
    [[nodiscard]] Member* by_name(std::string_view name) const;

    /// In the order that they joined.
    [[nodiscard]] const std::vector<std::unique_ptr<Member>>& all() const { return members_; }
    [[nodiscard]] const std::deque<PlayerReport>& departed() const { return departed_; }

private:
    struct Expulsion {
        std::string key;
        std::uint64_t visit = 0;
        std::string reason;
    };

    [[nodiscard]] Member* own_seat(const Doorway::Entrant& entrant, Seconds now) const;
    [[nodiscard]] bool has_room(bool spectator) const;
    [[nodiscard]] std::string make_room(const Doorway::Entrant& entrant, Seconds now);
    [[nodiscard]] std::string make_room(bool spectator, Seconds now);
    [[nodiscard]] Member* newest_bot() const;
    [[nodiscard]] Member* longest_idle(bool spectator, Seconds now) const;
    [[nodiscard]] std::string unique_name(std::string_view wanted) const;
    Member& new_member(Seat seat, bool spectator);
    void connect(Member& member, const Doorway::Entrant& entrant, Seconds now);
    void forget_peer(const Seat& seat);
    void time_out(Member& member, std::string_view reason, Seconds now);
    void mark_gone(Member& member, std::string_view cause);
    void give_id(Member& member);
    void free_id(const Member& member);

    Transport& transport_;
    const ServerOptions& options_;
    ServerCounters& counters_;
    std::vector<std::unique_ptr<Member>> members_;
    std::vector<Member*> by_peer_;
    std::vector<Member*> by_id_;
    /// The longest unused first, so an id is seldom reused while clients remember it.
    std::deque<EntityId> free_ids_;
    std::deque<PlayerReport> departed_;
    /// Remembered because a client that missed its Farewell takes the end for a lost link, and rejoins by itself.
    std::deque<Expulsion> expulsions_;
    RosterFeed roster_feed_;
};

}  // namespace breakwater
