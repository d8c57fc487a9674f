#pragma once

#include <vector>

#include "shared/sim/simulation.h"

namespace breakwater {

/// How many ticks ahead of the game a bot chooses its inputs. Clients are sent them at once, so they predict a bot
/// without a guess on links up to about this slow. It is also the least time in which a bot reacts.
Tick bot_lead_ticks(const Tuning& tuning);

/// Every body where a bot expects it when the input that it chooses now is used. It is worked out from what anyone
/// can see, and from nobody's queued inputs.
class Outlook {
public:
    void update(const Simulation& simulation);

    [[nodiscard]] std::span<const Entity> entities() const { return entities_; }

private:
    std::vector<Entity> entities_;
};

}  // namespace breakwater
