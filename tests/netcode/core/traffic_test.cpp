// What the clients that people run cost on the wire, with the seal and ENet's headers.
#include "tests/netcode/core/drawing_error.h"
#include "tests/netcode/core/fixtures.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

struct Rates {
    double down = 0;  ///< Bytes a second, for each client that predicts.
    double up = 0;
};

Rates rates_among_sixty_four(const std::string& map, const std::string& preset, const LinkConditions& link = {}) {
    // One client in a scrum is sent half as much again as one alone, so a few would be a poor sample.
    constexpr int predicting = 16;
    constexpr Seconds seconds = 4;
    VirtualMatch match(MatchSetup{load_game_map(map), load_rules({.preset = preset})});
    for (int i = 0; i < 64; ++i) {
        match.add_client(
            {.controller = make_brain("load", 1, i), .link = link, .options = {.simulate = i < predicting}});
    }
    match.run_for(3);
    const auto rates_so_far = [&] {
        Rates rates;
        for (int i = 0; i < predicting; ++i) {
            rates.down += static_cast<double>(match.transport(i).traffic().bytes_received) / predicting / seconds;
            rates.up += static_cast<double>(match.transport(i).traffic().bytes_sent) / predicting / seconds;
        }
        return rates;
    };
    const Rates before = rates_so_far();
    match.run_for(seconds);
    const Rates rates{rates_so_far().down - before.down, rates_so_far().up - before.up};
    std::cout << rates.down << " B/s down, " << rates.up << " up\n";
    return rates;
}

TEST(Traffic, InTheOpenItIsAQuarterOfQuake3s) {
    const Rates rates = rates_among_sixty_four("harbour", "arena");
    EXPECT_LT(rates.down, 67'100 / 4);
    EXPECT_LT(rates.up, 4200);
}

TEST(Traffic, AmongWallsItIsTwoThirdsOfQuake3s) {
    const std::string map = testing::sample_path("maps/oa_dm2.map");
    if (map.empty()) {
        GTEST_SKIP() << "the sample maps are absent";
    }
    EXPECT_LT(rates_among_sixty_four(map, "quake").down, 20'200 * 2 / 3);
}

TEST(Traffic, ASlowLinkRepeatsItsInputsInFewBytes) {
    EXPECT_LT(rates_among_sixty_four("harbour", "arena", link_of(150, 0, 0)).up, 5700);
}

}  // namespace
}  // namespace breakwater
