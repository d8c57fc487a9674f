#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <array>
#include <memory>
#include <vector>

#include "client/input/control.h"
#include "client/input/stick.h"

namespace breakwater {

/// The gamepads that are plugged in. Each keeps its slot until it goes, and the next to come takes the first gap.
class Gamepads {
public:
    struct Sticks {
        float right = 0;  ///< Each is from -1 to 1.
        float forward = 0;
        float look_right = 0;
        float look_up = 0;
    };

    void handle(const SDL_Event& event);

    [[nodiscard]] int slot_count() const { return static_cast<int>(slots_.size()); }

    /// The slot of SDL's instance id, or slot_count() if it has none.
    [[nodiscard]] int slot_of(int device) const;

    /// At rest for a gap.
    [[nodiscard]] Sticks sticks(int slot) const { return slots_[slot].sticks; }

private:
    struct Closer {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };

    struct Slot {
        std::unique_ptr<SDL_GameController, Closer> pad;
        int device = no_device;
        std::array<StickAxis, 2> move_axes;
        Sticks sticks;
    };

    void open(int device_index);
    static void tilt(Slot& slot, int axis, float value);

    std::vector<Slot> slots_;
};

}  // namespace breakwater
