#pragma once

#include <vector>

#include "client/audio/hearing.h"

namespace breakwater {

class Audio;

/// What there is to hear, since the last one was taken.
struct Soundtrack {
    Listener listener;
    std::vector<Event> events;
    std::vector<Event> withdrawn;  ///< They were heard, and have turned out not to have happened.
    std::vector<Cue> cues;         ///< Sounds that have no place.

    void play_on(Audio& audio) const;
};

}  // namespace breakwater
