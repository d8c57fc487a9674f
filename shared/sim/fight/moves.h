#pragma once

#include <string>
#include <vector>

namespace breakwater {

struct Move {
    std::string name;
};

struct MoveList {
    std::vector<Move> moves;  ///< A fighter's `move` counts these from 1.
    std::string source;       ///< The TOML that they were read from, which is what the wire and replays carry.
};

}  // namespace breakwater
