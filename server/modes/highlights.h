#pragma once

#include <optional>
#include <vector>

#include "server/core/mode.h"

namespace breakwater {

/// The latest moments of a match, for its status.
class Highlights {
public:
    /// Gives the highlight its number and tick, and passes `report` to ModeHost::report(), or with none its text.
    /// Empty words are not reported.
    void add(ModeHost& host, Highlight highlight, std::optional<std::string_view> report = std::nullopt);

    /// The oldest first.
    [[nodiscard]] const std::vector<Highlight>& latest() const { return latest_; }

private:
    std::vector<Highlight> latest_;
    std::uint32_t count_ = 0;
};

}  // namespace breakwater
