#include "shared/world/map_report.h"

#include <algorithm>

#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater::mapfile {
namespace {

constexpr std::size_t max_warning_kinds = 1000;
constexpr std::size_t most_listed_apart = 3;
constexpr std::size_t most_listed_lines = 8;

MapWarning summary_of(const MapWarning& sample, std::vector<int> lines) {
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    std::vector<std::string> listed;
    for (std::size_t i = 0; i < std::min(lines.size(), most_listed_lines); ++i) {
        listed.push_back(std::to_string(lines[i]));
    }
    return {sample.line, sample.text + " (" + std::to_string(lines.size()) + " like this, on lines " +
                             comma_separated(listed) + (listed.size() < lines.size() ? " and more)" : ")")};
}

}  // namespace

Report::Report(std::string_view file_name) : file_name_(printable(file_name)) {}

void Report::warn(int line, std::string text, const std::string& kind) {
    const std::string& key = kind.empty() ? text : kind;
    if (groups_.size() == max_warning_kinds && !groups_.contains(key)) {
        ++left_out_;
        return;
    }
    Group& group = groups_[key];
    group.lines.push_back(line);
    // Skip repeats: a path_corner, for one, is read once for each train that passes it.
    if (MapWarning warning{line, std::move(text)};
        group.samples.size() <= most_listed_apart && std::ranges::count(group.samples, warning) == 0) {
        group.samples.push_back(std::move(warning));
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

void Report::check_coordinates(int line, MapPoint point) const {
    if (!is_within(point, max_coordinate)) {
        refuse(line, "this is too far out: coordinates must be within " + std::to_string(max_coordinate) +
                         " units of the origin");
    }
}

std::vector<MapWarning> Report::warnings() const {
    std::vector<MapWarning> sorted;
    for (const auto& [kind, group] : groups_) {
        if (group.samples.size() > most_listed_apart) {
            sorted.push_back(summary_of(group.samples.front(), group.lines));
        } else {
            sorted.insert(sorted.end(), group.samples.begin(), group.samples.end());
        }
    }
    std::ranges::sort(sorted);
    if (left_out_ > 0) {
        sorted.push_back({sorted.back().line, std::to_string(left_out_) + " more warnings are not shown"});
    }
    return sorted;
}

}  // namespace breakwater::mapfile
