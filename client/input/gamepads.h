#pragma once

#include <vector>

#include "client/input/input_event.h"

namespace breakwater {

/// The gamepads that are plugged in. Each keeps its slot until it is unplugged, and a new one takes the first free
/// slot.
class Gamepads {
public:
    struct Sticks {
        float right = 0;  ///< Each axis is from -1 to 1.
        float forward = 0;
        float look_right = 0;
        float look_up = 0;
    };

    void handle(const InputEvent& event);

    [[nodiscard]] int slot_count() const { return static_cast<int>(slots_.size()); }

    /// The slot of a device, or slot_count() if it has none.
    [[nodiscard]] int slot_of(int device) const;

    /// An empty slot's sticks are at rest.
    [[nodiscard]] Sticks sticks(int slot) const { return slots_[slot].sticks; }

    /// Whether the device's Back button is held, which turns any other button into a chord.
    [[nodiscard]] bool holds_back(int device) const;

private:
    struct Slot {
        int device = no_device;
        Sticks sticks;
        bool holds_back = false;
    };

    void plug(const PadPlugged& plugged);
    static void tilt(Sticks& sticks, PadAxis axis, float value);

    std::vector<Slot> slots_;
};

}  // namespace breakwater
