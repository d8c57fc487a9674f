#include "client/game/soundtrack.h"

#include "client/audio/audio.h"

namespace breakwater {

void Soundtrack::play_on(Audio& audio) const {
    audio.hear(events, listener);
    audio.withdraw(withdrawn);
    for (const Cue& cue : cues) {
        audio.play(cue);
    }
}

}  // namespace breakwater
