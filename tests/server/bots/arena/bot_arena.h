#pragma once

#include <functional>
#include <map>

#include "server/bots/crew.h"
#include "server/modes/modes.h"
#include "shared/link/memory_network.h"

namespace breakwater::testing {

/// A bundled map under a mode, with the rules that a server would choose. Each override is KEY=VALUE.
MatchSetup bundled_match(const std::string& map, const std::string& mode, const ModeOptions& options = {},
                         const std::vector<std::string>& overrides = {});

/// A real server and its bots, with no client, so that minutes of play cost little.
class BotArena {
public:
    BotArena(MatchSetup match, BotOptions bots, std::uint64_t seed = 1);

    /// Seats a player that is not the crew's. With no brain it stands still.
    EntityId add_guest(const std::string& name, std::unique_ptr<Brain> brain = nullptr);

    /// Runs until `done` holds after a tick, and returns true, or for `limit` and returns false.
    bool run_until(const std::function<bool()>& done, Seconds limit);
    void run_for(Seconds seconds, const std::function<void()>& after_tick = {});

    [[nodiscard]] Server& server() { return server_; }
    [[nodiscard]] Crew& crew() { return crew_; }
    [[nodiscard]] const State& state() const { return server_.simulation().state(); }
    [[nodiscard]] const PlayerState& player(EntityId id) const;

    /// All so far, but for footsteps.
    [[nodiscard]] const std::vector<Event>& events(EventKind kind) { return events_[kind]; }

    /// How often anyone has started the move with this name.
    [[nodiscard]] int uses_of(std::string_view move);

private:
    MemoryNetwork network_;
    Server server_;
    Crew crew_;
    std::vector<Entity> outlook_;
    std::vector<Pilot> guests_;
    std::map<EventKind, std::vector<Event>> events_;
    Seconds now_ = 0;
};

}  // namespace breakwater::testing
