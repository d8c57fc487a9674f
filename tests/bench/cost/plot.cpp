#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tests/bench/cost/cost.h"

namespace breakwater::bench {
namespace {

constexpr double left = 50;
constexpr double right = 500;
constexpr double top = 40;
constexpr double bottom = 260;
constexpr int grid_lines = 4;

std::string label(double x, double y, std::string_view anchor, std::string_view text,
                  std::string_view colour = "#333") {
    return fmt::format("<text x='{:.0f}' y='{:.0f}' text-anchor='{}' fill='{}'>{}</text>\n", x, y, anchor, colour,
                       text);
}

}  // namespace

std::string plot_of(const std::vector<CurvePoint>& curve) {
    const double dearest =
        std::ranges::max(curve, {}, [](const CurvePoint& point) { return point.ours.cpu_us; }).ours.cpu_us;
    const double step_us = std::ceil(dearest / grid_lines);
    const auto y_of = [&](double cpu_us) { return bottom - (bottom - top) * cpu_us / (step_us * grid_lines); };
    const auto x_of = [&](double players) {
        const double fewest = curve.front().players;
        return left + (right - left) * std::log(players / fewest) / std::log(curve.back().players / fewest);
    };

    std::string svg =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 310' font-family='sans-serif' font-size='13'>\n"
        "<rect width='600' height='310' fill='white'/>\n";
    svg += label(left, 22, "start", "Server CPU for each player on each tick, in microseconds");
    svg += label((left + right) / 2, bottom + 40, "middle", "players");
    for (int line = 0; line <= grid_lines; ++line) {
        svg += fmt::format("<path d='M{} {:.0f}H{}' stroke='#ddd'/>\n", left, y_of(line * step_us), right);
        svg += label(left - 8, y_of(line * step_us) + 4, "end", fmt::format("{:.0f}", line * step_us));
    }
    for (const CurvePoint& point : curve) {
        svg += label(x_of(point.players), bottom + 20, "middle", std::to_string(point.players));
    }
    const auto add_line = [&](Cost CurvePoint::* which, std::string_view name, std::string_view colour) {
        svg += fmt::format("<polyline fill='none' stroke='{}' stroke-width='2.5' points='", colour);
        for (const CurvePoint& point : curve) {
            svg += fmt::format("{:.0f},{:.0f} ", x_of(point.players), y_of((point.*which).cpu_us));
        }
        svg += "'/>\n" + label(right + 8, y_of((curve.back().*which).cpu_us) + 4, "start", name, colour);
    };
    add_line(&CurvePoint::ours, "Breakwater", "#0a7ea4");
    add_line(&CurvePoint::floor, "bare ENet", "#888");
    return svg + "</svg>\n";
}

}  // namespace breakwater::bench
