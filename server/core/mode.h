#pragma once

#include <string>
#include <string_view>

#include "server/core/bot_orders.h"
#include "shared/net/roster.h"
#include "shared/sim/simulation.h"

namespace breakwater {

/// What a mode may see and do. It changes the game only by commands, so replays need not know it.
class ModeHost {
public:
    virtual ~ModeHost() = default;

    [[nodiscard]] virtual const Simulation& simulation() const = 0;
    [[nodiscard]] virtual std::string player_name(EntityId player) const = 0;

    /// The fingerprint of the player's key, which unlike a name is theirs alone. Empty for a plain client.
    [[nodiscard]] virtual std::string player_key(EntityId /*player*/) const { return {}; }

    /// Whether the server itself plays this player.
    [[nodiscard]] virtual bool is_bot(EntityId /*player*/) const { return false; }

    /// For the next tick.
    virtual void queue(const Command& command) = 0;

    /// A line in everyone's chat.
    virtual void announce(std::string_view text) = 0;

    /// The match is over, and a server with a map rotation moves on.
    virtual void finish_match() = 0;
};

/// The rules of winning. Each match has a new one.
class Mode {
public:
    virtual ~Mode() = default;

    [[nodiscard]] virtual std::string_view name() const = 0;

    /// After the tick that added or removed the player.
    virtual void on_join(ModeHost& host, EntityId player) = 0;
    virtual void on_leave(ModeHost& host, EntityId player) = 0;

    /// After the tick that removed the body of a player who has lost the link. Return true to keep their score:
    /// then on_return() or on_leave() comes later. Otherwise they leave now, and may join again.
    virtual bool on_away(ModeHost& /*host*/, EntityId /*player*/) { return false; }
    virtual void on_return(ModeHost& /*host*/, EntityId /*player*/) {}

    /// After each tick, whose events are in the simulation's output.
    virtual void after_tick(ModeHost& host) = 0;

    /// Asked a few times a second, and sent when it changes.
    [[nodiscard]] virtual Scoreboard scoreboard() const = 0;

    /// Asked on each tick.
    [[nodiscard]] virtual BotOrders bot_orders() const { return {}; }
};

}  // namespace breakwater
