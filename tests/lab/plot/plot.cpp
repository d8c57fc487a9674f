#include "tests/lab/plot/plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "tests/lab/plot/markup.h"

namespace breakwater::lab {
namespace {

// The picture, and the frame inside it that holds the data, in pixels.
constexpr int picture_width = 520;
constexpr int picture_height = 280;
constexpr int frame_left = 52;
constexpr int frame_right = 508;
constexpr int frame_top = 20;
constexpr int frame_bottom = 244;

/// Maps a range of values onto a range of pixels.
struct Axis {
    double first_pixel = 0;
    double last_pixel = 0;
    bool doubles = false;
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    [[nodiscard]] double units_per_pixel() const { return (high - low) / std::abs(last_pixel - first_pixel); }

    /// Widens the range about its middle.
    void set_units_per_pixel(double scale) {
        const double more = (scale * std::abs(last_pixel - first_pixel) - (high - low)) / 2;
        low -= more;
        high += more;
    }

    [[nodiscard]] double pixel(double value) const {
        const double share = doubles ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
        return first_pixel + share * (last_pixel - first_pixel);
    }

    /// Round values in the range, 1, 2 or 5 times a power of ten apart unless they double.
    [[nodiscard]] std::vector<double> marks() const {
        std::vector<double> values;
        if (doubles) {
            for (int doublings = 0; std::ldexp(low, doublings) <= high; ++doublings) {
                values.push_back(std::ldexp(low, doublings));
            }
            return values;
        }
        const double rough = (high - low) / 7;
        double step = std::pow(10, std::floor(std::log10(rough)));
        for (const double factor : {2.0, 2.5, 2.0}) {
            step *= step < rough ? factor : 1;
        }
        for (auto i = std::llround(std::ceil(low / step)); static_cast<double>(i) * step <= high; ++i) {
            values.push_back(static_cast<double>(i) * step);
        }
        return values;
    }
};

std::pair<Axis, Axis> axes_of(const Plot& plot) {
    Axis x{frame_left, frame_right, plot.x_doubles};
    Axis y{frame_bottom, frame_top};
    for (const Series& series : plot.series) {
        for (const PlotPoint& point : series.points) {
            x.include(point.x);
            y.include(point.y);
        }
    }
    if (!plot.is_map || x.low > x.high) {
        x.include(plot.x_doubles ? x.low : 0);
        y.include(0);
    }
    x.include(x.low + 1);
    y.include(y.low + 1);
    if (plot.is_map) {
        const double scale = 1.08 * std::max(x.units_per_pixel(), y.units_per_pixel());
        x.set_units_per_pixel(scale);
        y.set_units_per_pixel(scale);
    } else {
        y.include(y.high + (y.high - y.low) / 20);
    }
    return {x, y};
}

std::string label_at(double x, double y, const char* anchor, const std::string& text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, escaped(text));
}

std::string draw_grid(const Plot& plot, const Axis& x, const Axis& y) {
    std::string lines;
    std::string labels = label_at(frame_right, picture_height - 4, "end", plot.x_unit) +
                         label_at(4, frame_top - 9, "start", plot.y_unit);
    for (const double value : x.marks()) {
        lines += fmt::format("M{:.1f} {}V{}", x.pixel(value), frame_top, frame_bottom);
        labels += label_at(x.pixel(value), frame_bottom + 16, "middle", fmt::format("{:g}", value));
    }
    for (const double value : y.marks()) {
        lines += fmt::format("M{} {:.1f}H{}", frame_left, y.pixel(value), frame_right);
        labels += label_at(frame_left - 6, y.pixel(value) + 4, "end", fmt::format("{:g}", value));
    }
    for (const Band& band : plot.bands) {
        const double from = x.pixel(std::min(band.from, x.high));
        labels += fmt::format(R"(<rect class="band" x="{:.1f}" y="{}" width="{:.1f}" height="{}"/>)", from,
                              frame_top, x.pixel(std::min(band.to, x.high)) - from + 2, frame_bottom - frame_top);
        labels += label_at(from, frame_top - 4, "middle", band.label);
    }
    return fmt::format(R"(<path class="grid" d="{}"/>{})", lines, labels);
}

std::string draw_series(const Series& series, const Axis& x, const Axis& y) {
    std::string path;
    for (const PlotPoint& point : series.points) {
        const bool lifts = path.empty() || series.dots || point.starts_line;
        path += fmt::format("{}{:.1f} {:.1f}{}", lifts ? 'M' : 'L', x.pixel(point.x), y.pixel(point.y),
                            lifts ? "h0" : "");
    }
    return fmt::format(R"(<path class="line {}" d="{}"/>)", series.style, path);
}

std::string figure_of(const std::string& title, const std::string& legend, const std::string& svg) {
    return fmt::format(
        "<figure><figcaption>{0}{1}</figcaption>\n<svg viewBox=\"0 0 {2} {3}\" role=\"img\" "
        "aria-label=\"{0}\">{4}</svg></figure>\n",
        escaped(title), legend, picture_width, picture_height, svg);
}

}  // namespace

