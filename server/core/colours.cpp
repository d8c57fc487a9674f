#include "server/core/colours.h"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <vector>

namespace breakwater {

void share_out_colours(std::span<SeatStatus> players) {
    // This far along the palette is a colour that looks quite different.
    constexpr int stride = 7;
    static_assert(std::gcd(stride, colour_count) == 1, "the search must reach every colour");
    if (players.size() > colour_count) {
        return;
    }
    std::vector<SeatStatus*> claimants;
    for (SeatStatus& seat : players) {
        claimants.push_back(&seat);
    }
    std::ranges::sort(claimants, {}, [](const SeatStatus* seat) { return std::pair(seat->colour == 0, seat->id); });

    std::bitset<colour_count + 1> taken;
    std::vector<SeatStatus*> displaced;
    for (SeatStatus* seat : claimants) {
        if (seat->colour == 0) {
            seat->colour = static_cast<std::uint8_t>(seat->id % colour_count + 1);
        }
        if (taken.test(seat->colour)) {
            displaced.push_back(seat);
        }
        taken.set(seat->colour);
    }
    for (SeatStatus* seat : displaced) {
        while (taken.test(seat->colour)) {
            seat->colour = static_cast<std::uint8_t>((seat->colour - 1 + stride) % colour_count + 1);
        }
        taken.set(seat->colour);
    }
}

}  // namespace breakwater
