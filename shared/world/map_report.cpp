#include "shared/world/map_report.h"

#include <algorithm>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater::mapfile {

constexpr std::size_t max_warnings = 1000;

Report::Report(std::string_view file_name) : file_name_(printable(file_name)) {}

void Report::warn(int line, std::string text) {
    if (warnings_.size() < max_warnings) {
        warnings_.push_back({line, std::move(text)});
    } else {
        ++left_out_;
    }
}

void Report::refuse(int line, std::string_view problem) const {
    throw InputError(file_name_, line, problem);
}

void Report::check_count(int line, std::size_t count, std::size_t limit, std::string_view things) const {
    if (count > limit) {
        refuse(line, "too many " + std::string(things) + ": the limit is " + std::to_string(limit));
    }
}

void Report::check_coordinates(int line, Point point) const {
    if (!is_within(point, max_coordinate)) {
        refuse(line, "this is too far out: coordinates must be within " + std::to_string(max_coordinate) +
                         " units of the origin");
    }
}

std::vector<MapWarning> Report::warnings() const {
    std::vector<MapWarning> sorted = warnings_;
    std::ranges::sort(sorted);
    // A path_corner is read once for each train that passes it.
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    if (left_out_ > 0) {
        sorted.push_back({sorted.back().line, std::to_string(left_out_) + " more warnings are not shown"});
    }
    return sorted;
}

}  // namespace breakwater::mapfile