std::string_view plot_style_sheet() {
    return R"(svg text { font-size: 12px; fill: currentColor; opacity: .75 }
.grid { stroke: #8883; fill: none } .band { fill: #9b59d040 } .bar { fill: #2f7fd1 }
.line { fill: none; stroke: var(--ink); stroke-width: 1.5; stroke-linejoin: round; stroke-linecap: round }
.key { font-weight: 400; font-size: 13px; margin-left: .8em; border-bottom: 3px solid var(--ink) }
.actual { --ink: #8fc0ea; stroke-width: 4.5 } .predicted { --ink: #c25e00; stroke-width: 1.2 }
.measure { --ink: #2f7fd1 } .mean { --ink: #888; stroke-dasharray: 5 4 } .correction { --ink: #d63a3a; stroke-width: 6 }
)";
}

std::string draw_plot(const Plot& plot) {
    const auto [x, y] = axes_of(plot);
    std::string legend;
    std::string svg = draw_grid(plot, x, y);
    for (const Series& series : plot.series) {
        legend += fmt::format(R"( <span class="key {}">{}</span>)", series.style, escaped(series.label));
        svg += draw_series(series, x, y);
    }
    return figure_of(plot.title, legend, svg);
}

std::string draw_plot_file(const Plot& plot) {
    constexpr int room_for_labels = 80;
    const auto [x, y] = axes_of(plot);
    std::string svg = draw_grid(plot, x, y) + label_at(frame_right, frame_top - 9, "end", plot.title);
    for (const Series& series : plot.series) {
        svg += draw_series(series, x, y) +
               label_at(frame_right + 6, y.pixel(series.points.back().y) + 4, "start", series.label);
    }
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' font-family='sans-serif'>\n"
        "<style>{}</style>\n<rect width='100%' height='100%' fill='white'/>\n{}\n</svg>\n",
        picture_width + room_for_labels, picture_height, plot_style_sheet(), svg);
}

std::string draw_bars(const std::string& title, const std::string& unit, const std::vector<Bar>& bars) {
    Axis length{150, frame_right - 80};
    length.include(0);
    length.include(std::max(1.0, std::ranges::max(bars, {}, &Bar::value).value));
    const double pitch = double{frame_bottom} / static_cast<double>(bars.size());
    std::string svg;
    double top = frame_top;
    for (const Bar& bar : bars) {
        const double end = length.pixel(bar.value);
        svg += fmt::format(R"(<rect class="bar" x="{}" y="{:.1f}" width="{:.1f}" height="22"/>)",
                           length.first_pixel, top, end - length.first_pixel);
        svg += label_at(length.first_pixel - 8, top + 15, "end", bar.label);
        svg += label_at(end + 6, top + 15, "start", fmt::format("{:.0f} {}", bar.value, unit));
        top += pitch;
    }
    return figure_of(title, "", svg);
}

}  // namespace breakwater::lab
