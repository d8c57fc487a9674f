#include <fmt/core.h>

#include <cmath>
#include <ostream>

#include "shared/sim/water/layout.h"
#include "shared/sim/water/waves.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "tests/lab/commands.h"
#include "tests/lab/split_numbers.h"

namespace breakwater::lab {
namespace {

Surface open_pool(const std::string& cells, float cell) {
    const std::vector<double> sides = split_numbers(lower_case(cells), 'x');
    const auto is_count = [](double side) { return side >= 1 && side == std::floor(side); };
    if (sides.size() != 2 || !is_count(sides[0]) || !is_count(sides[1]) ||
        sides[0] * sides[1] > max_surface_cells) {
        throw InputError(fmt::format("--cells must be WxD, such as 64x48, with at most {} cells in all, not {}",
                                     max_surface_cells, in_quotes(cells)));
    }
    Surface pool{.cell = cell, .width = static_cast<int>(sides[0]), .depth = static_cast<int>(sides[1])};
    pool.outline([](int /*column*/, int /*row*/) { return true; });
    return pool;
}

void splash_pool(const Surface& pool, Waves& waves, const WaterTuning& tuning, const std::string& typed) {
    constexpr double fastest = 1e6;
    const std::vector<double> splash = split_numbers(typed, ',');
    if (splash.size() != 4 || splash[2] < 0 || std::abs(splash[3]) > fastest) {
        throw InputError("--splash must be X,Y,RADIUS,SPEED in m and m/s, such as 4,3,1,-10, not " +
                         in_quotes(typed));
    }
    const std::int16_t velocity = splash_velocity(tuning, static_cast<float>(splash[3]));
    const double cell = pool.cell;
    for (int row = 0; row < pool.depth; ++row) {
        for (int column = 0; column < pool.width; ++column) {
            if (std::hypot(column * cell - splash[0], row * cell - splash[1]) < splash[2]) {
                waves.strike(row * pool.width + column, velocity);
            }
        }
    }
}

}  // namespace

int ripple_command(const RippleOptions& options, std::ostream& out) {
    const WaterTuning tuning = load_tuning(options.rules).water;
    const Surface pool = open_pool(options.cells, tuning.cell);
    Waves waves(pool);
    splash_pool(pool, waves, tuning, options.splash);
    std::string line;
    for (int step = 0; step < options.steps && out; ++step) {
        waves.step(tuning);
        line.clear();
        for (int cell = 0; cell < pool.cell_count(); ++cell) {
            const double height = waves.is_asleep() ? 0 : waves.heights()[cell];
            line += fmt::format("{:.5f},", height / height_steps);
        }
        line.back() = '\n';
        out << line;
    }
    return 0;
}

}  // namespace breakwater::lab
