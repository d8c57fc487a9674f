#pragma once

#include <vector>

#include "client/audio/hearing.h"

namespace breakwater {

class Audio;

/// The sounds that are due since the last soundtrack was taken.
struct Soundtrack {
    Listener listener;
    std::vector<Event> events;
    std::vector<Event> withdrawn;  ///< Predicted events that were played, and turned out not to happen.
    std::vector<Cue> cues;         ///< Sounds with no position.

    void play_on(Audio& audio) const;
};

}  // namespace breakwater
