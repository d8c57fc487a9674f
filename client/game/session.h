#pragma once

#include <vector>

#include "client/game/game_model.h"
#include "client/game/game_requests.h"

namespace breakwater {

/// Something that the game shows: a live match or a replay.
class Session {
public:
    virtual ~Session() = default;

    /// Called at least once a tick.
    virtual void update(Seconds now) = 0;

    /// Fills in its part of the model, for `model.now`.
    virtual void describe(GameModel& model) = 0;

    /// `player` counts those at this machine from 0. It ignores a request that means nothing to it.
    virtual void handle(const GameRequest& request, int player) = 0;

    virtual std::vector<Event> take_events() = 0;

    /// Those that take_events() gave, and that have turned out not to have happened.
    virtual std::vector<Event> take_withdrawn_events() { return {}; }

    virtual std::vector<ChatLine> take_chat() = 0;
};

}  // namespace breakwater
