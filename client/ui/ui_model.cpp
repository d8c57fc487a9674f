#include "client/ui/ui_model.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace breakwater {

std::string Occupant::console_name() const {
    std::ostringstream quoted;
    quoted << std::quoted(name, '"', '"');
    return id != no_entity ? "#" + std::to_string(id) : quoted.str();
}

std::vector<Occupant> UiModel::guests() const {
    std::vector<Occupant> seats;
    if (stage != Stage::playing) {
        return seats;
    }
    // Use the roster, which has every player. A large server's match status lists only the leaders.
    for (const RosterEntry& player : roster) {
        const SeatStatus* seat = match->player(player.id);
        const bool is_here = std::ranges::count(worlds, player.id, &WorldView::self) != 0;
        if (!is_here && (seat == nullptr || !seat->is_bot)) {
            seats.push_back({player.id, player.name});
        }
    }
    for (const SeatStatus& spectator : match->spectators) {
        if (spectator.name != own_name) {
            seats.push_back({no_entity, spectator.name});
        }
    }
    return seats;
}

}  // namespace breakwater
