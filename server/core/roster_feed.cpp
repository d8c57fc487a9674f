#include "server/core/roster_feed.h"

namespace breakwater {
namespace {

constexpr std::size_t roster_turns = 10;
constexpr std::size_t peers_per_roster_turn = 112;

}  // namespace

void RosterFeed::put_on(EntityId id, const std::string& name) {
    std::erase_if(change_.joined, [id](const RosterEntry& entry) { return entry.id == id; });
    change_.joined.push_back({id, name});
}

void RosterFeed::take_off(EntityId id) {
    std::erase_if(change_.joined, [id](const RosterEntry& entry) { return entry.id == id; });
    std::erase(change_.left, id);
    change_.left.push_back(id);
}

void RosterFeed::send(std::span<Member* const> by_peer, Transport& transport) {
    turn_ = (turn_ + 1) % roster_turns;
    if (turn_ == 0) {
        message_ = change_.left.empty() && change_.joined.empty() ? std::vector<std::uint8_t>() : encode(change_);
        change_ = {};
    }
    for (std::size_t peer = 0; !message_.empty() && peer < by_peer.size(); ++peer) {
        if (by_peer[peer] != nullptr && peer / peers_per_roster_turn % roster_turns == turn_) {
            transport.send(static_cast<PeerId>(peer), Channel::control, message_);
        }
    }
}

}  // namespace breakwater
