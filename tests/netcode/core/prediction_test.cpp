#include <map>

#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

TEST(Prediction, ALonePlayerWhoRunsHopsAndSwimsNeedsNoCorrection) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.controller = restless(), .link = link_of(150)});
    ASSERT_TRUE(match.run_until_playing());
    std::map<Stance, int> stances;
    match.run_for(62, [&] { ++stances[match.true_player(0)->stance]; });

    for (const Stance stance : {Stance::run, Stance::jump, Stance::crouch, Stance::swim}) {
        EXPECT_GT(stances[stance], 30) << static_cast<int>(stance);
    }
    const ClientStats& stats = match.client(0).stats();
    EXPECT_EQ(stats.corrections, 0);
    EXPECT_LE(stats.rewinds, 2) << "only as it joins";
    EXPECT_EQ(stats.water_resyncs, 0);
    EXPECT_LT(stats.bytes.own_state, 60 * sizeof(PlayerState)) << "a state that was predicted is not sent";
}

/// Up a ramp, over its ridge and down again, crouching and standing all the way.
void add_stooping_climber(VirtualMatch& match) {
    match.add_client({.controller = scripted("7 crouch forward=0.3\n11 forward=0.3", 60), .link = link_of(150)});
    match.run_for(3);
}

MatchSetup ridges() {
    MapText map = MapText().floor(200).spawn({0, 0, 0});
    for (const float x : {0.0F, 20.0F, 40.0F, 60.0F, 80.0F}) {
        map.ramp({x + 1, -9, 0}, {x + 11, 9, 4}, {1, 0, 0}).ramp({x + 11, -9, 0}, {x + 21, 9, 4}, {-1, 0, 0});
    }
    return match_on(map);
}

TEST(Prediction, CrouchingAndStandingAcrossSlopesNeedsNoCorrection) {
    VirtualMatch match(ridges());
    int changes_on_slopes = 0;
    bool was_crouched = false;
    add_stooping_climber(match);
    match.run_for(10, [&] {
        const PlayerState& player = *match.true_player(0);
        changes_on_slopes +=
            std::exchange(was_crouched, player.crouched) != player.crouched && player.position.z > 0.2F ? 1 : 0;
    });
    EXPECT_GT(changes_on_slopes, 50);
    EXPECT_GT(match.true_player(0)->position.x, 25);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
}

TEST(Prediction, TheBoxAndTheEyeRewindWithTheRest) {
    VirtualMatch match(ridges());
    add_stooping_climber(match);
    constexpr int shoves = 18;
    for (int shove = 0; shove < shoves; ++shove) {
        match.server().queue({CommandKind::shove, 0, {0, 0.5F, 0}});
        match.run_for(0.31);
        EXPECT_TRUE(match.is_exact(0)) << shove;
    }
    EXPECT_EQ(match.client(0).stats().corrections, shoves);
}

TEST(Prediction, AShoveIsCorrectedOnceAndThenAgreesToTheBit) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.controller = restless(), .link = link_of(150)});
    match.run_for(5);
    match.server().queue({CommandKind::shove, match.client(0).id(), {5, 0, 2}});
    match.run_for(0.25);

    const ClientStats& stats = match.client(0).stats();
    ASSERT_TRUE(stats.first_mismatch);
    EXPECT_EQ(stats.first_mismatch->cause, MismatchCause::server_command);
    EXPECT_EQ(inexact_ticks(match, 0, 5), 0);
    EXPECT_EQ(stats.corrections, 1);
}

TEST(Prediction, ThePictureEasesToACorrectionAndSnapsToATeleport) {
    VirtualMatch match(match_on(MapText().floor().spawn({0, 0, 0})));
    match.add_client({.link = link_of(150)});
    match.run_for(3);
    const auto longest_stride = [&] {
        float longest = 0;
        Vec3 eye = view_of(match, 0).eye;
        match.run_for(1, [&] {
            const Vec3 next = view_of(match, 0).eye;
            longest = std::max(longest, length(next - std::exchange(eye, next)));
        });
        return longest;
    };
    match.server().queue({CommandKind::shove, match.client(0).id(), {12, 0, 0}});
    EXPECT_LT(longest_stride(), 0.35F);
    EXPECT_GT(match.true_player(0)->position.x, 1.5F);

    match.server().queue(
        {CommandKind::place, match.client(0).id(), match.true_player(0)->position + Vec3{0, 2, 0}});
    EXPECT_NEAR(longest_stride(), 2, 0.01);
}

