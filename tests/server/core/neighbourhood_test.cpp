#include "server/core/neighbourhood.h"

#include <gtest/gtest.h>

#include <map>

#include "shared/math/random.h"
#include "shared/sim/fields.h"

namespace breakwater {
namespace {

/// One client's end of the reports. Its acknowledgements take `lag` ticks.
struct ReportReader {
    EntityId id = 0;
    Tick lag = 0;
    Interest interest;
    Neighbourhood neighbourhood;
    RecentTicks acknowledged;
    std::map<Tick, std::map<EntityId, NeighbourBaseline>> received;
};

class Reports : public ::testing::Test {
protected:
    void step_players() {
        ++state.tick;
        for (PlayerState& player : state.players) {
            player.position.x += static_cast<float>(random.below(3) - 1);
            player.position.x = std::clamp(player.position.x, -8.0F, 8.0F);
            Input input{.yaw = static_cast<Angle>(random.next()),
                        .view_delay = static_cast<std::uint16_t>(1 + random.below(999))};
            // An input that names everyone needs no view delay.
            input.neighbours = random.chance(0.7) ? NeighbourIds{0, 1, 2, 3, 4, 5, no_entity} : no_neighbours;
            inputs[player.id] = {inputs[player.id][1], input};
        }
        feed.update(state, {});
        relay.update({});
    }

    void read(ReportReader& reader, const Snapshot& snapshot) {
        Bytes changes = snapshot.neighbour_changes;
        auto& kept = reader.received[state.tick];
        for (const NeighbourHeader& header : snapshot.neighbours) {
            const Tick then = state.tick - header.baseline_age;
            const NeighbourBaseline baseline =
                header.baseline_age == 0 ? NeighbourBaseline{} : reader.received.at(then).at(header.id);
            NeighbourReport report;
            ASSERT_TRUE(take_changes(changes, header, baseline, report));
            std::array<Input, 2> expected = inputs[header.id];
            if (expected[0].neighbours != no_neighbours && expected[1].neighbours != no_neighbours) {
                expected[0].view_delay = expected[1].view_delay = 0;
            }
            ASSERT_TRUE(std::ranges::equal(report.inputs, expected)) << "on tick " << state.tick;
            if (report.state) {
                ASSERT_TRUE(identical(*report.state, state.players[header.id]));
                kept[header.id] = report.baseline(state.tick);
                built_on_baselines += header.baseline_age != 0 ? 1 : 0;
            }
        }
    }

    Random random{1};
    State state{.players = {{.id = 0}, {.id = 1}, {.id = 2}, {.id = 3}, {.id = 4}, {.id = 5}}};
    std::array<std::array<Input, 2>, 6> inputs{};
    EntityFeed feed;
    Relay relay{state, [this](EntityId id, std::vector<Input>& list) {
                    list.insert(list.end(), inputs[id].begin(), inputs[id].end());
                }};
    int built_on_baselines = 0;
};

TEST_F(Reports, ArriveToTheBitThoughClientsHoldDifferentBaselinesAndLoseSnapshots) {
    std::vector<ReportReader> readers{{0, 1}, {1, 1}, {2, 9}, {3, oldest_baseline - 1}, {4, 40}};
    while (state.tick < 1000 && !HasFailure()) {
        step_players();
        for (ReportReader& reader : readers) {
            if (reader.received.contains(state.tick - reader.lag)) {
                reader.acknowledged.add(state.tick - reader.lag);
            }
            const PlayerState& self = state.players[reader.id];
            reader.interest.refresh(feed, reader.id, self.position);
            reader.neighbourhood.choose(state, self, reader.interest, {}, default_neighbours);
            Snapshot snapshot;
            reader.neighbourhood.describe(state.tick, reader.id, reader.acknowledged, relay, snapshot);
            ASSERT_EQ(snapshot.neighbours.size(), default_neighbours);
            if (!random.chance(0.2)) {
                read(reader, snapshot);
            }
        }
    }
    EXPECT_GT(built_on_baselines, 1000);
}

}  // namespace
}  // namespace breakwater
