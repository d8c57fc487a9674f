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
    /// Synthesises every sound. With a null speaker, this and all other calls do nothing.
    explicit Audio(std::unique_ptr<Speaker> speaker);

    /// `volume` is from 0 to 1. It is 0 until this is called.
    void set_volume(float volume);

    void hear(std::span<const Event> events, const Listener& listener);
    void play(const Cue& cue);

    /// Stops the sounds of predicted events that turned out not to happen.
    void withdraw(std::span<const Event> events);

private:
    void play(const Cue& cue, const Event& cause);

    std::unique_ptr<Speaker> speaker_;
    std::array<int, sound_count> first_clips_{};  ///< The clip of each sound's first variant.
    std::array<Event, voice_count> causes_{};     ///< The event behind each voice's latest sound.
    unsigned played_ = 0;
};

}  // namespace breakwater
