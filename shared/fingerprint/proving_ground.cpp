#include "shared/fingerprint/proving_ground.h"

#include "shared/os/files.h"
#include "shared/settings/move_file.h"

namespace breakwater {
namespace {

/// A ridge beside the first spawn. A map with a patch is Quake 3's, so its entities take that game's defaults.
constexpr std::string_view quake3_ridge = R"({ "classname" "func_group" { patchDef2 { stone ( 3 3 0 0 0 ) (
    ( ( -448 -96 0 0 0 ) ( -448 0 0 0 0 ) ( -448 96 0 0 0 ) )
    ( ( -384 -96 64 0 0 ) ( -384 0 64 0 0 ) ( -384 96 64 0 0 ) )
    ( ( -320 -96 0 0 0 ) ( -320 0 0 0 0 ) ( -320 96 0 0 0 ) ) ) } } })";

}  // namespace

std::uint64_t tour_proving_ground(const std::string& folder, const TourWatcher& watcher) {
    const std::string map_path = folder + "/proving_ground.map";
    const std::string moves_path = folder + "/proving_moves.toml";
    std::string map = read_file(map_path, max_map_bytes);
    Rules rules{.moves = parse_moves(read_file(moves_path, max_move_file_bytes), moves_path)};
    const auto tour = [&](int ticks, Tick first_tick) {
        const Level level = load_level(map, map_path);
        Simulation simulation(level, rules, 1, first_tick);
        return TourGuide(simulation).play(ticks, watcher);
    };
    rules.tuning.water.cell = 0.5F;
    rules.tuning.fight.health = 40;
    rules.tuning.swim.jump_boost = 2;
    const std::uint64_t in_space = tour(7200, 0);

    map += quake3_ridge;
    rules.tuning.plane = true;
    rules.tuning.tick_rate = 100;
    rules.tuning.water.splash_rim = 2;
    return scramble(in_space) + tour(3600, Tick{1} << 33U);
}

}  // namespace breakwater
