#include "client/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <array>
#include <atomic>
#include <string>
#include <vector>

#include "shared/os/log.h"

namespace breakwater {
namespace {

constexpr int mixer_channels = 32;
constexpr int mixer_buffer_samples = 512;  // 12 ms.
constexpr int sound_variants = 3;

}  // namespace

/// An open mixer, with its sounds.
class Audio::Device {
public:
    Device() {
        for (int sound = 0; sound < sound_count; ++sound) {
            const int variants = static_cast<Sound>(sound) == Sound::sea ? 1 : sound_variants;
            for (int variant = 0; variant < variants; ++variant) {
                clips_[sound].emplace_back(synthesise(static_cast<Sound>(sound), variant));
            }
        }
        Mix_AllocateChannels(mixer_channels);
        Mix_Volume(-1, volume_);
        Mix_SetPostMix(&Device::muffle, this);
        Mix_PlayChannel(-1, clips_[static_cast<int>(Sound::sea)][0].chunk(), -1);
    }

    ~Device() {
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    void set_volume(int volume) {
        if (volume != volume_) {
            volume_ = volume;
            Mix_Volume(-1, volume);
        }
    }

    void set_under_water(bool under_water) { under_water_ = under_water; }

    void play(const Cue& cue, const Event& cause = {}) {
        const int channel = Mix_GroupAvailable(-1);
        if (channel < 0) {
            return;
        }
        std::vector<Clip>& variants = clips_[static_cast<int>(cue.sound)];
        causes_[channel] = cause;
        Mix_SetPanning(channel, static_cast<Uint8>(cue.left * 255), static_cast<Uint8>(cue.right * 255));
        Mix_PlayChannel(channel, variants[played_++ % variants.size()].chunk(), 0);
    }

    void withdraw(const Event& event) {
        constexpr int fading_ms = 15;  // Just long enough not to click.
        for (int channel = 0; channel < mixer_channels; ++channel) {
            const Event& cause = causes_[channel];
            if (cause.kind == event.kind && cause.owner == event.owner && cause.other == event.other &&
                cause.position == event.position) {
                Mix_FadeOutChannel(channel, fading_ms);
            }
        }
    }

private:
    class Clip {
    public:
        explicit Clip(const std::vector<float>& mono) {
            samples_.reserve(2 * mono.size());
            for (const float sample : mono) {
                samples_.insert(samples_.end(), 2, static_cast<std::int16_t>(sample * SDL_MAX_SINT16));
            }
            chunk_.abuf = reinterpret_cast<Uint8*>(samples_.data());
            chunk_.alen = static_cast<Uint32>(std::span(samples_).size_bytes());
            chunk_.volume = MIX_MAX_VOLUME;
        }

        Mix_Chunk* chunk() { return &chunk_; }

    private:
        std::vector<std::int16_t> samples_;
        Mix_Chunk chunk_{};
    };

    /// Runs on SDL's audio thread.
    static void muffle(void* device, Uint8* bytes, int size) {
        auto& self = *static_cast<Device*>(device);
        auto* samples = reinterpret_cast<std::int16_t*>(bytes);
        self.muffler_.process({samples, size / sizeof(std::int16_t)}, self.under_water_);
    }

    std::array<std::vector<Clip>, sound_count> clips_;
    std::array<Event, mixer_channels> causes_{};  ///< Of each channel's latest sound.
    Muffler muffler_;
    std::atomic<bool> under_water_ = false;
    std::size_t played_ = 0;
    int volume_ = 0;
};

Audio::Audio() {
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (started && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, mixer_buffer_samples, nullptr, 0) == 0) {
        device_ = std::make_unique<Device>();
        return;
    }
    log_warning(std::string("no audio device, so the game is silent: ") + SDL_GetError());
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

Audio::~Audio() = default;

void Audio::set_volume(float volume) {
    if (device_) {
        // Loudness is heard roughly as the root of the amplitude.
        device_->set_volume(static_cast<int>(std::ceil(volume * volume * MIX_MAX_VOLUME)));
    }
}

void Audio::hear(std::span<const Event> events, const Listener& listener) {
    if (!device_) {
        return;
    }
    device_->set_under_water(listener.under_water);
    for (const Event& event : events) {
        if (const std::optional<Cue> cue = cue_for(event, listener)) {
            device_->play(*cue, event);
        }
    }
}

void Audio::withdraw(std::span<const Event> events) {
    for (const Event& event : device_ ? events : std::span<const Event>()) {
        device_->withdraw(event);
    }
}

void Audio::play(const Cue& cue) {
    if (device_) {
        device_->play(cue);
    }
}

}  // namespace breakwater
