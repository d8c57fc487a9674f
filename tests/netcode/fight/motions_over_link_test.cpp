#include <gtest/gtest.h>

#include "shared/script/script.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/netcode/fight/conditions.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {
namespace {

struct Drill {
    std::string move;
    std::string script;  ///< It ends as soon as the next can begin, but for a few ticks.
};

const std::vector<Drill> drills = {
    {"jab", "1 x\n17\n"},
    {"straight", "1 y\n28\n"},
    {"kick", "1 a\n22\n"},
    {"roundhouse", "1 b\n37\n"},
    {"low_jab", "2 crouch\n1 crouch x\n2 crouch\n16\n"},
    {"sweep", "2 crouch\n1 crouch b\n2 crouch\n36\n"},
    {"air_kick", "3 jump\n8\n1 a\n45\n"},
    {"wave", "2 crouch\n2 crouch forward\n1 forward a\n32\n"},
    {"uppercut", "2 forward\n2 crouch\n1 crouch forward x\n64\n"},
    {"dash_kick", "2 forward\n2\n1 forward a\n36\n"},
    {"ram", "50 back\n1 forward y\n40\n"},
    {"slam", "2 crouch forward\n1 crouch forward x y a b\n46\n"},
};

struct Practice {
    Names scripted;
    Names started;  ///< On the server.
    std::int64_t missed_inputs = 0;
};

Practice practise(int motions, const LinkConditions& link, std::uint64_t seed) {
    Practice practice;
    Random random(seed);
    std::string text = "120\n";
    for (int i = 0; i < motions; ++i) {
        const Drill& drill = drills[random.below(static_cast<int>(drills.size()))];
        practice.scripted.push_back(drill.move);
        text += (i % 2 == 0 ? "1 yaw=0\n" : "1 yaw=180\n") + drill.script;
    }
    const auto script = std::make_shared<ScriptController>(parse_script(text + "60", "drills"));
    lab::VirtualMatch match({parse_game_map("floor", MapText().floor(2000).text()), load_rules({})},
                            {.seed = seed});
    match.add_client({.controller = script, .link = link, .at = Vec3{}});
    match.run_until(
        [&] {
            const Simulation& simulation = match.server().simulation();
            for (const Event& event : simulation.output().events) {
                if (event.kind == EventKind::move_start) {
                    practice.started.push_back(simulation.rules().moves.find(static_cast<int>(event.amount))->name);
                }
            }
            return script->finished();
        },
        2.0 * motions + 30);
    practice.missed_inputs = match.report(0)->missed_inputs;
    return practice;
}

void expect_the_same_moves(const Practice& practice) {
    const auto [scripted, started] = std::ranges::mismatch(practice.scripted, practice.started);
    EXPECT_TRUE(scripted == practice.scripted.end() && started == practice.started.end())
        << "motion " << scripted - practice.scripted.begin() << " was "
        << (scripted == practice.scripted.end() ? "none" : *scripted) << ", and gave "
        << (started == practice.started.end() ? "none" : *started) << ", of " << practice.started.size()
        << " moves";
    std::printf("%zu motions, %zu moves, %lld inputs late\n", practice.scripted.size(), practice.started.size(),
                static_cast<long long>(practice.missed_inputs));
}

TEST(MotionsOverALink, AThousandGiveTheSameThousandMoves) {
    expect_the_same_moves(practise(1000, poor_link, 1));
}

TEST(MotionsOverALink, SurviveBurstsOfLossThatMakeInputsLate) {
    LinkConditions link = poor_link;
    link.burst_loss = 0.02;
    link.burst_ms = 50;
    const Practice practice = practise(1000, link, 1);
    EXPECT_GT(practice.missed_inputs, 50);
    expect_the_same_moves(practice);
}

}  // namespace
}  // namespace breakwater::testing
