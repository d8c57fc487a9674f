#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/audio/sounds.h"
#include "client/prediction/world_view.h"

namespace breakwater {

struct MatchStatus;

/// Chooses the match's sounds that have no position: the countdown, the referee, the crowd, and the viewer's
/// heartbeat.
class MatchCues {
public:
    /// The sounds that are due since the last call. What happened before a join, or a seek, stays silent.
    std::vector<Sound> follow(const MatchStatus& status, const WorldView& world);

private:
    void count_down(const MatchStatus& status, const WorldView& world, std::vector<Sound>& sounds);
    void mark_highlights(const MatchStatus& status, const WorldView& world, std::vector<Sound>& sounds);

    /// Whether a multiple of `period` has passed since the last follow().
    [[nodiscard]] bool has_beaten(const WorldView& world, Seconds period) const;

    std::optional<Tick> last_tick_;
    std::optional<Tick> last_count_;  ///< The seconds left at the last call, during a countdown.
    std::uint32_t last_highlight_ = 0;
};

}  // namespace breakwater
