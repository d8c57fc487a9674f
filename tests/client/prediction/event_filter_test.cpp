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
            filter.add_predicted(state.tick, event);
            // Repeat the event so much later that only its number can identify it as the same one.
            filter.doubt_from(state.tick, state.tick);
            filter.add_predicted(state.tick + 10, event);
        }
    }
    std::vector<ShownEvent> all;
    filter.release({.present = 400}, all);
    std::vector<int> numbers;
    numbers.reserve(all.size());
    for (const ShownEvent& shown : all) {
        numbers.push_back(shown.event.number);
    }
    numbers.resize(5);
    EXPECT_THAT(numbers, ::testing::ElementsAre(65534, 65535, 0, 1, 2));
}

using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr Event hit{.kind = EventKind::hit, .owner = 1, .number = 7, .other = 2};
constexpr Event block{.kind = EventKind::block, .owner = 1, .number = 7, .other = 2};

/// Such as "hit", or "no hit" for a withdrawal.
std::vector<std::string> released(EventFilter& filter, Tick present, Tick confirmed) {
    std::vector<ShownEvent> shown;
    filter.release({present, static_cast<double>(confirmed - 2), confirmed}, shown);
    std::vector<std::string> words;
    for (const ShownEvent& one : shown) {
        const char* name = one.event.kind == EventKind::hit ? "hit" : "block";
        words.push_back((one.is_withdrawn ? "no " : "") + std::string(is_blow(one.event.kind) ? name : "other"));
    }
    return words;
}

TEST(EventFilter, AHitThatARewindPutsOffAndTheServerRepeatsPlaysOnce) {
    EventFilter filter;
    filter.add_predicted(100, hit);
    EXPECT_THAT(released(filter, 100, 94), ElementsAre("hit"));
    filter.doubt_from(96, 100);
    EXPECT_THAT(released(filter, 101, 95), IsEmpty());
    filter.add_predicted(102, hit);
    for (Tick confirmed = 96; confirmed < 150; ++confirmed) {
        if (confirmed >= 102 && confirmed < 105) {
            filter.add_reported(102, hit, true);
        }
        EXPECT_THAT(released(filter, confirmed + 6, confirmed), IsEmpty()) << confirmed;
    }
}

TEST(EventFilter, AHitThatTurnsOutToBeABlockGivesWayToIt) {
    for (const bool by_report : {false, true}) {
        EventFilter filter;
        filter.add_predicted(100, hit);
        released(filter, 100, 94);
        filter.doubt_from(100, 103);
        by_report ? filter.add_reported(100, block, true) : filter.add_predicted(100, block);
        EXPECT_THAT(released(filter, 103, 99), ElementsAre("no hit", "block"));
    }
}

TEST(EventFilter, AHitThatNeverHappenedIsWithdrawnOnce) {
    EventFilter rewound;
    rewound.add_predicted(100, hit);
    released(rewound, 100, 94);
    rewound.doubt_from(96, 101);
    EXPECT_THAT(released(rewound, 103, 97), ElementsAre("no hit"));
    EXPECT_THAT(released(rewound, 120, 114), IsEmpty());

    EventFilter unreported;
    unreported.add_predicted(100, hit);
    EXPECT_THAT(released(unreported, 108, 102), ElementsAre("hit"));
    EXPECT_THAT(released(unreported, 109, 103), ElementsAre("no hit"));
}

TEST(EventFilter, AHitWhoseReportsWereAllLostIsNotWithdrawn) {
    EventFilter filter;
    filter.add_predicted(100, hit);
    EXPECT_THAT(released(filter, 105, 99), ElementsAre("hit"));
    EXPECT_THAT(released(filter, 109, 103), IsEmpty());
}

TEST(EventFilter, AKnockoutWaitsForTheServer) {
    for (const EventKind kind : {EventKind::knockout, EventKind::ring_out}) {
        EventFilter filter;
        filter.add_predicted(100, {.kind = kind, .owner = 2, .other = 1});
        EXPECT_THAT(released(filter, 105, 99), IsEmpty());
        filter.add_reported(100, {.kind = kind, .owner = 2, .other = 1}, true);
        EXPECT_THAT(released(filter, 106, 100), ElementsAre("other"));
    }
}

}  // namespace
}  // namespace breakwater
