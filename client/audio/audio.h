#pragma once

#include <array>
#include <memory>
#include <vector>

#include "client/audio/hearing.h"
#include "client/audio/speaker.h"

namespace breakwater {

/// The sounds that are due.
struct Soundtrack {
    Listener listener;
    std::vector<Event> events;
    std::vector<Event> withdrawn;  ///< Predicted events that turned out not to happen. Their sounds are stopped.
    std::vector<Cue> cues;         ///< Sounds with no position.
};

/// Plays the game's sounds through a shell's speaker.
class Audio {
public:
    /// Synthesises every sound. With a null speaker, this and all other calls do nothing.
    explicit Audio(std::unique_ptr<Speaker> speaker);

    /// `volume` is from 0 to 1. It is 0 until this is called.
    void set_volume(float volume);

    void play(const Soundtrack& soundtrack);

private:
    void start(const Cue& cue, const Event& cause);
    void withdraw(const Event& event);

    std::unique_ptr<Speaker> speaker_;
    std::array<int, sound_count> first_clips_{};  ///< The clip of each sound's first variant.
    std::array<Event, voice_count> causes_{};     ///< The event behind each voice's latest sound.
    unsigned played_ = 0;
};

}  // namespace breakwater
