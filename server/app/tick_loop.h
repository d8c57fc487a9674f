#pragma once

#include <atomic>

#include "server/admin/monitoring/status.h"
#include "shared/net/enet_transport.h"

namespace breakwater {

/// Ticks the game until a stop signal comes, `quit` is set, or `duration` has passed, if that is not 0. Between
/// ticks it only sleeps: one wake-up a tick, however many players there are.
void tick_until_stopped(LiveGame& game, EnetTransport& transport, StatusBoard& board, Seconds duration,
                        const std::atomic<bool>& quit);

}  // namespace breakwater
