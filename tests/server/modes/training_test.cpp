#include <gtest/gtest.h>

#include "tests/server/modes/hosted_ring.h"

namespace breakwater::testing {
namespace {

struct Gym : HostedRing {
    explicit Gym(std::string_view mode)
        : HostedRing(mode, {}, MapText().floor().spawn({}).spawn({9, 0, 0}).spawn({0, 50, 0}).spawn({0, 70, 0}),
                     classic_rules({"fight.health=5"})) {
        run(2);
    }

    void jab_the_dummy() {
        place(ann, {7.5F, 0, 0});
        play(ann, "1 x; 14");
    }

    // The dummy joins first, as it does on a server.
    EntityId dummy = enter_bot();
    EntityId ann = enter();
};

TEST(Training, ThePlayerChoosesWhatTheDummyDoes) {
    Gym gym("training");
    EXPECT_EQ(gym.mode().bot_orders().dummies, 1);
    EXPECT_EQ(gym.status().choice->options, (Names{"Stands", "Blocks", "Fights back"}));
    for (const auto& [option, task] :
         {std::pair(1, BotTask::block), {2, BotTask::spar}, {3, BotTask::spar}, {0, BotTask::stand}}) {
        gym.wish(gym.ann, Wish::Kind::choose, static_cast<std::uint8_t>(option));
        EXPECT_EQ(gym.mode().bot_orders().task, task) << option;
    }
    EXPECT_TRUE(gym.status().traits.is_practice);
    EXPECT_FALSE(gym.status().traits.teaches);
}

TEST(Training, TheDummyComesBackToItsPlaceAndARestartSendsBothHome) {
    Gym gym("training");
    EXPECT_EQ(horizontal(gym.player(gym.ann).position), Vec3{});
    gym.jab_the_dummy();
    EXPECT_EQ(gym.health(gym.dummy), 0);
    EXPECT_EQ(gym.seat(gym.ann).score, 1);
    gym.run(300);
    EXPECT_EQ(horizontal(gym.player(gym.dummy).position), (Vec3{9, 0, 0}));

    gym.place(gym.dummy, {30, 0, 0});
    gym.wish(gym.ann, Wish::Kind::restart);
    gym.run(1);
    EXPECT_EQ(horizontal(gym.player(gym.dummy).position), (Vec3{9, 0, 0}));
    EXPECT_EQ(horizontal(gym.player(gym.ann).position), Vec3{});
}

TEST(Training, BeginsInFrontOfADummyThatIsFarOffIfThereIsRoom) {
    const auto start_of = [](std::string_view mode, MapText map) {
        HostedRing ring(mode, {}, map.spawn({}).spawn({30, 0, 0}, 180), classic_rules());
        ring.enter_bot();
        const EntityId ann = ring.enter();
        ring.run(2);
        return ring.player(ann).position.x;
    };
    EXPECT_FLOAT_EQ(start_of("training", MapText().floor()), 26);
    EXPECT_EQ(start_of("training", MapText().floor().box({27, -5, 0}, {28, 5, 3})), 0) << "a wall";
    EXPECT_EQ(start_of("training", MapText().floor(5).box({29, -5, -1}, {35, 5, 0})), 0) << "a drop";
    EXPECT_EQ(start_of("tutorial", MapText().floor()), 0);
}

TEST(Tutorial, TeachesAndKnocksNobodyOut) {
    Gym gym("tutorial");
    gym.jab_the_dummy();
    EXPECT_EQ(gym.seat(gym.ann).score, 1);
    EXPECT_EQ(gym.health(gym.dummy), 5);
    EXPECT_TRUE(gym.status().traits.teaches);
}

}  // namespace
}  // namespace breakwater::testing
