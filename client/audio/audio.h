#pragma once

#include <array>
#include <memory>
#include <span>

#include "client/audio/hearing.h"
#include "client/audio/speaker.h"

namespace breakwater {

/// Plays the game's sounds through a shell's speaker.
class Audio {
public:
    /// Synthesises every sound. With a null speaker it does nothing, now or later.
    explicit Audio(std::unique_ptr<Speaker> speaker);

    /// From 0 to 1. It starts silent.
    void set_volume(float volume);

    void hear(std::span<const Event> events, const Listener& listener);
    void play(const Cue& cue);

    /// Cuts short the sounds of events that were heard, and then turned out not to have happened.
    void withdraw(std::span<const Event> events);

private:
    void play(const Cue& cue, const Event& cause);

    std::unique_ptr<Speaker> speaker_;
    std::array<int, sound_count> first_clips_{};  ///< Each sound's variants follow its first.
    std::array<Event, voice_count> causes_{};     ///< Of each voice's latest sound.
    unsigned played_ = 0;
};

}  // namespace breakwater
