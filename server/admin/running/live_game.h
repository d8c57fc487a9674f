#pragma once

#include <memory>
#include <mutex>

#include "server/admin/running/stats.h"
#include "server/bots/crew.h"
#include "server/core/server.h"

namespace breakwater {

/// The server, shared by the thread that ticks it and the one that administers it. Whoever holds it keeps the other
/// waiting, so do file and socket work before or after holding it.
class LiveGame {
public:
    struct Held {
        std::unique_lock<std::mutex> lock;
        Server& server;
        Transport& transport;
        TickTimes& times;
        Crew& bots;
    };

    LiveGame(Transport& transport, ServerOptions options, MatchSetup match, BotOptions bots = {})
        : transport_(&transport), server_(transport, std::move(options), std::move(match)), bots_(bots) {}

    Held hold() {
        // Queueing here makes the two threads take turns, even while an overloaded server ticks back to back.
        const std::scoped_lock queue(turnstile_);
        return {std::unique_lock(mutex_), server_, *transport_, times_, bots_};
    }

private:
    std::mutex turnstile_;
    std::mutex mutex_;
    Transport* transport_;
    Server server_;
    TickTimes times_;
    Crew bots_;
};

}  // namespace breakwater
