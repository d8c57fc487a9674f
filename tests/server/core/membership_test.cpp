#include "server/core/membership.h"

#include <gmock/gmock.h>

namespace breakwater {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class LastMessage final : public Transport {
public:
    std::optional<NetEvent> poll(Seconds /*now*/) override { return std::nullopt; }
    void send(PeerId /*peer*/, Channel /*channel*/, Bytes message) override { decoded = decode_message(message); }
    void flush(Seconds /*now*/) override {}
    void disconnect(PeerId /*peer*/) override {}
    [[nodiscard]] PeerStatus status(PeerId /*peer*/) const override { return {}; }
    [[nodiscard]] Traffic traffic() const override { return {}; }

    std::optional<Message> decoded;  ///< Nothing if a client would refuse it.
};

class Members : public ::testing::Test {
protected:
    /// Each call is a new start of Ann's game, with her key.
    Member& ann_joins(Seconds now) {
        ++starts;
        return *membership.add({.peer = starts, .join = {.name = "ann", .visit = starts}, .key = "key"}, now);
    }

    Member& ann_plays() {
        Member& ann = ann_joins(0);
        membership.advance(ann, SeatState::playing, 0);
        return ann;
    }

    /// Throws if a client would refuse it.
    RosterChange next_roster_change() {
        for (int turn = 0; turn < 10; ++turn) {
            membership.send_roster_changes();
        }
        return std::get<RosterChange>(transport.decoded.value());
    }

    LastMessage transport;
    ServerOptions options{.max_players = 3};
    ServerCounters counters;
    Membership membership{transport, options, counters};
    PeerId starts = 0;
};

TEST_F(Members, ASeatIsHeldIfTheLinkIsLostWhileTheNextMatchLoads) {
    Member& ann = ann_plays();
    membership.advance(ann, SeatState::loading, 1);
    membership.on_link_lost(ann, "an outage", 2);
    EXPECT_EQ(ann.seat().state, SeatState::held);
    EXPECT_EQ(&ann_joins(3), &ann);
}

TEST_F(Members, NoSeatIsHeldForOneWhoNeverFinishedLoading) {
    Member& ann = ann_joins(0);
    membership.on_link_lost(ann, "an outage", 1);
    EXPECT_EQ(ann.seat().state, SeatState::gone);
}

TEST_F(Members, AGameThatIsStillLoadingKeepsItsSeatThroughAShortSilence) {
    Member& ann = ann_plays();
    membership.advance(ann, SeatState::loading, 0);
    EXPECT_EQ(ann_joins(2.9).seat().name, "ann-2");
    EXPECT_EQ(ann.seat().peer, 1);
}

TEST_F(Members, AGameThatDiedWhileLoadingTakesItsSeatAgainAndIsThenGivenTimeToLoad) {
    Member& ann = ann_plays();
    membership.advance(ann, SeatState::loading, 0);
    EXPECT_EQ(&ann_joins(3.1), &ann);
    EXPECT_EQ(ann_joins(6).seat().name, "ann-2");
}

TEST_F(Members, AnyNumberOfRenamesFitsOneChangeOfTheRoster) {
    Member& ann = ann_plays();
    for (int count = 0; count <= max_players; ++count) {
        membership.rename(ann, "ann" + std::to_string(count));
    }
    const RosterChange change = next_roster_change();
    ASSERT_EQ(change.joined.size(), 1);
    EXPECT_EQ(change.joined.front().name, ann.seat().name);
    EXPECT_THAT(change.left, IsEmpty());
}

TEST_F(Members, AnyNumberOfSwitchesOfSeatFitsOneChangeOfTheRoster) {
    Member& ann = ann_plays();
    for (int count = 0; count < 2 * (max_players + 1); ++count) {
        ASSERT_EQ(membership.switch_seat(ann, 0), "");
    }
    const RosterChange change = next_roster_change();
    EXPECT_THAT(change.left, ::testing::UnorderedElementsAre(0, 1, 2));
    EXPECT_THAT(change.joined, ElementsAre(::testing::Field(&RosterEntry::id, ann.seat().id)));
}

}  // namespace
}  // namespace breakwater
