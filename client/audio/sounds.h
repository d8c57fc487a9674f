// Every sound is made at start-up from a few tones and bands of noise.
#pragma once

#include <cstdint>
#include <vector>

namespace breakwater {

constexpr int sample_rate = 44100;

enum class Sound : std::uint8_t {
    step,
    jump,
    land,
    splash,
    teleport,
    jump_pad,
    rail,
    crate,
    swing,
    hit,
    block,
    knockout,
    ring_out,
    spawn,
    strike,
    bounce,
    grab,
    // The sounds from here on have one variant, as they are long or must keep their pitch.
    chat,
    checkpoint,
    countdown,
    go,
    round,
    fanfare,
    whistle,
    final_whistle,
    horn,
    roar,
    murmur,
    pulse,  ///< One heartbeat, at low health.
    sea,    ///< Starts and ends in silence, so it loops.
};
constexpr int sound_count = static_cast<int>(Sound::sea) + 1;

constexpr int variants_of(Sound sound) {
    return sound < Sound::chat ? 3 : 1;
}

/// One channel of samples from -1 to 1. Each variant has its own noise and a slightly different pitch.
std::vector<float> synthesise(Sound sound, int variant);

}  // namespace breakwater
