#include "server/admin/monitoring/status.h"

namespace breakwater {

Status status_of(const LiveGame::Held& game, Seconds now) {
    const Server& server = game.server;
    Status status{.taken_at = now,
                  .name = server.options().name,
                  .map = server.map().name,
                  .mode = std::string(server.mode().name()),
                  .max_players = server.options().max_players,
                  .password = !server.options().password.empty(),
                  .bots = server.bots(),
                  .held_seats = server.held_seats(),
                  .tuning = server.latest_tuning(),
                  .counters = server.counters(),
                  .traffic = game.transport.traffic(),
                  .ticks = game.times.totals()};
    for (PlayerReport& client : server.players()) {
        (client.id == no_entity ? status.spectators : status.players).push_back(std::move(client));
    }
    return status;
}

void StatusBoard::publish(Status status) {
    std::shared_ptr<const Status> fresh = std::make_shared<Status>(std::move(status));
    const std::scoped_lock lock(mutex_);
    status_.swap(fresh);
}

std::shared_ptr<const Status> StatusBoard::latest() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

bool StatusBoard::is_healthy(Seconds now) const {
    constexpr Seconds longest_healthy_pause = 2;
    return now - last_tick_.load(std::memory_order_relaxed) < longest_healthy_pause;
}

}  // namespace breakwater
