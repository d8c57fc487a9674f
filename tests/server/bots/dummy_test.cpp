#include <gmock/gmock.h>

#include "shared/brains/legs.h"
#include "shared/brains/tactics.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/server/bots/arena/bot_arena.h"

namespace breakwater::testing {
namespace {

/// Walks up to the dummy, and jabs once a second.
class Pupil final : public Controller {
public:
    Controls next(const Situation& situation) override {
        const Entity* dummy = choose_opponent(situation, no_entity);
        if (dummy == nullptr) {
            return {};
        }
        const Vec3 offset = horizontal(dummy->position - situation.self->position);
        const bool is_near = length(offset) < 1.8F;
        Controls controls = legs_.sidle(situation, is_near ? Vec3{} : normalized(offset) * 0.3F, offset);
        controls.held = is_near && ++ticks_ % 60 == 0 ? bit(Button::x) : 0;
        return controls;
    }

private:
    Legs legs_{Random(1)};
    int ticks_ = 0;
};

struct Exchange {
    int hits = 0;
    int blocks = 0;
    int dummys_moves = 0;
};

TEST(Dummy, StandsBlocksOrFightsBackAsThePlayerChooses) {
    lab::VirtualMatch match(bundled_match("school", "training"));
    match.add_client({.controller = std::make_shared<Pupil>()});
    ASSERT_TRUE(match.run_until_playing());
    match.run_for(8);
    const EntityId dummy = match.server().bots().at(0).id;
    const auto spar = [&](std::uint8_t choice) {
        match.client(0).wish({Wish::Kind::choose, choice});
        match.run_for(1);
        Exchange exchange;
        match.run_for(6, [&] {
            for (const Event& event : match.server().simulation().output().events) {
                exchange.hits += event.kind == EventKind::hit && event.other == dummy ? 1 : 0;
                exchange.blocks += event.kind == EventKind::block && event.other == dummy ? 1 : 0;
                exchange.dummys_moves += event.kind == EventKind::move_start && event.owner == dummy ? 1 : 0;
            }
        });
        return exchange;
    };
    using ::testing::FieldsAre;
    using ::testing::Ge;
    EXPECT_THAT(spar(0), FieldsAre(Ge(4), 0, 0));
    EXPECT_THAT(spar(1), FieldsAre(0, Ge(4), 0));
    EXPECT_GE(spar(2).dummys_moves, 3);
}

}  // namespace
}  // namespace breakwater::testing
