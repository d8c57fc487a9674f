#include <algorithm>

#include "shared/world/shapes.h"

namespace breakwater::mapfile {
namespace {

constexpr double max_curve_error = 2;  ///< Units.
constexpr int max_curve_steps = 8;

/// Rows of points, all of one length.
using Grid = std::vector<std::vector<MapPoint>>;

/// How many straight steps the curves that start at `column` need. All rows take the same, so there are no cracks.
int steps_for(const Grid& grid, std::size_t column) {
    double bulge = 0;
    for (const std::vector<MapPoint>& row : grid) {
        bulge = std::max(bulge, length(row[column] + row[column + 2] - row[column + 1] * 2) / 4);
    }
    int steps = 1;
    while (steps < max_curve_steps && bulge > max_curve_error * steps * steps) {
        ++steps;
    }
    return steps;
}

/// Replaces each row's control points by points on its curves, and swaps rows with columns.
Grid subdivided_and_turned(const Grid& grid) {
    Grid result;
    for (std::size_t column = 0; column + 2 < grid[0].size(); column += 2) {
        const int steps = steps_for(grid, column);
        for (int step = column == 0 ? 0 : 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            std::vector<MapPoint>& line = result.emplace_back();
            for (const std::vector<MapPoint>& row : grid) {
                line.push_back(row[column] * ((1 - t) * (1 - t)) + row[column + 1] * (2 * t * (1 - t)) +
                               row[column + 2] * (t * t));
            }
        }
    }
    return result;
}

}  // namespace

std::vector<PieceSide> triangles_of(const Patch& patch) {
    Grid grid;
    for (auto row = patch.points.begin(); row != patch.points.end(); row += patch.columns) {
        grid.emplace_back(row, row + patch.columns);
    }
    grid = subdivided_and_turned(subdivided_and_turned(grid));

    std::vector<PieceSide> triangles;
    const auto add = [&](MapPoint a, MapPoint b, MapPoint c) {
        // A row may collapse to a point.
        if (const MapPoint area = cross(b - a, c - a); length(area) > 0.01) {
            triangles.push_back({{a, b, c}, normalized(area)});
        }
    };
    for (std::size_t row = 1; row < grid.size(); ++row) {
        for (std::size_t column = 1; column < grid[row].size(); ++column) {
            add(grid[row - 1][column - 1], grid[row][column - 1], grid[row][column]);
            add(grid[row - 1][column - 1], grid[row][column], grid[row - 1][column]);
        }
    }
    return triangles;
}

}  // namespace breakwater::mapfile
