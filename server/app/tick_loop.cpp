#include "server/app/tick_loop.h"

#include <limits>

#include "server/admin/tick_schedule.h"
#include "shared/os/clock.h"
#include "shared/os/program.h"

namespace breakwater {
namespace {

/// Waking with cold caches costs more than an empty tick does, so an empty server runs its ticks in batches.
constexpr Seconds longest_nap = 0.25;

int tick_rate_of(const LiveGame::Held& game) {
    return game.server.simulation().rules().tuning.tick_rate;
}

/// Any datagram ends it, so a visitor waits no longer than on a busy server.
void nap(EnetTransport& transport, TickSchedule& schedule, Seconds end) {
    const Seconds now = steady_now();
    if (now < schedule.due()) {
        const Seconds until = std::min(now + longest_nap, end);
        transport.wait(until - now);
        schedule.excuse_until(std::min(steady_now(), until));
    }
}

}  // namespace

void tick_until_stopped(LiveGame& game, EnetTransport& transport, StatusBoard& board, Seconds duration,
                        const std::atomic<bool>& quit) {
    const Seconds start = steady_now();
    const Seconds end = duration > 0 ? start + duration : std::numeric_limits<Seconds>::infinity();
    TickSchedule schedule(start, tick_rate_of(game.hold()));
    bool is_empty = false;
    while (schedule.due() < end) {
        if (is_empty) {
            nap(transport, schedule, end);
        }
        if (steady_now() < schedule.due()) {
            sleep_until(schedule.due());
        }
        if (stop_requested() || quit) {
            return;
        }
        const LiveGame::Held held = game.hold();
        const Seconds now = steady_now();
        held.server.tick(now);
        held.bots.play(held.server);
        held.times.add(steady_now() - now, schedule.is_late(now));
        schedule.advance(now, tick_rate_of(held));
        board.note_tick(now);
        is_empty = held.server.is_empty();
    }
}

}  // namespace breakwater
