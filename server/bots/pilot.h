#pragma once

#include <memory>

#include "server/bots/forecast.h"
#include "server/core/server.h"
#include "shared/brains/brain.h"

namespace breakwater {

/// Plays one bot's seat for one match: it shows a brain the game, and queues the inputs that the brain chooses.
class Pilot {
public:
    Pilot(EntityId id, std::unique_ptr<Brain> brain) : id_(id), brain_(std::move(brain)) {}

    /// The inputs that the old brain queued still run.
    void change_brain(std::unique_ptr<Brain> brain) { brain_ = std::move(brain); }

    /// Call it after each of the server's ticks, with what foresee_bodies() gives. It does nothing until the bot
    /// has a body.
    void play(Server& server, std::span<const Entity> outlook, bool may_plan = true);

private:
    void queue(Server& server, const Controls& controls);

    EntityId id_;
    std::unique_ptr<Brain> brain_;
    Forecast forecast_;
    Input last_input_;
    Tick restarted_until_ = 0;  ///< A restart takes a moment to reach the forecast, and is asked for only once.
};

}  // namespace breakwater
