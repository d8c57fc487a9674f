#pragma once

#include <memory>
#include <vector>

#include "shared/math/time.h"
#include "shared/sim/rules.h"

namespace breakwater {

/// The rules on each recent tick. A rewind can cross the tick on which the host changed a setting.
class RulesTimeline {
public:
    explicit RulesTimeline(Rules rules) : periods_{{0, std::make_shared<const Rules>(std::move(rules))}} {}

    /// Also forgets the rules of ticks that are too old to be stepped again.
    void change(Tick first_tick, const Tuning& tuning);

    [[nodiscard]] const std::shared_ptr<const Rules>& at(Tick tick) const;

private:
    struct Period {
        Tick first_tick = 0;
        std::shared_ptr<const Rules> rules;
    };

    std::vector<Period> periods_;  ///< The oldest first, and never empty.
};

}  // namespace breakwater
