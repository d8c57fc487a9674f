#include "client/prediction/water_memo.h"

#include <algorithm>

#include "shared/sim/tuning.h"

namespace breakwater {

WaterMemo::Step& WaterMemo::advance(Water& water, const Tuning& tuning, Tick tick,
                                    std::span<const Splash> splashes) {
    std::vector<Step>& steps = steps_of(tick);
    std::erase_if(steps, [tick](const Step& step) { return step.tick != tick; });
    const auto known = std::ranges::find_if(steps, [&](const Step& step) {
        return step.tuning == tuning.water && std::ranges::equal(step.splashes, splashes) && step.before == water;
    });
    if (known != steps.end()) {
        std::rotate(steps.begin(), known, known + 1);
    } else {
        if (steps.size() == steps_per_tick_) {
            steps.pop_back();
        }
        steps.insert(steps.begin(), {tick, tuning.water, {splashes.begin(), splashes.end()}, water, water});
        steps.front().after.advance(tuning, tick, splashes);
    }
    water = steps.front().after;
    return steps.front();
}

}  // namespace breakwater
