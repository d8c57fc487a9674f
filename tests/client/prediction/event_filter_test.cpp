#include "client/prediction/event_filter.h"

#include <gmock/gmock.h>

#include "shared/sim/step.h"
#include "shared/sim/water/water.h"
#include "shared/world/level.h"
#include "tests/support/map_text.h"

namespace breakwater {
namespace {

TEST(EventFilter, EachEffectPlaysOnceAcrossTheWrapOfItsNumber) {
    const Level level = load_level(testing::MapText().floor().spawn({}).text(), "flat.map");
    const Rules rules;
    const Water water(level, rules.tuning);
    const Others others;
    const Surroundings surroundings{level, rules, water, others};
    const std::array inputs{next_input({}, {.up = 1})};
    State state = initial_state(level, rules, 0, 0);
    StepOutput output;
    step(surroundings, state, inputs, std::array{Command{CommandKind::join, 0}}, output);
    state.players.at(0).event_count = UINT16_MAX - 2;

    EventFilter filter;
    while (state.tick < 300) {
        step(surroundings, state, inputs, {}, output);
        for (const Event& event : output.events) {
            filter.add_new(state.tick, event);
            // So much later that only its number can say that it is the same.
            filter.add_replayed(state.tick + 10, event);
        }
    }
    std::vector<int> numbers;
    for (const ShownEvent& shown : filter.take(300)) {
        numbers.push_back(shown.event.number);
    }
    numbers.resize(5);
    EXPECT_THAT(numbers, ::testing::ElementsAre(65534, 65535, 0, 1, 2));
}

}  // namespace
}  // namespace breakwater
