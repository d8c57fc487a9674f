#include "server/core/colours.h"

#include <gmock/gmock.h>

#include <set>

namespace breakwater {
namespace {

std::vector<int> colours_shared_among(std::vector<SeatStatus> players) {
    share_out_colours(players);
    std::vector<int> colours(players.size());
    for (const SeatStatus& seat : players) {
        colours.at(seat.id) = seat.colour;
    }
    return colours;
}

TEST(Colours, AChoiceIsKeptAndWhoeverElseWouldWearItChanges) {
    EXPECT_THAT(colours_shared_among({{.id = 0}, {.id = 1, .colour = 1}, {.id = 2}}),
                ::testing::ElementsAre(8, 1, 3));
}

TEST(Colours, DoNotChangeHandsWithTheLead) {
    EXPECT_EQ(colours_shared_among({{.id = 0, .colour = 5}, {.id = 1, .colour = 5}}),
              colours_shared_among({{.id = 1, .colour = 5}, {.id = 0, .colour = 5}}));
}

TEST(Colours, AllDifferUntilThePaletteRunsOut) {
    std::vector<SeatStatus> players;
    players.reserve(colour_count);
    for (EntityId id = 0; id < colour_count; ++id) {
        players.push_back({.id = id, .colour = 4});
    }
    const std::vector<int> colours = colours_shared_among(players);
    EXPECT_EQ(std::set(colours.begin(), colours.end()).size(), colour_count);
    players.push_back({.id = colour_count, .colour = 4});
    EXPECT_THAT(colours_shared_among(players), ::testing::Each(4));
}

}  // namespace
}  // namespace breakwater
