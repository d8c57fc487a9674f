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

    void change(Tick first_tick, const Tuning& tuning) {
        constexpr std::size_t most_periods = 64;
        if (periods_.size() == most_periods) {
            periods_.erase(periods_.begin());
        }
        periods_.push_back(
            {first_tick, std::make_shared<const Rules>(Rules{tuning, periods_.back().rules->moves})});
    }

    [[nodiscard]] const std::shared_ptr<const Rules>& at(Tick tick) const {
        auto period = periods_.end() - 1;
        while (period != periods_.begin() && period->first_tick > tick) {
            --period;
        }
        return period->rules;
    }

private:
    struct Period {
        Tick first_tick = 0;
        std::shared_ptr<const Rules> rules;
    };

    std::vector<Period> periods_;
};

}  // namespace breakwater
