#include "tests/determinism/tour.h"

#include "shared/os/files.h"
#include "shared/settings/move_file.h"
#include "shared/settings/toml_file.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

GameMap read_bundled_map(const std::string& name) {
    GameMap map{.name = name, .text = read_file(source_path("assets/maps/" + name + ".map"), max_map_bytes)};
    map.level = load_level(map.text, name);
    return map;
}

MoveList read_bundled_moves() {
    return parse_moves(read_file(source_path("assets/moves.toml"), max_toml_bytes), "moves.toml");
}

}  // namespace

Tour::Tour(const std::string& map, const Tuning& tuning, Tick first_tick)
    : map_(read_bundled_map(map)),
      simulation_(map_.level, {tuning, read_bundled_moves()}, 1, first_tick),
      guide_(simulation_) {}

}  // namespace breakwater::testing
