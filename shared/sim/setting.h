#pragma once

#include <cstdint>

namespace breakwater {

/// When a running server can change a setting.
enum class Applies : std::uint8_t { live, next_map };

/// A figure's name and range. Presets, --set, the wire, replays and the reference page all come from these.
struct Setting {
    const char* key;
    double lowest;
    double highest;
    const char* meaning;  ///< With its unit.
    Applies applies = Applies::live;
};

}  // namespace breakwater
