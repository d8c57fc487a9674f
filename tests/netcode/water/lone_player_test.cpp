#include <gtest/gtest.h>

#include "tests/lab/match/virtual_match.h"
#include "tests/netcode/water/steering.h"
#include "tests/shared/sim/crates/yard.h"

namespace breakwater::testing {
namespace {

/// Does whatever the test last told it to.
struct Puppet final : Controller {
    Controls next(const Situation& situation) override { return act(*situation.self); }

    std::function<Controls(const PlayerState&)> act = [](const PlayerState& /*self*/) { return Controls{}; };
};

/// One player at 150 ms, beside a pool and a crate. Jitter and loss are left out: they can make an input late.
class LonePlayer : public ::testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        match.add_client({.controller = puppet, .link = {.latency_ms = 150}, .at = Vec3{-6, -6, 1}});
        match.run_for(3);
        ASSERT_EQ(match.client(0).phase(), ClientPhase::playing) << match.client(0).end_reason();
    }

    const PlayerState& player() { return *match.true_player(0); }
    const CrateState& crate() { return match.server().simulation().state().crates.at(0); }
    const Water& water() { return match.server().simulation().water(); }

    /// Heads for `target` until `done` holds. With `leap`, jumps out of the water near it.
    bool go(const std::function<Vec3()>& target, const std::function<bool()>& done, bool leap = false) {
        puppet->act = [&](const PlayerState& self) {
            Controls controls = steer_to(self, target());
            const bool is_near = length(horizontal(target() - self.position)) < 2.5F;
            controls.up = leap && is_near && self.medium == Medium::water ? 1 : 0;
            return controls;
        };
        const bool arrived = match.run_until(done, 15);
        puppet->act = Puppet().act;
        return arrived;
    }

    bool go_to(Vec3 place) {
        return go([&] { return place; }, [&] { return length(player().position - place) < 0.3F; }, true);
    }

    /// How far the player rises and falls in this time, while `holds` stays true.
    float bobbing_over(Seconds seconds, const std::function<bool()>& holds) {
        Box range{player().position, player().position};
        bool held = true;
        match.run_for(seconds, [&] {
            range = range.joined({player().position, player().position});
            held = held && holds();
        });
        EXPECT_TRUE(held);
        return range.size().z;
    }

    void dive() {
        ASSERT_TRUE(go([] { return Vec3{4, -6, 0}; }, [&] { return player().medium == Medium::water; }));
    }

    std::ptrdiff_t splashes_shown() {
        return std::ranges::count(match.client(0).take_events(), EventKind::splash, &Event::kind);
    }

    void expect_no_correction() {
        const ClientStats& stats = match.client(0).stats();
        EXPECT_EQ(stats.corrections, 0) << stats.first_mismatch.value_or(Mismatch{}).field << " at tick "
                                        << stats.first_mismatch.value_or(Mismatch{}).tick;
        EXPECT_EQ(stats.water_resyncs, 0);
        EXPECT_TRUE(match.is_exact(0));
    }

    std::shared_ptr<Puppet> puppet = std::make_shared<Puppet>();
    lab::VirtualMatch match{
        {parse_game_map("yard", quay_and_pool().point_entity("item_crate", {-3, 4, 1.6F}).text()),
         load_rules({.overrides = {GetParam()}})}};
};

TEST_P(LonePlayer, DivesBobsPushesACrateInAndRidesItWithNoCorrection) {
    dive();
    match.run_for(2);
    EXPECT_GT(bobbing_over(4, [&] { return player().medium == Medium::water; }), 0.1F);
    EXPECT_EQ(splashes_shown(), 1);

    ASSERT_TRUE(go_to({-1, -6, 1}) && go_to({-7, 0, 1}) && go_to({-7, 4, 1}));
    ASSERT_TRUE(go([] { return Vec3{3, 4, 1}; }, [&] { return crate().afloat; }));
    const auto rides = [&] { return player().medium == Medium::ground && player().support == crate().id; };
    do {
        ASSERT_TRUE(go([&] { return crate().position; }, rides, true));
        match.run_for(1);
    } while (!rides() && match.now() < 90);
    EXPECT_GT(bobbing_over(14, rides), 0.05F);
    EXPECT_TRUE(water().is_still() && crate().asleep);
    expect_no_correction();
}

TEST_P(LonePlayer, SeesTheirSplashBeforeTheServerHasIt) {
    puppet->act = [](const PlayerState& self) { return steer_to(self, {4, -6, 0}); };
    ASSERT_TRUE(match.run_until([&] { return splashes_shown() == 1; }, 5));
    EXPECT_TRUE(water().is_still());
    match.run_for(0.06);
    WorldView view;
    match.client(0).view(match.client_time(0), view);
    EXPECT_FALSE(view.water->is_still());
    match.run_for(2);
    EXPECT_EQ(splashes_shown(), 0);
}

TEST_P(LonePlayer, DropsCratesAroundThemWithNoCorrection) {
    dive();
    for (int drop = 0; drop < 3; ++drop) {
        puppet->act = [pressed = false](const PlayerState& /*self*/) mutable {
            return Controls{.tapped = std::exchange(pressed, true) ? Buttons{0} : bit(Button::crate)};
        };
        match.run_for(2);
    }
    EXPECT_EQ(match.server().simulation().state().crates.size(), 4U);
    match.run_for(35);
    EXPECT_EQ(match.server().simulation().state().crates.size(), 1U);
    expect_no_correction();
}

INSTANTIATE_TEST_SUITE_P(TickRates, LonePlayer,
                         ::testing::Values("server.tick_rate=60", "server.tick_rate=30", "server.tick_rate=128"));

}  // namespace
}  // namespace breakwater::testing
