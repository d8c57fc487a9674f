#pragma once

#include <optional>
#include <span>

namespace breakwater {

/// The most sounds that play at once.
constexpr int voice_count = 32;

/// All that a shell must do for sound: hold clips, and mix those that play.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Keeps a copy of one channel of samples, from -1 to 1, at `sample_rate`. Clips are numbered from 0 as they
    /// are added, and all are added before any plays.
    virtual void add_clip(std::span<const float> samples) = 0;

    /// Starts a clip with a gain from 0 to 1 in each ear. Returns the voice, below `voice_count`, or nothing if all
    /// are busy.
    virtual std::optional<int> play(int clip, float left, float right) = 0;

    /// Repeats a clip for ever.
    virtual void loop(int clip) = 0;

    /// Silences a voice just slowly enough not to click.
    virtual void stop(int voice) = 0;

    /// Scales the amplitude of everything, from 0 to 1.
    virtual void set_gain(float gain) = 0;

    /// While true, the mix is low-pass filtered, as heard under water.
    virtual void set_under_water(bool under_water) = 0;
};

}  // namespace breakwater
