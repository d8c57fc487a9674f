#pragma once

#include <vector>

#include "server/core/mode.h"

namespace breakwater {

/// The latest moments of a match, for its status.
class Highlights {
public:
    /// Gives the highlight its number and tick, and passes its text to ModeHost::report().
    void add(ModeHost& host, Highlight highlight);

    /// The same, but reports `report` in place of the text. An empty one is not reported.
    void add(ModeHost& host, Highlight highlight, std::string_view report);

    /// The oldest first.
    [[nodiscard]] const std::vector<Highlight>& latest() const { return latest_; }

private:
    std::vector<Highlight> latest_;
    std::uint32_t count_ = 0;
};

}  // namespace breakwater
