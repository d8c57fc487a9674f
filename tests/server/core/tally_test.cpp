#include "server/core/tally.h"

#include <gmock/gmock.h>

namespace breakwater {
namespace {

using ::testing::ElementsAre;

TEST(Tally, ARowIsAKeyAndANameAndFollowsARename) {
    Tally tally;
    tally.add("key", "ann", true, 0);
    tally.add("key", "ann-2", false, 0);
    tally.add("another", "ann", false, 10);
    tally.rename("key", "ann", "zoe");
    tally.add("key", "zoe", true, 10);
    EXPECT_THAT(tally.leaders(10),
                ElementsAre(TallyRow{"zoe", 2, 2}, TallyRow{"ann", 0, 1}, TallyRow{"ann-2", 0, 1}));
}

TEST(Tally, StartsAgainAfterALongPause) {
    Tally tally;
    tally.add("", "ann", true, 0);
    const Seconds next_evening = Tally::longest_pause + 1;
    EXPECT_THAT(tally.leaders(next_evening), ::testing::IsEmpty());
    tally.add("", "bo", true, next_evening);
    EXPECT_THAT(tally.leaders(next_evening), ElementsAre(TallyRow{"bo", 1, 1}));
}

TEST(Tally, ForgetsWhoeverPlayedLongestAgoWhenItIsFull) {
    Tally tally;
    tally.add("", "ann", true, 0);
    for (std::size_t guest = 0; guest < Tally::most_rows; ++guest) {
        tally.add("", std::to_string(guest), false, 0);
    }
    EXPECT_EQ(tally.leaders(0).front().wins, 0);
    EXPECT_EQ(tally.leaders(0).size(), max_listed_seats);
}

}  // namespace
}  // namespace breakwater
