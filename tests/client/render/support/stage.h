#pragma once

#include "client/render/frame.h"
#include "shared/sim/simulation.h"

namespace breakwater::testing {

/// A simulation, shown as a client would show it to player 0.
class Stage {
public:
    explicit Stage(std::shared_ptr<const GameMap> map, const RuleChoices& rules = {});

    /// Joins a player on the next tick, and returns their id.
    EntityId add_player(Vec3 feet, double yaw = 0);

    /// Joins a player at the first spawn, and the rest in ranks of eight toward +X.
    void add_crowd(int count);

    /// Runs on the next tick.
    void command(const Command& command) { commands_.push_back(command); }

    /// What a player holds from now on.
    Controls& controls(EntityId player) { return controls_.at(player); }

    /// Runs the ticks that fall in the next `dt`, and returns a frame between the last two. It lasts until the next
    /// call.
    Frame advance(Seconds dt);

    [[nodiscard]] WorldView& world() { return world_; }

private:
    void tick();

    WorldView world_;
    Simulation simulation_;
    std::vector<Controls> controls_;
    std::vector<Input> inputs_;
    std::vector<Command> commands_;
    std::vector<Event> events_;
    PlayerState previous_;
    Seconds time_ = 0;
};

}  // namespace breakwater::testing
