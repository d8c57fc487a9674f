// What an event sounds like from where the player is. It needs no audio device.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "client/audio/sounds.h"
#include "shared/sim/events.h"

namespace breakwater {

struct Listener {
    Vec3 position;
    Vec3 right{0, -1, 0};
    EntityId self = no_entity;  ///< This player's sounds have no direction, wherever the camera is.
    bool under_water = false;
};

struct Cue {
    Sound sound = Sound::step;
    float left = 1;  ///< The gain in each ear, from 0 to 1.
    float right = 1;
};

/// Nothing if the event is too far away to hear.
std::optional<Cue> cue_for(const Event& event, const Listener& listener);

/// Dulls the mix while the ears are under water, and eases in and out so that it never clicks.
class Muffler {
public:
    /// `samples` alternate between left and right.
    void process(std::span<std::int16_t> samples, bool under_water);

private:
    std::array<float, 2> first_pole_{};
    std::array<float, 2> second_pole_{};
    float share_ = 0;
};

}  // namespace breakwater
