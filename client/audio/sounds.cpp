#include "client/audio/sounds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>

#include "shared/math/random.h"

namespace breakwater {
namespace {

enum class Voice : std::uint8_t {
    tone,
    noise,
    brass,  ///< A tone with all its harmonics, at a steady loudness.
    trill,  ///< A steady tone that warbles, like a whistle with a pea.
    crowd,  ///< Many voices on one vowel, at pitches scattered around the layer's.
};

/// A tone or a band of noise that slides from one pitch to another, swells, and dies away.
struct Layer {
    Sound sound;
    Voice voice;
    float from_hz;
    float to_hz;
    float length;  ///< Seconds.
    float gain;
    float start = 0;
    float attack = 0.003F;
};

constexpr auto sound_layers = std::to_array<Layer>({
    {Sound::step, Voice::noise, 900, 300, 0.08F, 0.22F},
    {Sound::step, Voice::tone, 130, 70, 0.07F, 0.16F},
    {Sound::jump, Voice::noise, 500, 1500, 0.16F, 0.16F, 0, 0.03F},
    {Sound::jump, Voice::tone, 150, 260, 0.11F, 0.16F},
    {Sound::land, Voice::tone, 110, 42, 0.18F, 0.55F},
    {Sound::land, Voice::noise, 700, 150, 0.15F, 0.4F},
    {Sound::splash, Voice::tone, 170, 55, 0.22F, 0.4F},
    {Sound::splash, Voice::noise, 1800, 500, 0.55F, 0.6F, 0, 0.015F},
    {Sound::splash, Voice::noise, 5200, 2600, 1.1F, 0.22F, 0.08F, 0.12F},
    // A bubble rises in pitch as it nears the surface.
    {Sound::splash, Voice::tone, 380, 820, 0.07F, 0.13F, 0.2F},
    {Sound::splash, Voice::tone, 560, 1250, 0.06F, 0.1F, 0.34F},
    {Sound::splash, Voice::tone, 470, 1000, 0.06F, 0.08F, 0.47F},
    {Sound::splash, Voice::tone, 800, 1700, 0.05F, 0.05F, 0.63F},
    {Sound::teleport, Voice::tone, 220, 1760, 0.45F, 0.25F, 0, 0.08F},
    {Sound::teleport, Voice::tone, 331, 2650, 0.45F, 0.15F, 0, 0.08F},
    {Sound::jump_pad, Voice::tone, 90, 520, 0.35F, 0.45F},
    {Sound::jump_pad, Voice::noise, 400, 2500, 0.45F, 0.25F, 0, 0.05F},
    {Sound::rail, Voice::tone, 1170, 1160, 0.35F, 0.16F},
    {Sound::rail, Voice::tone, 1830, 1815, 0.22F, 0.12F},
    {Sound::rail, Voice::noise, 3000, 1500, 0.05F, 0.3F},
    {Sound::crate, Voice::tone, 320, 180, 0.12F, 0.3F},
    {Sound::crate, Voice::noise, 1100, 600, 0.07F, 0.3F},
    {Sound::swing, Voice::noise, 450, 2200, 0.2F, 0.3F, 0, 0.07F},
    {Sound::hit, Voice::tone, 190, 50, 0.2F, 0.75F},
    {Sound::hit, Voice::noise, 2400, 400, 0.11F, 0.7F},
    {Sound::block, Voice::tone, 620, 480, 0.08F, 0.35F},
    {Sound::block, Voice::noise, 3400, 2400, 0.05F, 0.4F},
    // A ship's bell: partials that are no harmonics of each other.
    {Sound::knockout, Voice::tone, 523, 521, 1.3F, 0.3F},
    {Sound::knockout, Voice::tone, 1255, 1250, 0.9F, 0.18F},
    {Sound::knockout, Voice::tone, 2130, 2120, 0.5F, 0.1F},
    {Sound::knockout, Voice::tone, 100, 35, 0.5F, 0.5F},
    {Sound::ring_out, Voice::tone, 1200, 240, 0.8F, 0.25F, 0, 0.05F},
    {Sound::checkpoint, Voice::tone, 784, 784, 0.25F, 0.25F},
    {Sound::checkpoint, Voice::tone, 1175, 1175, 0.45F, 0.25F, 0.09F},
    {Sound::spawn, Voice::tone, 392, 392, 0.3F, 0.12F, 0, 0.02F},
    {Sound::spawn, Voice::tone, 587, 587, 0.4F, 0.12F, 0.08F, 0.02F},
    // A taut ball: a slap, and the air in it ringing.
    {Sound::strike, Voice::noise, 2800, 900, 0.05F, 0.7F},
    {Sound::strike, Voice::tone, 260, 105, 0.16F, 0.8F},
    {Sound::strike, Voice::tone, 640, 590, 0.22F, 0.2F},
    {Sound::strike, Voice::tone, 1030, 960, 0.14F, 0.1F},
    {Sound::bounce, Voice::tone, 190, 120, 0.13F, 0.55F},
    {Sound::bounce, Voice::tone, 620, 590, 0.17F, 0.12F},
    {Sound::bounce, Voice::noise, 1200, 500, 0.03F, 0.3F},
    // A clutch at cloth, and a heave.
    {Sound::grab, Voice::noise, 1500, 700, 0.07F, 0.55F},
    {Sound::grab, Voice::tone, 150, 80, 0.12F, 0.5F},
    {Sound::grab, Voice::noise, 250, 1700, 0.42F, 0.5F, 0.06F, 0.2F},
    {Sound::countdown, Voice::brass, 440, 440, 0.17F, 0.2F},
    {Sound::go, Voice::brass, 880, 880, 0.55F, 0.18F},
    {Sound::go, Voice::brass, 440, 440, 0.55F, 0.12F},
    // A ringside bell, struck twice.
    {Sound::round, Voice::tone, 932, 930, 0.6F, 0.25F, 0.35F},
    {Sound::round, Voice::tone, 2516, 2510, 0.4F, 0.12F, 0.35F},
    {Sound::round, Voice::tone, 932, 930, 1.3F, 0.25F, 0.58F},
    {Sound::round, Voice::tone, 2516, 2510, 0.8F, 0.12F, 0.58F},
    {Sound::fanfare, Voice::brass, 392, 392, 0.15F, 0.17F, 0.3F, 0.015F},
    {Sound::fanfare, Voice::brass, 523, 523, 0.15F, 0.17F, 0.45F, 0.015F},
    {Sound::fanfare, Voice::brass, 659, 659, 0.15F, 0.17F, 0.6F, 0.015F},
    {Sound::fanfare, Voice::brass, 784, 784, 1.1F, 0.15F, 0.75F, 0.02F},
    {Sound::fanfare, Voice::brass, 659, 659, 1.1F, 0.09F, 0.75F, 0.02F},
    {Sound::fanfare, Voice::brass, 262, 262, 1.1F, 0.11F, 0.75F, 0.02F},
    {Sound::whistle, Voice::trill, 2750, 2820, 0.5F, 0.2F, 0, 0.02F},
    {Sound::final_whistle, Voice::trill, 2750, 2820, 0.22F, 0.2F, 0, 0.02F},
    {Sound::final_whistle, Voice::trill, 2750, 2820, 0.22F, 0.2F, 0.33F, 0.02F},
    {Sound::final_whistle, Voice::trill, 2820, 2700, 0.9F, 0.2F, 0.66F, 0.02F},
    {Sound::horn, Voice::brass, 147, 146, 1.5F, 0.17F, 0, 0.05F},
    {Sound::horn, Voice::brass, 185, 184, 1.5F, 0.14F, 0, 0.05F},
    {Sound::horn, Voice::brass, 221, 219, 1.5F, 0.12F, 0, 0.05F},
    // The two formants of an open "ah", breath over them, and a whistler or two.
    {Sound::roar, Voice::crowd, 820, 620, 4.5F, 0.5F, 0, 0.45F},
    {Sound::roar, Voice::noise, 1350, 1050, 4.2F, 0.22F, 0, 0.4F},
    {Sound::roar, Voice::noise, 3000, 2400, 4.5F, 0.07F, 0, 0.9F},
    {Sound::roar, Voice::tone, 1700, 2900, 0.5F, 0.04F, 0.8F, 0.2F},
    {Sound::roar, Voice::tone, 2500, 1800, 0.7F, 0.03F, 1.5F, 0.15F},
    {Sound::murmur, Voice::crowd, 480, 420, 5, 0.05F, 0, 2},
    {Sound::pulse, Voice::tone, 85, 48, 0.14F, 0.6F, 0, 0.012F},
    {Sound::pulse, Voice::tone, 100, 55, 0.12F, 0.4F, 0.2F, 0.012F},
    {Sound::chat, Voice::tone, 988, 988, 0.12F, 0.15F},
    {Sound::sea, Voice::noise, 700, 250, 5.5F, 0.07F, 0, 1.8F},
    {Sound::sea, Voice::noise, 1600, 500, 5, 0.04F, 2.5F, 1.5F},
});

constexpr float samples_per_second = sample_rate;
constexpr float radians_per_cycle = 2 * std::numbers::pi_v<float>;

/// Chamberlin's state variable filter (Musical Applications of Microprocessors, 1980).
class BandFilter {
public:
    /// `step` is the band's centre frequency, in radians per sample.
    float pass(float sample, float step) {
        low_ += step * band_;
        band_ += step * (sample - low_ - band_);
        // A low band holds less of the noise's energy, so boost it to sound as loud.
        return band_ / std::sqrt(step);
    }

private:
    float low_ = 0;
    float band_ = 0;
};

/// The voices of a crowd: many sawtooth waves whose pitches drift apart.
class Throats {
public:
    explicit Throats(Random& random) {
        for (Throat& throat : throats_) {
            throat = {random.unit(), random.between(140, 420) / samples_per_second, random.between(-1, 1) * 1e-8F};
        }
    }