TEST(Prediction, EachEffectPlaysOnceThoughItsTickIsSteppedAgain) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.controller = scripted("150\n30 forward\n1 forward jump\n60 forward"), .link = link_of(150)});
    std::map<EventKind, int> heard;
    match.run_for(7, [&] {
        // A nudge on every tick makes each snapshot a correction.
        match.server().queue({CommandKind::shove, 0, {0, 0.001F, 0}});
        for (const Event& event : match.client(0).take_events()) {
            ++heard[event.kind];
        }
    });
    EXPECT_GT(match.client(0).stats().corrections, 100);
    EXPECT_EQ(heard[EventKind::jump], 1);
    EXPECT_EQ(heard[EventKind::splash], 1);
}

TEST(Prediction, AWrongSettingIsCaughtOnTheFirstTickThatItMatters) {
    VirtualMatch match(match_on(MapText().floor().spawn({0, 0, 0})));
    match.add_client({.controller = scripted("200\n30 forward"),
                      .link = link_of(150),
                      .options = {.distort_tuning = [](Tuning& tuning) { tuning.move.friction = 5; }}});
    ASSERT_TRUE(match.run_until(
        [&] { return match.true_player(0) != nullptr && match.true_player(0)->velocity.x > 0; }, 9));
    const Tick first_with_friction = match.server().simulation().state().tick + 1;
    match.run_for(1);

    const auto& mismatch = match.client(0).stats().first_mismatch;
    ASSERT_TRUE(mismatch);
    EXPECT_EQ(mismatch->tick, first_with_friction);
    EXPECT_EQ(mismatch->cause, MismatchCause::different_rules);
}

TEST(Prediction, WaterUnderOtherRulesKeepsResyncingWithoutBeingDropped) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.controller = scripted("9999 jump"),
                      .at = Vec3{15, 0, 1},
                      .options = {.distort_tuning = [](Tuning& tuning) { tuning.water.damping *= 2; }}});
    match.run_for(15);
    EXPECT_EQ(match.client(0).phase(), ClientPhase::playing) << match.client(0).end_reason();
    EXPECT_GT(match.client(0).stats().water_resyncs, 10);
    EXPECT_LE(match.client(0).stats().water_resyncs, 30);
}

TEST(Prediction, ASettingChangesOnOneTickForTheServerAndEveryClient) {
    VirtualMatch match(match_on(yard(), {"game.solid_players=false", "water.splash_factor=0", "fight.health=255"}));
    match.add_client(
        {.controller = scripted("600 forward jump turn=3"), .link = link_of(150), .at = Vec3{-10, -20, 0}});
    match.add_client(
        {.controller = scripted("600 forward jump turn=-3"), .link = link_of(20), .at = Vec3{-10, 30, 0}});
    match.run_for(3);
    Tuning tuning = match.server().latest_tuning();
    tuning.move.gravity = 12;
    match.server().change_tuning(tuning);
    match.run_for(3);

    EXPECT_EQ(match.server().simulation().rules().tuning.move.gravity, 12);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_EQ(match.client(1).stats().corrections, 0);
}

TEST(Prediction, ARestingPlayerCanBeStoodOnAndWalkedIntoExactly) {
    VirtualMatch match(match_on(MapText().floor().spawn({0, 0, 0})));
    match.add_client({.at = Vec3{0.123F, 0.456F, 0}});
    match.add_client({.controller = scripted("240\n20 back\n90\n90 forward"),
                      .link = link_of(150),
                      .at = Vec3{0.3F, 0.3F, 3},
                      .join_at = 1});
    match.run_for(5);
    EXPECT_GT(match.true_player(1)->position.z, 2);
    match.run_for(5);
    EXPECT_NEAR(match.true_player(1)->position.x, 0.123 - 1, 0.01);
    EXPECT_EQ(match.client(0).stats().corrections, 0) << "nor is the one who rests pushed by a guess";
    EXPECT_EQ(match.client(1).stats().corrections, 0);
}

class CounterWrap : public ::testing::TestWithParam<Tick> {};

TEST_P(CounterWrap, PlayIsExactAcrossIt) {
    VirtualMatch match(match_on(yard()), {.first_tick = GetParam() - 300});
    match.add_client({.controller = restless(), .link = link_of(150)});
    match.run_for(12);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_EQ(match.client(0).stats().water_resyncs, 0);
    EXPECT_EQ(match.report(0)->missed_inputs, 0);
    EXPECT_TRUE(match.is_exact(0));
}

INSTANTIATE_TEST_SUITE_P(Ticks, CounterWrap,
                         ::testing::Values(Tick{1} << 16, Tick{30} * 86400 * 60, Tick{1} << 31, Tick{1} << 32));

}  // namespace
}  // namespace breakwater
