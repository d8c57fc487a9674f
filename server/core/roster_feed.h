#pragma once

#include <span>
#include <vector>

#include "shared/net/messages.h"

namespace breakwater {

class Member;

/// Tells clients who has joined, left or been renamed. Telling a thousand on one tick would make it late, so
/// changes are gathered, and the clients take turns.
class RosterFeed {
public:
    void put_on(EntityId id, const std::string& name);
    void take_off(EntityId id);

    /// Gives some clients their turn. `by_peer` has null for a peer that is no member.
    void send(std::span<Member* const> by_peer, Transport& transport);

private:
    /// It names each id once at most in each of its lists, so that it always fits a message.
    RosterChange change_;
    std::vector<std::uint8_t> message_;  ///< The changes before those, which are going round.
    std::size_t turn_ = 0;
};

}  // namespace breakwater