    float next() {
        float sum = 0;
        for (Throat& throat : throats_) {
            throat.step += throat.drift;
            throat.phase += throat.step;
            throat.phase -= throat.phase >= 1 ? 1.0F : 0.0F;
            sum += throat.phase - 0.5F;
        }
        return sum / std::sqrt(static_cast<float>(throats_.size()));
    }

private:
    struct Throat {
        float phase = 0;  ///< This and the next two fields are in cycles.
        float step = 0;
        float drift = 0;
    };

    std::array<Throat, 32> throats_;
};

float envelope(const Layer& layer, float time) {
    if (time < layer.attack) {
        return time / layer.attack;
    }
    const float left = (layer.length - time) / (layer.length - layer.attack);
    const bool holds = layer.voice == Voice::brass || layer.voice == Voice::trill;
    return holds ? std::min(4 * left, 1.0F) : left * left;
}

/// One layer's wave, sample by sample.
class Oscillator {
public:
    Oscillator(Voice voice, Random& random) : voice_(voice), random_(&random) {
        if (voice == Voice::crowd) {
            throats_.emplace(random);
        }
    }

    /// `step` is the pitch, in radians per sample.
    float next(float step, float time) {
        constexpr float rattles_per_second = 34;
        phase_ += step;
        phase_ -= phase_ > radians_per_cycle ? radians_per_cycle : 0;
        switch (voice_) {
            case Voice::tone:
                break;
            case Voice::noise:
                return filter_.pass(random_->between(-1, 1), step);
            case Voice::brass:
                // Modulating a sine's phase by itself adds every harmonic.
                return std::sin(phase_ + 1.1F * std::sin(phase_ + 0.9F * std::sin(phase_)));
            case Voice::trill: {
                const float rattle = std::sin(time * rattles_per_second * radians_per_cycle);
                return std::sin(phase_ + 3 * rattle) * (0.7F + 0.3F * rattle);
            }
            case Voice::crowd:
                return filter_.pass(0.4F * throats_->next() + 0.7F * random_->between(-1, 1), step);
        }
        return std::sin(phase_);
    }

private:
    Voice voice_;
    Random* random_;
    BandFilter filter_;
    std::optional<Throats> throats_;
    float phase_ = 0;
};

void add_layer(const Layer& layer, float pitch, Random& random, std::vector<float>& samples) {
    const auto first = static_cast<std::size_t>(layer.start * samples_per_second);
    const auto count = static_cast<std::size_t>(layer.length * samples_per_second);
    samples.resize(std::max(samples.size(), first + count));
    Oscillator oscillator(layer.voice, random);
    for (std::size_t index = 0; index < count; ++index) {
        const float time = static_cast<float>(index) / samples_per_second;
        const float hertz = layer.from_hz + (layer.to_hz - layer.from_hz) * time / layer.length;
        const float wave = oscillator.next(radians_per_cycle * pitch * hertz / samples_per_second, time);
        samples[first + index] += wave * layer.gain * envelope(layer, time);
    }
}

}  // namespace

std::vector<float> synthesise(Sound sound, int variant) {
    Random random(static_cast<std::uint64_t>(sound), variant);
    const float pitch = variant == 0 ? 1 : random.between(0.88F, 1.12F);
    std::vector<float> samples;
    for (const Layer& layer : sound_layers) {
        if (layer.sound == sound) {
            add_layer(layer, pitch, random, samples);
        }
    }
    // Rounds off the peaks where layers add up, rather than clipping them.
    std::ranges::transform(samples, samples.begin(), [](float sample) { return std::tanh(sample); });
    return samples;
}

}  // namespace breakwater
