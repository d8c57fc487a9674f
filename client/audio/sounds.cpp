#include "client/audio/sounds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "shared/math/random.h"

namespace breakwater {
namespace {

enum class Voice : std::uint8_t { tone, noise };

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
    {Sound::chat, Voice::tone, 988, 988, 0.12F, 0.15F},
    {Sound::sea, Voice::noise, 700, 250, 5.5F, 0.07F, 0, 1.8F},
    {Sound::sea, Voice::noise, 1600, 500, 5, 0.04F, 2.5F, 1.5F},
});

constexpr float samples_per_second = sample_rate;
constexpr float radians_per_cycle = 2 * std::numbers::pi_v<float>;

/// Chamberlin's state variable filter (Musical Applications of Microprocessors, 1980).
class BandFilter {
public:
    /// `step` is the band's centre, in radians a sample.
    float pass(float sample, float step) {
        low_ += step * band_;
        band_ += step * (sample - low_ - band_);
        // A low band holds less of the noise, so it is raised to sound as loud.
        return band_ / std::sqrt(step);
    }

private:
    float low_ = 0;
    float band_ = 0;
};

float envelope(const Layer& layer, float time) {
    if (time < layer.attack) {
        return time / layer.attack;
    }
    const float left = (layer.length - time) / (layer.length - layer.attack);
    return left * left;
}

void add_layer(const Layer& layer, float pitch, Random& random, std::vector<float>& samples) {
    const auto first = static_cast<std::size_t>(layer.start * samples_per_second);
    const auto count = static_cast<std::size_t>(layer.length * samples_per_second);
    samples.resize(std::max(samples.size(), first + count));
    BandFilter filter;
    float phase = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const float time = static_cast<float>(index) / samples_per_second;
        const float hertz = layer.from_hz + (layer.to_hz - layer.from_hz) * time / layer.length;
        const float step = radians_per_cycle * pitch * hertz / samples_per_second;
        phase += step;
        const float wave = layer.voice == Voice::tone ? std::sin(phase) : filter.pass(random.between(-1, 1), step);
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
