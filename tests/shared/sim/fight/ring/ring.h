#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "shared/settings/game_setup.h"
#include "shared/sim/controller.h"
#include "shared/sim/simulation.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {

using Names = std::vector<std::string>;

/// The `classic` preset and the bundled moves, changed by each KEY=VALUE.
Rules classic_rules(const std::vector<std::string>& overrides = {});

/// A floor at z = 0 for x < 0, and beside it a deep pool whose surface is at z = -0.5.
MapText quay_and_pool();

/// The real simulation with a few players in it, and no network.
class Ring {
public:
    explicit Ring(const MapText& map = MapText().floor(), Rules rules = classic_rules());
    Ring(std::shared_ptr<const GameMap> map, Rules rules);

    /// Adds a player at a spawn point or at `feet`, and runs the tick that joins them.
    EntityId join();
    EntityId join(Vec3 feet, double yaw = 0);

    /// The player follows this from the next tick. In a script, ';' also ends a line.
    void control(EntityId id, std::shared_ptr<Controller> controller);
    void give(EntityId id, std::string script);

    /// Gives the script, and runs for as long as it lasts.
    void play(EntityId id, const std::string& script);

    void run(Tick ticks);
    void queue(const Command& command) { commands_.push_back(command); }

    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const PlayerState& player(EntityId id) const;
    [[nodiscard]] int health(EntityId id) const { return player(id).fighter.health; }

    /// The running move, or "".
    [[nodiscard]] std::string move(EntityId id) const;

    /// These two cover the whole run so far.
    [[nodiscard]] Names moves_started(EntityId id) const;
    [[nodiscard]] std::vector<Event> events(EventKind kind) const;

    /// Changes each input as a server might, just before its tick.
    std::function<void(EntityId, Input&)> amend_input;
    std::function<void()> after_tick;

    void set_tuning(const Tuning& tuning) { simulation_.set_tuning(tuning); }

private:
    EntityId queue_join();
    void tick();

    std::shared_ptr<const GameMap> map_;
    Simulation simulation_;
    std::map<EntityId, std::shared_ptr<Controller>> controllers_;
    std::vector<Input> inputs_;
    std::vector<Command> commands_;
    std::vector<Entity> entities_;
    std::vector<Event> events_;
};

}  // namespace breakwater::testing
