#include <gtest/gtest.h>

#include <set>

#include "tests/lab/match/virtual_match.h"
#include "tests/netcode/fight/conditions.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

constexpr float lane_x = 1.6F;
constexpr float lane_end = 7;

/// Runs to and fro across the puncher's view at top speed, and finds its lane again after each blow.
class Runner final : public Controller {
public:
    Controls next(const Situation& situation) override {
        if (situation.self == nullptr) {
            return {};
        }
        const Vec3 feet = situation.self->position;
        way_ = std::abs(feet.y) > lane_end ? -std::copysign(1.0F, feet.y) : way_;
        return {.forward = std::clamp((lane_x - feet.x) / 2, -0.19F, 0.19F), .right = -way_};
    }

private:
    float way_ = 1;
};

/// Jabs as the runner passes, with a loose aim so that many blows only graze.
class Puncher final : public Controller {
public:
    Controls next(const Situation& situation) override {
        if (situation.self == nullptr) {
            return {};
        }
        const auto found = std::ranges::find_if(
            situation.others, [&](const Entity& other) { return other.id != situation.self->id; });
        target_ = found == situation.others.end() ? target_ : *found;
        const float seconds_away = -target_.position.y / target_.velocity.y;
        if (--rest_ticks_ > 0 || std::abs(target_.velocity.y) < 12 || seconds_away < 0 || seconds_away > lead_) {
            return {};
        }
        rest_ticks_ = 40;
        lead_ = random_.between(0.02F, 0.2F);
        ++punches;
        return {.tapped = bit(Button::x)};
    }

    int punches = 0;

private:
    Entity target_{.id = 0, .position = {0, 100, 0}};
    Random random_{1};
    float lead_ = 0.1F;
    int rest_ticks_ = 180;
};

struct Sparring {
    int on_screen = 0;
    int on_both = 0;
    int on_the_server_alone = 0;
};

/// With no neighbours, so that the runner is drawn in the past.
Sparring spar(int punches, const LinkConditions& link, const std::string& max_rewind) {
    lab::VirtualMatch match({parse_game_map("lane", MapText().floor().spawn({lane_x, -lane_end, 0}).text()),
                             load_rules({.overrides = {"fight.health=255", "fight.max_rewind=" + max_rewind}})},
                            {.neighbours = 0});
    const auto puncher = std::make_shared<Puncher>();
    match.add_client({.controller = puncher, .link = link, .at = Vec3{}});
    match.add_client({.controller = std::make_shared<Runner>(), .link = link, .at = Vec3{lane_x, -lane_end, 0}});
    std::set<int> landed;
    match.watch_client(0, [&](Seconds /*tick_was_due*/) {
        Client& client = match.client(0);
        for (const ShownEvent& shown : client.take_shown_events()) {
            // Count only predicted blows. One that is known only from the server's report is a round trip old.
            if (is_blow(shown.event.kind) && !shown.is_withdrawn && client.stats().present_tick - shown.tick < 3) {
                landed.insert(puncher->punches);
            }
        }
    });
    int started = 0;
    std::set<int> judged;
    match.run_until(
        [&] {
            for (const Event& event : match.server().simulation().output().events) {
                started += event.kind == EventKind::move_start ? 1 : 0;
                if (event.kind == EventKind::hit || event.kind == EventKind::block) {
                    judged.insert(started);
                }
            }
            return puncher->punches > punches;
        },
        3.0 * punches);
    EXPECT_EQ(match.client(0).end_reason() + match.client(1).end_reason(), "");
    Sparring sparring{.on_screen = static_cast<int>(landed.size())};
    for (const int punch : judged) {
        ++(landed.contains(punch) ? sparring.on_both : sparring.on_the_server_alone);
    }
    std::printf("%d punches: %d landed on screen, %d of those on the server, and %d on the server alone\n", punches,
                sparring.on_screen, sparring.on_both, sparring.on_the_server_alone);
    return sparring;
}

TEST(LagCompensation, APunchThatLandsOnScreenLandsOnTheServer) {
    for (const LinkConditions& link : {LinkConditions{.latency_ms = 150}, poor_link}) {
        const Sparring sparring = spar(500, link, "0.3");
        EXPECT_GE(sparring.on_screen, 300);
        EXPECT_GE(sparring.on_both * 100, sparring.on_screen * 99);
        EXPECT_LE(sparring.on_the_server_alone * 100, sparring.on_screen);
    }
}

TEST(LagCompensation, WithoutItTheSamePunchesMiss) {
    const Sparring sparring = spar(100, {.latency_ms = 150}, "0");
    EXPECT_GE(sparring.on_screen, 60);
    EXPECT_LT(sparring.on_both * 10, sparring.on_screen);
}

}  // namespace
}  // namespace breakwater::testing
