#include "server/core/entity_feed.h"

#include <gtest/gtest.h>

#include <set>

namespace breakwater {
namespace {

TEST(EntityRotation, StarvesNobodyWhenOnlyItsFrontFitsInASnapshot) {
    constexpr std::size_t fitting = 12;
    for (const int count : {24, 48, 50, 96}) {
        State state;
        for (int id = 0; id < count; ++id) {
            state.players.push_back({.velocity = {1, 0, 0}, .id = static_cast<EntityId>(id)});
        }
        EntityFeed feed;
        std::set<EntityId> sent;
        for (state.tick = 1; state.tick <= count / 3; ++state.tick) {
            feed.update(state, {});
            for (const PackedEntity& entity : feed.rotation().first(fitting)) {
                sent.insert(entity.id);
            }
        }
        EXPECT_EQ(sent.size(), count);
    }
}

}  // namespace
}  // namespace breakwater
