// Plots as SVG, for the lab's reports and the benchmarks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace breakwater::lab {

struct PlotPoint {
    double x = 0;
    double y = 0;
    bool starts_line = false;  ///< It is not joined to the point before.
};

struct Series {
    std::string label;
    std::string style;  ///< A class of plot_style_sheet().
    std::vector<PlotPoint> points;
    bool dots = false;
};

/// A labelled stretch of the x axis.
struct Band {
    double from = 0;
    double to = 0;
    std::string label;
};

struct Plot {
    std::string title;
    std::string x_unit;
    std::string y_unit;
    bool is_map = false;     ///< Both axes have one scale, and y need not include 0.
    bool x_doubles = false;  ///< Each mark along x is twice the last. Every x must be over 0.
    std::vector<Series> series;
    std::vector<Band> bands;
};

/// The CSS that a page of figures needs.
std::string_view plot_style_sheet();

/// A <figure> with a caption, a legend and inline SVG.
std::string draw_plot(const Plot& plot);

/// An SVG file that stands alone. Each series needs a point, as its label stands beside the last.
std::string draw_plot_file(const Plot& plot);

struct Bar {
    std::string label;
    double value = 0;
};

std::string draw_bars(const std::string& title, const std::string& unit, const std::vector<Bar>& bars);

}  // namespace breakwater::lab
