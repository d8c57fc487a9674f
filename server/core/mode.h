#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/core/bot_orders.h"
#include "shared/net/match_status.h"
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

    /// Whether the player's client can send wishes. A bot cannot, and nor can a client that simulates nothing.
    [[nodiscard]] virtual bool can_wish(EntityId player) const { return !is_bot(player); }

    [[nodiscard]] virtual bool has_spectators() const { return false; }

    /// The team that the player was last in, in this match or the one before, or 0.
    [[nodiscard]] virtual std::uint8_t former_team(EntityId /*player*/) const { return 0; }

    /// Queues a command for the next tick.
    virtual void queue(const Command& command) = 0;

    /// A line in everyone's chat.
    virtual void announce(std::string_view text) = 0;

    /// A highlight in words: for the log, and for the chat of clients that do not show highlights.
    virtual void report(std::string_view text) { announce(text); }

    /// The mode's status has news that should be sent at once.
    virtual void hurry_status() {}

    /// The match is over, and a server with a map rotation moves on.
    virtual void finish_match() = 0;
};

/// The rules of winning. Each match has a new one.
class Mode {
public:
    virtual ~Mode() = default;

    [[nodiscard]] virtual std::string_view name() const = 0;

    /// Called before the tick that gives the player a body, so that commands queued here act on that same tick.
    virtual void on_arriving(ModeHost& /*host*/, EntityId /*player*/) {}

    /// Called after the tick that added or removed the player.
    virtual void on_join(ModeHost& host, EntityId player) = 0;
    virtual void on_leave(ModeHost& host, EntityId player) = 0;

    /// After the tick that removed the body of a player who has lost the link. Return true to keep their score:
    /// then on_return() or on_leave() comes later. Otherwise they leave now, and may join again.
    virtual bool on_away(ModeHost& /*host*/, EntityId /*player*/) { return false; }
    virtual void on_return(ModeHost& /*host*/, EntityId /*player*/) {}

    /// Called between ticks, for a player who has a body. The server has already applied a change of name.
    virtual void on_wish(ModeHost& /*host*/, EntityId /*player*/, const Wish& /*wish*/) {}

    /// After each tick, whose events are in the simulation's output.
    virtual void after_tick(ModeHost& host) = 0;

    /// How the match stands, in words, for clients that are sent no status. Asked a few times a second.
    [[nodiscard]] virtual Scoreboard scoreboard() const = 0;

    /// The same as typed data, asked as often. The server adds each seat's name, colour, ping and vote, the
    /// spectators, the poll and the tally.
    [[nodiscard]] virtual MatchStatus status() const { return status_of(scoreboard()); }

    /// A run to race against, or null. Asked on each tick, and sent when the pointer changes.
    [[nodiscard]] virtual std::shared_ptr<const RaceGhost> ghost() const { return nullptr; }

    /// Asked on each tick.
    [[nodiscard]] virtual BotOrders bot_orders() const { return {}; }
};

}  // namespace breakwater
