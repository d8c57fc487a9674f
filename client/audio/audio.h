#pragma once

#include <memory>
#include <span>

#include "client/audio/hearing.h"

namespace breakwater {

/// Plays the game's sounds. With no device it warns once, and then does nothing.
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// From 0 to 1.
    void set_volume(float volume);

    void hear(std::span<const Event> events, const Listener& listener);
    void play(const Cue& cue);

    /// Cuts short the sounds of events that were heard, and then turned out not to have happened.
    void withdraw(std::span<const Event> events);

private:
    class Device;
    std::unique_ptr<Device> device_;
};

}  // namespace breakwater
