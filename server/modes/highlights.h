#pragma once

#include <vector>

#include "server/core/mode.h"

namespace breakwater {

/// The latest moments of a match, for its status.
class Highlights {
public:
    /// Numbers it, dates it, and reports its text.
    void add(ModeHost& host, Highlight highlight);

    /// The same, but reports other words than the players see, or with an empty `report`, none.
    void add(ModeHost& host, Highlight highlight, std::string_view report);

    /// The oldest first.
    [[nodiscard]] const std::vector<Highlight>& latest() const { return latest_; }

private:
    std::vector<Highlight> latest_;
    std::uint32_t count_ = 0;
};

}  // namespace breakwater
