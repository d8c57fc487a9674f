#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/map_point.h"

namespace breakwater::mapfile {

/// Where the loader says what is wrong with a map.
class Report {
public:
    explicit Report(std::string_view file_name);

    /// Many warnings of one `kind` are merged into one. With no `kind`, the text is the kind.
    void warn(int line, std::string text, const std::string& kind = {});

    /// Throws InputError.
    [[noreturn]] void refuse(int line, std::string_view problem) const;

    /// Refuses the map if it has more `things` than `limit`.
    void check_count(int line, std::size_t count, std::size_t limit, std::string_view things) const;

    /// Refuses the map if `point` is beyond max_coordinate.
    void check_coordinates(int line, MapPoint point) const;

    /// In the order of their lines.
    [[nodiscard]] std::vector<MapWarning> warnings() const;

private:
    struct Group {
        std::vector<MapWarning> samples;  ///< The first few that differ.
        std::vector<int> lines;
    };

    std::string file_name_;
    std::map<std::string, Group> groups_;  ///< By kind.
    int left_out_ = 0;
};

}  // namespace breakwater::mapfile
