#pragma once

#include <array>
#include <span>
#include <vector>

#include "server/core/entity_feed.h"
#include "shared/net/snapshot.h"

namespace breakwater {

/// The entities that one client follows closely, each with its tier. It is refreshed a few times a second, not each
/// tick.
class Interest {
public:
    static constexpr std::size_t most_followed_players = 72;
    static constexpr std::size_t most_followed_crates = 32;
    static constexpr std::size_t most_entries = most_followed_players + most_followed_crates;

    struct Entry {
        EntityId id = no_entity;
        std::uint8_t tier = 0;
    };

    /// A viewer of no_entity is a spectator, whose camera may be anywhere.
    void refresh(const EntityFeed& feed, EntityId viewer, Vec3 position);

    /// Replaces `named` with the crates that the client predicts, in order of id. Call it each tick.
    void name_crates(const State& state, Vec3 position, std::vector<CrateState>& named);

    /// The nearest first, to within 6% of their distance.
    [[nodiscard]] std::span<const Entry> entries() const { return {entries_.data(), entry_count_}; }

    /// Whether there were more than it can follow.
    [[nodiscard]] bool leaves_some_out() const { return leaves_some_out_; }

    /// Whether another player is in one of the two nearest tiers. A spectator has no company.
    [[nodiscard]] bool has_company() const { return has_company_; }

private:
    static constexpr std::size_t most_naming_candidates = 12;

    std::size_t close_crate_count_ = 0;
    std::array<EntityId, most_naming_candidates> close_crates_{};
    std::array<EntityId, max_predicted_crates> named_crates_{};  ///< With 0 in the spare places.
    bool leaves_some_out_ = false;
    bool has_company_ = false;
    /// Squared distances past which a body is not worth sorting: a little beyond the last refresh's farthest.
    float player_horizon_ = INFINITY;
    float crate_horizon_ = INFINITY;
    std::size_t entry_count_ = 0;
    std::array<Entry, most_entries> entries_;
};

}  // namespace breakwater
