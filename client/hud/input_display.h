// What the game has read of a player's directions and presses.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "client/hud/canvas.h"
#include "client/prediction/world_view.h"
#include "shared/sim/fight/input_buffer.h"

namespace breakwater::hud {

/// A row of the inputs that could still be part of a motion, and the name of the special that they made.
void draw_recent_inputs(const Canvas& canvas, const WorldView& world, const Entity& player, const Rect& row);

/// A column of inputs with their lengths in frames. It keeps its own copy, as the simulation's buffer empties when
/// the player is idle.
class InputHistory {
public:
    void record(const WorldView& world);
    void draw(const Canvas& canvas, const Rect& panel) const;

private:
    struct TimedInput {
        Tick began = 0;
        BufferedInput input;
    };

    struct BlockChange {
        Tick tick = 0;
        bool is_held = false;
    };

    struct Row {
        BufferedInput input;  ///< Its `pressed` includes the block key while that was held.
        std::string name;
    };

    void record_inputs(const WorldView& world);
    void record_block(const WorldView& world);
    [[nodiscard]] std::vector<TimedInput> inputs_with_block() const;

    std::vector<TimedInput> buffered_;       ///< What the simulation's buffer holds, the oldest first.
    std::deque<TimedInput> earlier_;         ///< What that buffer has dropped, the oldest first.
    std::deque<BlockChange> block_changes_;  ///< The simulation's buffer leaves the block key out.
    Tick recorded_at_ = 0;
    std::vector<Row> rows_;  ///< The newest first.
};

}  // namespace breakwater::hud
