#pragma once

#include <vector>

#include "client/ui/requests.h"
#include "client/ui/ui_model.h"

namespace breakwater {

/// Something that the window shows: a live game or a replay.
class Session {
public:
    virtual ~Session() = default;

    /// Called about every millisecond.
    virtual void update(Seconds now) = 0;

    /// Fills in its part of the model, for `model.now`.
    virtual void describe(UiModel& model) = 0;

    /// Ignores a request that means nothing to it.
    virtual void handle(const UiRequest& request) = 0;

    virtual std::vector<Event> take_events() = 0;

    /// Those that take_events() gave, and that have turned out not to have happened.
    virtual std::vector<Event> take_withdrawn_events() { return {}; }

    virtual std::vector<ChatLine> take_chat() = 0;
};

}  // namespace breakwater
