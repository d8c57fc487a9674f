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

    /// Fills in the session's part of the model, as of `model.now`.
    virtual void describe(GameModel& model) = 0;

    /// `player` is a local player's index, from 0. A request that does not apply is ignored.
    virtual void handle(const GameRequest& request, int player) = 0;

    struct Events {
        std::vector<Event> shown;
        std::vector<Event> withdrawn;  ///< Predicted events that were shown earlier, and turned out not to happen.
    };

    virtual Events take_events() = 0;
    virtual std::vector<ChatLine> take_chat() = 0;
};

}  // namespace breakwater
