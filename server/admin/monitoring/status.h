#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "server/admin/running/live_game.h"

namespace breakwater {

/// A copy of what outsiders may ask about, so that answering them never reads the game.
struct Status {
    Seconds taken_at = 0;
    std::string name;
    std::string map;
    std::string mode;
    int max_players = 0;
    bool password = false;
    std::vector<PlayerReport> players;  ///< Without the bots.
    std::vector<PlayerReport> bots;
    std::vector<PlayerReport> spectators;
    std::vector<PlayerReport> held_seats;
    Tuning tuning;
    ServerCounters counters;
    Traffic traffic;
    TickTotals ticks;
};

Status status_of(const LiveGame::Held& game, Seconds now);

/// The latest status, and when the game last ticked. Any thread may use it.
class StatusBoard {
public:
    void publish(Status status);
    [[nodiscard]] std::shared_ptr<const Status> latest() const;

    void note_tick(Seconds now) { last_tick_.store(now, std::memory_order_relaxed); }

    /// Whether the game has ticked in the last 2 s.
    [[nodiscard]] bool is_healthy(Seconds now) const;

private:
    mutable std::mutex mutex_;
    std::shared_ptr<const Status> status_ = std::make_shared<Status>();
    std::atomic<Seconds> last_tick_ = 0;
};

}  // namespace breakwater
