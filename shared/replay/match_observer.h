#pragma once

#include <span>
#include <string_view>

#include "shared/net/roster.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"

namespace breakwater {

struct MatchStatus;

/// Sees a match as it is played, as a recorder does. Calls come inside the tick, and must not block.
class MatchObserver {
public:
    virtual ~MatchObserver() = default;

    /// Before a match's first tick.
    virtual void on_match(const GameMap& map, const Simulation& simulation, std::string_view mode) = 0;

    /// After each tick, with what went into it. `inputs` is indexed by player id.
    virtual void on_tick(const Simulation& simulation, std::span<const Input> inputs,
                         std::span<const Command> commands) = 0;

    /// Before the first tick that uses new settings.
    virtual void on_tuning(const Tuning& tuning) = 0;

    /// Before the tick that adds the player.
    virtual void on_player(const RosterEntry& player) = 0;

    virtual void on_chat(const ChatLine& line) = 0;

    /// How the match stands, as a spectator is told it. It comes after on_match(), and then whenever it changes,
    /// and holds from the next tick.
    virtual void on_status(const MatchStatus& /*status*/) {}
};

}  // namespace breakwater
