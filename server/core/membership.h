#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "server/core/doorway.h"
#include "server/core/member.h"

namespace breakwater {

/// Who is on the server: their places, ids and names, and the roster that clients hold of them.
class Membership {
public:
    Membership(Transport& transport, const ServerOptions& options);

    /// Gives the entrant a place, or tells them that there is none and returns null.
    Member* add(const Doorway::Entrant& entrant, Seconds now);

    /// Tells the member why, and marks them as gone.
    void drop(Member& member, std::string_view reason);

    /// Marks a member whose connection has ended.
    void mark_gone(Member& member, std::string_view cause);

    /// Drops those who have been silent, or loading, for too long.
    void drop_unresponsive(Seconds now);

    /// Forgets those who are gone, and frees their ids.
    void sweep();

    /// Lists a player for the others, who hear of it within 20 ticks.
    void list(const Member& member);

    /// Call it on each tick.
    void send_roster_changes(Tick tick);
    [[nodiscard]] std::vector<RosterEntry> roster() const;

    void send(const Member& member, const Message& message);
    void broadcast(const Message& message);

    /// These give null if there is none. A member who is gone has no peer and no name, but keeps their id until
    /// sweep().
    [[nodiscard]] Member* by_peer(PeerId peer) const { return peer < by_peer_.size() ? by_peer_[peer] : nullptr; }
    [[nodiscard]] Member* by_id(EntityId id) const { return id < by_id_.size() ? by_id_[id] : nullptr; }
    [[nodiscard]] Member* by_name(std::string_view name) const;

    /// In the order that they joined.
    [[nodiscard]] const std::vector<std::unique_ptr<Member>>& all() const { return members_; }
    [[nodiscard]] const std::deque<PlayerReport>& departed() const { return departed_; }

private:
    [[nodiscard]] bool has_room(bool spectator) const;
    void turn_out_a_loiterer(bool spectator, Seconds now);
    [[nodiscard]] std::string unique_name(std::string_view wanted) const;

    Transport& transport_;
    const ServerOptions& options_;
    std::vector<std::unique_ptr<Member>> members_;
    std::vector<Member*> by_peer_;
    std::vector<Member*> by_id_;
    /// The longest unused first, so an id is seldom reused while clients remember it.
    std::deque<EntityId> free_ids_;
    std::deque<PlayerReport> departed_;
    RosterChange roster_change_;
    std::vector<std::uint8_t> roster_message_;  ///< The changes before those, which are going round.
};

}  // namespace breakwater
