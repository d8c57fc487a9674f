// Playing a map that is full of a mapper's mistakes.
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

MapText map_of_slips() {
    const auto around = [](float x, std::string_view texture = "stone") {
        return box_brush({x - 2, -2, 0}, {x + 2, 2, 1}, texture);
    };
    MapText map = MapText().floor(60).spawn({200, 0, 0});
    map.entity("func_train", {{"target", "a"}}, around(0));
    map.point_entity("path_corner", {-2, -2, 0}, {{"targetname", "a"}, {"target", "b"}});
    map.point_entity("path_corner", {-2, -2, 0}, {{"targetname", "b"}, {"target", "a"}});
    map.entity("trigger_teleport", {{"target", "exit"}}, around(10));
    map.point_entity("info_teleport_destination", {10, 0, 0}, {{"targetname", "exit"}});
    map.entity("trigger_multiple", {{"targetname", "ping"}, {"target", "pong"}, {"wait", "0"}}, around(20));
    map.entity("trigger_multiple", {{"targetname", "pong"}, {"target", "ping"}, {"wait", "0"}}, around(20));
    map.entity("func_water", {{"tide", "32"}, {"period", "0"}}, around(30, "*water"));
    return map.entity("func_plat", {{"speed", "-5"}}, around(40));
}

TEST(MappersSlips, EachWarnsAndTheTickStaysBoundedAndFinite) {
    Playground game(map_of_slips());
    for (const float x : {0.0F, 10.0F, 20.0F, 30.0F, 40.0F}) {
        game.add({x, 0, 1.5F});
    }
    game.join();
    for (int tick = 0; tick < 600; ++tick) {
        game.tick();
        ASSERT_LE(game.simulation().output().events.size(), 2 * game.state().players.size());
    }
    EXPECT_GT(game.count(EventKind::teleport), 0);
    EXPECT_GT(game.count(EventKind::ring_out), 0);

    std::string warnings;
    for (const auto& warning : game.simulation().level().warnings) {
        warnings += warning.text + "\n";
    }
    for (const char* slip : {"same place", "inside a teleporter", "loop is cut", "period '0'", "speed '-5'",
                             "nothing under this spawn"}) {
        EXPECT_NE(warnings.find(slip), std::string::npos) << slip << " in\n" << warnings;
    }
}

}  // namespace
}  // namespace breakwater::testing
