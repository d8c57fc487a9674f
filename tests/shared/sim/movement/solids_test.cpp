#include "shared/math/random.h"
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

TEST(SolidPlayers, BlockEachOtherAndTheOneAtRestIsPredicted) {
    Playground game(MapText().floor(), {0, 0, 0});
    const EntityId other = game.add({5.0013F, 0.3007F, 0});
    game.play("1");
    const Vec3 resting = game.position(other);
    play_predicted(game, "60 forward");
    EXPECT_NEAR(game.position().x, 4, 0.01);
    play_predicted(game, "60 forward yaw=20");
    EXPECT_GT(game.position().x, 8);
    EXPECT_EQ(game.position(other), resting);
}

TEST(SolidPlayers, AreASetting) {
    Playground game(MapText().floor(), {0, 0, 0}, {.solid_players = false});
    game.add({5, 0, 0});
    game.play("60 forward");
    EXPECT_GT(game.position().x, 14);
}

TEST(SolidPlayers, StandOnAndCarryEachOther) {
    Playground game(MapText().floor(), {0.2F, 0, 4});
    const EntityId carrier = game.add({0.0013F, 0, 0});
    game.play("1");
    play_predicted(game, "60\n1 jump\n60");
    EXPECT_EQ(game.player().support, carrier);
    EXPECT_NEAR(game.position().z, 2.25, 0.01);

    game.hold(carrier, {.forward = 0.5F});
    game.play("60");
    game.hold(carrier, {});
    game.play("60");
    EXPECT_GT(game.position().x, 7);
    EXPECT_NEAR(game.position().x - game.position(carrier).x, 0.2, 0.01);
}

TEST(SolidPlayers, HoppingOnAMovingHeadGainsNoSpeed) {
    Playground game(MapText().floor(), {0, 0, 2.3F});
    const EntityId carrier = game.add({0, 0, 0});
    game.play("30");
    game.hold(carrier, {.forward = 0.25F});
    game.play("30\n300 jump");
    EXPECT_GT(game.position().z, 2.2);
    EXPECT_GE(game.count(EventKind::jump), 6);
}

TEST(SolidPlayers, AFollowerKeepsTheLeadersPace) {
    Playground game(MapText().floor(), {0, 0, 0});
    game.hold(game.add({2, 0, 0}), {.forward = 0.25F});
    game.play("60 forward");
    game.play("60 forward", [&] { EXPECT_NEAR(game.velocity().x, 4, 0.01); });
}

TEST(SolidPlayers, InOnePlaceArePushedApartButNotIntoAWall) {
    Playground game(MapText().floor().box({-2, -5, 0}, {-0.51F, 5, 5}), {0, 0, 0});
    for (int more = 0; more < 7; ++more) {
        game.add({0, 0, 0});
    }
    game.play("120");
    for (const PlayerState& one : game.state().players) {
        for (const PlayerState& other : game.state().players) {
            EXPECT_TRUE(one.id == other.id || !box_of({}, one).grown(-0.02F).overlaps(box_of({}, other)));
        }
    }
}

TEST(SolidPlayers, WhoChargeHeadOnDoNotPassThrough) {
    for (int start = 0; start < 20; ++start) {
        Playground game(MapText().floor(), {0, 0, 0});
        const EntityId other = game.add({10 + static_cast<float>(start) / 37, 0.1F, 0});
        game.hold(other, {.forward = -1});
        game.play("60 forward");
        EXPECT_GT(game.position(other).x - game.position().x, 0.9);
    }
}

TEST(Others, FindsWhatAPlainSearchFinds) {
    Random random(5);
    const auto point = [&](float reach) {
        return Vec3{random.between(-reach, reach), random.between(-reach, reach), random.between(-2, 2)};
    };
    for (const int count : {0, 1, 7, 300}) {
        std::vector<Entity> crates;
        crates.reserve(count);
        for (int i = 0; i < count; ++i) {
            crates.push_back({.id = static_cast<EntityId>(first_map_crate_id + i),
                              .position = rounded_to_wire(point(40)),
                              .size = {random.between(0.5F, 4), random.between(0.5F, 4), 1}});
        }
        Others others;
        others.rebuild({}, {}, crates);
        std::vector<const Obstacle*> found;
        for (int query = 0; query < 200; ++query) {
            const Box area = Box::standing_on(point(45), Vec3{1, 1, 1} * random.between(0, query < 190 ? 9 : 200));
            others.find(area, found);
            EXPECT_EQ(std::ssize(found), std::ranges::count_if(crates, [&](const Entity& crate) {
                          return Box::standing_on(crate.position, crate.size).overlaps(area);
                      }));
            EXPECT_TRUE(std::ranges::is_sorted(found, {}, &Obstacle::id));
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
