#pragma once

#include "tests/client/render/support/stage.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {

inline std::shared_ptr<const GameMap> map_of(const MapText& text) {
    return parse_game_map("test", text.text());
}

/// A walled pool from -8 to 8 each way and 5 m deep, with its surface at 0.
inline MapText walled_pool() {
    MapText text;
    text.box({-9, -9, -6}, {9, 9, -5}, "tile").water({-8, -8, -5}, {8, 8, 0});
    text.box({-9, -9, -5}, {-8, 9, 1}).box({8, -9, -5}, {9, 9, 1});
    text.box({-8, -9, -5}, {8, -8, 1}).box({-8, 8, -5}, {8, 9, 1});
    return text;
}

}  // namespace breakwater::testing
