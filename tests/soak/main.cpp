// The virtual half of scripts/soak. `virtual_soak HOURS` plays 24 periods. The first 18 have many matches. The last
// 6 are one match, to show what a new match would hide by freeing it.
#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <iostream>
#include <numeric>

#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "tests/soak/churn.h"

namespace breakwater::soak {
namespace {

constexpr int period_count = 24;
constexpr int changing_periods = 18;

/// In 18 hours that is over 256 matches, so the epoch wraps.
constexpr int most_turns_per_match = 40;

constexpr std::int64_t allowed_growth_kb = 256;

/// Shorter runs are not judged, as the server's list of those who left is still growing.
constexpr double shortest_judged_hours = 24;

/// The heap in use by the server, the clients and their links together.
std::int64_t heap_kb() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<std::int64_t>((heap.uordblks + heap.hblkhd) / 1024);
}

/// Returns the heap's mean size.
std::int64_t play_period(Churn& churn, int period, int turns) {
    std::vector<std::int64_t> sizes;
    for (int turn = 0; turn < turns; ++turn) {
        if (period < changing_periods && turn % most_turns_per_match == 0) {
            churn.change_match();
        }
        churn.play_turn();
        sizes.push_back(heap_kb());
    }
    const auto [lowest, highest] = std::ranges::minmax(sizes);
    const std::int64_t mean = std::reduce(sizes.begin(), sizes.end()) / turns;
    std::cout << fmt::format("{:5.2f} {:14} {:9} {:10} {:6} {:7} {:5}", churn.now() / 3600, lowest, mean, highest,
                             churn.counters().joins, churn.matches(), std::clock() / CLOCKS_PER_SEC)
              << '\n'
              << std::flush;
    return mean;
}

int run(double hours) {
    if (!(hours > 0 && hours < 10'000)) {
        throw InputError("give the hours to play");
    }
    configure_log({.level = LogLevel::warning});
    const auto turns = static_cast<int>(std::ceil(hours * 3600 / period_count / Churn::turn_seconds));
    Churn churn;
    std::cout << " hour lowest heap kB   mean kB highest kB  joins matches CPU s\n";
    std::array<std::int64_t, period_count> heap{};
    for (int period = 0; period < period_count; ++period) {
        heap[period] = play_period(churn, period, turns);
    }
    churn.empty_and_fill();
    std::cout << "The server emptied, was filled again, and refused one more.\n";
    if (hours < shortest_judged_hours) {
        std::cout << "The run was too short to judge the heap.\n";
        return 0;
    }
    const std::int64_t over_matches = heap[changing_periods - 1] - heap[changing_periods / 2];
    const std::int64_t in_one_match = heap.back() - heap[changing_periods];
    std::cout << fmt::format("The heap grew by {} kB over the later matches, and by {} kB in the long one.\n",
                             over_matches, in_one_match);
    return std::max(over_matches, in_one_match) <= allowed_growth_kb ? 0 : 1;
}

}  // namespace
}  // namespace breakwater::soak

int main(int count, char** arguments) {
    using namespace breakwater;
    return run_program("virtual_soak",
                       [&] { return soak::run(parse_number(count == 2 ? arguments[1] : "").value_or(0)); });
}
