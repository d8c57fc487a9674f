#pragma once

#include <cstdint>
#include <optional>

namespace breakwater {

enum class BotTask : std::uint8_t {
    fight,
    wander,
    race,
    polo,
    stand,  ///< This and the next two are a training dummy's.
    block,
    spar,
};

/// What a mode asks of the server's bots.
struct BotOrders {
    BotTask task = BotTask::fight;
    bool has_teams = false;
    std::optional<int> dummies;  ///< This many training dummies take the place of the host's bots.
};

}  // namespace breakwater
