#include "client/prediction/rules_timeline.h"

#include "shared/net/messages.h"

namespace breakwater {
namespace {

/// Rules are kept as far back as the water may be stepped, with a margin for changes that are announced ahead.
constexpr Tick remembered_ticks = splash_history_ticks + 256;

constexpr std::size_t most_periods = 256;

}  // namespace

void RulesTimeline::change(Tick first_tick, const Tuning& tuning) {
    auto rules = std::make_shared<const Rules>(Rules{tuning, periods_.back().rules->moves});
    if (periods_.back().first_tick == first_tick) {
        periods_.pop_back();
    }
    periods_.push_back({first_tick, std::move(rules)});
    while (periods_.size() > most_periods ||
           (periods_.size() > 1 && periods_[1].first_tick < first_tick - remembered_ticks)) {
        periods_.erase(periods_.begin());
    }
}

const std::shared_ptr<const Rules>& RulesTimeline::at(Tick tick) const {
    auto period = periods_.end() - 1;
    while (period != periods_.begin() && period->first_tick > tick) {
        --period;
    }
    return period->rules;
}

}  // namespace breakwater
