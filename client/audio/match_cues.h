#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/audio/sounds.h"
#include "client/prediction/world_view.h"

namespace breakwater {

struct MatchStatus;

/// Chooses the sounds that belong to the match and to no place: the countdown, the referee, the crowd, and the
/// viewer's own pulse.
class MatchCues {
public:
    /// The sounds that are due since the last call. What happened before a join, or a seek, stays silent.
    std::vector<Sound> follow(const MatchStatus& status, const WorldView& world);

private:
    void count_down(const MatchStatus& status, const WorldView& world, std::vector<Sound>& sounds);
    void mark_highlights(const MatchStatus& status, const WorldView& world, std::vector<Sound>& sounds);

    /// Whether a beat of this period has fallen since the last call.
    [[nodiscard]] bool has_beaten(const WorldView& world, Seconds period) const;

    std::optional<Tick> last_tick_;
    std::optional<Tick> last_count_;  ///< The seconds that were left, during a countdown.
    std::uint32_t last_highlight_ = 0;
};

}  // namespace breakwater
