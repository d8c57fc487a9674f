#include "server/app/tick_loop.h"

#include <fmt/core.h>

#include <limits>

#include "server/admin/running/load_shedder.h"
#include "server/admin/running/tick_schedule.h"
#include "shared/os/clock.h"
#include "shared/os/log.h"
#include "shared/os/program.h"

namespace breakwater {
namespace {

/// Waking with cold caches costs more than an empty tick does, so an empty server runs its ticks in batches.
constexpr Seconds longest_nap = 0.25;

int tick_rate_of(const LiveGame::Held& game) {
    return game.server.simulation().rules().tuning.tick_rate;
}

/// Sleeps while the server is empty. Any datagram wakes it, so a visitor waits no longer than on a busy server.
void nap(EnetTransport& transport, TickSchedule& schedule, Seconds end) {
    const Seconds now = steady_now();
    if (now < schedule.due()) {
        const Seconds until = std::min(now + longest_nap, end);
        transport.wait(until - now);
        schedule.excuse_until(std::min(steady_now(), until));
    }
}

void log_pace(const LoadShedder& shedder, int tick_rate) {
    const SnapshotPace pace = shedder.pace();
    if (pace == SnapshotPace{}) {
        log_info("the server is keeping up again, and everyone gets every snapshot");
        return;
    }
    log_warning(
        fmt::format("shedding work: ticks take {:.0f}% of the time, so players get {} snapshots a second in "
                    "company, and {} alone",
                    100 * shedder.busy_share(), tick_rate / pace.in_company, tick_rate / pace.alone));
}

}  // namespace

void tick_until_stopped(LiveGame& game, EnetTransport& transport, StatusBoard& board, Seconds duration,
                        const std::atomic<bool>& quit) {
    const Seconds start = steady_now();
    const Seconds end = duration > 0 ? start + duration : std::numeric_limits<Seconds>::infinity();
    TickSchedule schedule(start, tick_rate_of(game.hold()));
    LoadShedder shedder;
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
        const Seconds taken = steady_now() - now;
        held.times.add(taken, schedule.is_late(now));
        if (shedder.note_tick(taken, tick_rate_of(held))) {
            held.server.set_snapshot_pace(shedder.pace());
            log_pace(shedder, tick_rate_of(held));
        }
        schedule.advance(now, tick_rate_of(held));
        board.note_tick(now);
        is_empty = held.server.is_empty();
    }
}

}  // namespace breakwater
