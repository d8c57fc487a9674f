#pragma once

#include <array>
#include <map>

#include "server/core/server.h"

namespace breakwater::lab {

/// All the polo that a server has played. Unlike a scoreboard, it is not reset by a new match.
struct PoloRecord {
    std::array<int, 2> goals{};  ///< For teams 1 and 2.
    std::map<EntityId, int> goals_by_player;
    Seconds longest_rest = 0;  ///< Of a ball in play, within a metre of one place.
};

class PoloWatch {
public:
    /// The server's mode must be polo.
    void after_tick(const Server& server);

    [[nodiscard]] const PoloRecord& record() const { return record_; }

private:
    void count_goal(const Server& server);

    PoloRecord record_;
    Vec3 resting_place_;
    Tick resting_since_ = 0;
};

}  // namespace breakwater::lab
