#pragma once

#include "server/core/membership.h"

namespace breakwater {

/// Sends one match's map, and what clients lack of its water, a little on each tick. Clients that ask together
/// share the work.
class Downloads {
public:
    Downloads(Transport& transport, const GameMap& map, const Simulation& simulation, std::uint8_t epoch)
        : transport_(transport), map_(map), simulation_(simulation), epoch_(epoch) {}

    /// Forgets what the member was sent or is waiting for. Until then a client is sent the map only once.
    static void reset(Member& member) { member.download = {}; }

    void request_map(Member& member);

    void request_keyframe(Member& member);
    void request_splashes(Member& member, Tick first_tick);

    /// Call it on each tick that a member has to wait. Now and then it tells them that the server is still there.
    void reassure(const Member& member) const;

    /// Whether nothing reliable is still on its way to a connected member.
    [[nodiscard]] bool has_delivered_all(const Member& member) const {
        return !member.download.parcel && unsent_bytes(member) == 0;
    }

    /// Call it after each tick. Returns how many keyframes it began to send.
    int pump(const Membership& members, const SplashLog& splashes, Seconds now);

private:
    /// These return how many chunks' worth they sent.
    std::size_t send_splashes(Member& member, const SplashLog& splashes, Seconds now) const;
    std::size_t send_some(Member& member, std::size_t most_chunks);

    [[nodiscard]] std::size_t unsent_bytes(const Member& member) const {
        return transport_.status(member.seat().peer).unsent_bytes;
    }

    Transport& transport_;
    const GameMap& map_;
    const Simulation& simulation_;
    std::uint8_t epoch_;
    std::shared_ptr<Parcel> map_parcel_;
    std::shared_ptr<Parcel> keyframe_;  ///< The one that is being compressed.
    std::size_t next_turn_ = 0;         ///< The member after the last one served, so that none is starved.
    bool is_busy_ = false;
};

}  // namespace breakwater
