// What the game has read of a player's directions and presses.
#pragma once

#include <deque>
#include <vector>

#include "client/hud/canvas.h"
#include "client/prediction/world_view.h"
#include "shared/sim/fight/input_buffer.h"

namespace breakwater::hud {

/// A row of the inputs that could still be part of a motion, and the name of the special that they made.
void draw_recent_inputs(const Canvas& canvas, const WorldView& world, const Entity& player, const Rect& row);

/// A column of inputs with their lengths in frames. It outlasts the simulation's buffer, which a pause empties.
class InputHistory {
public:
    void record(const WorldView& world);
    void draw(const Canvas& canvas, const Rect& panel) const;

private:
    std::vector<BufferedInput> buffered_;  ///< The oldest first.
    std::deque<BufferedInput> earlier_;    ///< The newest first.
    Tick newest_began_ = 0;                ///< Of the newest in `buffered_`, when it last had any.
};

}  // namespace breakwater::hud
