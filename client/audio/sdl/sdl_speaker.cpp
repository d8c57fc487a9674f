#include "client/audio/sdl/sdl_speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <atomic>
#include <cmath>
#include <deque>
#include <string>
#include <vector>

#include "client/audio/hearing.h"
#include "shared/os/log.h"

namespace breakwater {
namespace {

constexpr int mixer_buffer_samples = 512;  // 12 ms.

class SdlSpeaker final : public Speaker {
public:
    SdlSpeaker() {
        Mix_AllocateChannels(voice_count);
        Mix_Volume(-1, volume_);
        Mix_SetPostMix(&SdlSpeaker::muffle, this);
    }

    ~SdlSpeaker() override {
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    void add_clip(std::span<const float> samples) override {
        LoadedSound& clip = clips_.emplace_back();
        clip.stereo.reserve(2 * samples.size());
        for (const float sample : samples) {
            clip.stereo.insert(clip.stereo.end(), 2, static_cast<std::int16_t>(sample * SDL_MAX_SINT16));
        }
        clip.chunk.abuf = reinterpret_cast<Uint8*>(clip.stereo.data());
        clip.chunk.alen = static_cast<Uint32>(std::span(clip.stereo).size_bytes());
        clip.chunk.volume = MIX_MAX_VOLUME;
    }

    std::optional<int> play(int clip, float left, float right) override {
        const int channel = Mix_GroupAvailable(-1);
        if (channel < 0) {
            return std::nullopt;
        }
        Mix_SetPanning(channel, static_cast<Uint8>(left * 255), static_cast<Uint8>(right * 255));
        Mix_PlayChannel(channel, &clips_.at(clip).chunk, 0);
        return channel;
    }

    void loop(int clip) override { Mix_PlayChannel(-1, &clips_.at(clip).chunk, -1); }

    void stop(int voice) override {
        constexpr int fading_ms = 15;
        Mix_FadeOutChannel(voice, fading_ms);
    }

    void set_gain(float gain) override {
        if (const auto volume = static_cast<int>(std::ceil(gain * MIX_MAX_VOLUME)); volume != volume_) {
            volume_ = volume;
            Mix_Volume(-1, volume);
        }
    }

    void set_under_water(bool under_water) override { under_water_ = under_water; }

private:
    struct LoadedSound {
        std::vector<std::int16_t> stereo;
        Mix_Chunk chunk{};
    };

    /// Runs on SDL's audio thread.
    static void muffle(void* speaker, Uint8* bytes, int size) {
        auto& self = *static_cast<SdlSpeaker*>(speaker);
        auto* samples = reinterpret_cast<std::int16_t*>(bytes);
        self.muffler_.process({samples, size / sizeof(std::int16_t)}, self.under_water_);
    }

    std::deque<LoadedSound> clips_;
    Muffler muffler_;
    std::atomic<bool> under_water_ = false;
    int volume_ = 0;
};

}  // namespace

std::unique_ptr<Speaker> open_sdl_speaker() {
    const bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (started && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, mixer_buffer_samples, nullptr, 0) == 0) {
        return std::make_unique<SdlSpeaker>();
    }
    log_warning(std::string("no audio device, so the game is silent: ") + SDL_GetError());
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return nullptr;
}

}  // namespace breakwater
