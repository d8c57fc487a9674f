#include "tests/shared/sim/movement/random_play.h"

#include "shared/settings/game_setup.h"
#include "tests/shared/sim/movement/playground.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

#ifdef NDEBUG
constexpr int random_ticks = 100'000;
#else
constexpr int random_ticks = 10'000;
#endif

/// Whether the body's centre crossed a solid. A body may round a corner in a tick, but its centre stays well clear.
bool passed_through(const Simulation& simulation, const PlayerState& before, const PlayerState& after) {
    const Vec3 centre = before.position + Vec3{0, 0, simulation.rules().tuning.body.crouch_height * 0.9F};
    return before.warp_count == after.warp_count &&
           simulation.level()
               .brushes.sweep({centre, centre}, after.position - before.position, blocks_players)
               .hit();
}

/// Each player respawns every 10 s, and is now and then thrown at up to 40 m/s.
void disturb(EntityId player, int tick, std::vector<Command>& commands) {
    Random random(2, tick, player);
    if (tick % 600 == player) {
        commands.push_back({CommandKind::respawn, player});
    } else if (tick % 250 == player) {
        const Vec3 way = heading(static_cast<Angle>(random.next())) + Vec3{0, 0, random.between(-1, 1)};
        commands.push_back({CommandKind::shove, player, normalized(way) * random.between(0, 40)});
    }
}

/// The players share random_ticks between them.
void play_at_random(const std::string& map, const std::string& preset, int players) {
    const std::shared_ptr<const GameMap> loaded = load_game_map(map);
    Simulation simulation(loaded->level, {.tuning = load_tuning({.preset = preset})});
    std::vector<RandomPlay> plays;
    std::vector<Command> commands;
    for (int player = 0; player < players; ++player) {
        plays.emplace_back(player + 1);
        commands.push_back({CommandKind::join, static_cast<EntityId>(player)});
    }
    std::vector<Input> inputs(players);
    std::vector<PlayerState> last(players);
    double distance = 0;
    for (int tick = 1; tick <= random_ticks / players; ++tick) {
        std::ranges::transform(plays, inputs.begin(), &RandomPlay::next);
        simulation.advance(inputs, commands);
        commands.clear();
        for (const PlayerState& player : simulation.state().players) {
            const PlayerState before = std::exchange(last[player.id], player);
            const Vec3 at = player.position;
            ASSERT_TRUE(is_finite(at) && is_finite(player.velocity)) << "tick " << tick;
            ASSERT_FALSE(is_in_solid(simulation, box_of(simulation.rules().tuning, player)) ||
                         passed_through(simulation, before, player))
                << "tick " << tick << " at " << at.x << "," << at.y << "," << at.z;
            distance += before.warp_count == player.warp_count ? length(at - before.position) : 0;
            disturb(player.id, tick, commands);
        }
    }
    EXPECT_GT(distance / random_ticks * 60, 2) << "the mean speed of players who are not stuck";
}

class SampleMap : public ::testing::TestWithParam<const char*> {};

TEST_P(SampleMap, HoldsUnderRandomPlay) {
    const std::string map = sample_path(std::string("maps/") + GetParam() + ".map");
    if (map.empty()) {
        GTEST_SKIP() << "the sample maps are absent";
    }
    play_at_random(map, "quake", 1);
}

INSTANTIATE_TEST_SUITE_P(All, SampleMap,
                         ::testing::Values("ew_q2_liquids", "ew_q2_matrix", "id_dm2", "id_dm3", "id_e1m4",
                                           "ino_rabbit", "lq_dm12", "lq_e2m4", "nzp_dung3on", "nzp_wahnsinn",
                                           "oa_dm2", "oa_dm3ish", "oa_kaos", "oa_slimefac"),
                         [](const auto& map) { return map.param; });

TEST(BundledMaps, HoldUnderACrowdsRandomPlay) {
    for (const std::string& map : bundled_maps()) {
        SCOPED_TRACE(map);
        play_at_random(map, "arena", 20);
    }
}

}  // namespace
}  // namespace breakwater::testing
