#pragma once

#include <memory>
#include <vector>

#include "client/prediction/world_view.h"
#include "shared/sim/controller.h"
#include "shared/sim/simulation.h"

namespace breakwater {

/// The game behind the menu: a few bots who swim about the harbour, simulated here with no network.
class Backdrop {
public:
    /// Throws InputError if the bundled map or rules are missing.
    explicit Backdrop(Seconds now);

    /// Runs the ticks that are due, fills `world`, and appends the ticks' events.
    void view(Seconds now, WorldView& world, std::vector<Event>& events);

private:
    void tick();

    std::shared_ptr<const GameMap> map_;
    std::shared_ptr<const Rules> rules_;
    Simulation simulation_;
    std::shared_ptr<const Water> water_;
    std::vector<std::unique_ptr<Controller>> bots_;
    std::vector<Input> inputs_;
    std::vector<Entity> entities_;
    Seconds ticked_at_;
};

}  // namespace breakwater
