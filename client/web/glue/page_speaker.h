#pragma once

#include <emscripten.h>

#include <algorithm>
#include <array>
#include <vector>

#include "client/audio/sounds.h"
#include "client/audio/speaker.h"
#include "client/web/glue/values.h"
#include "shared/math/time.h"

namespace breakwater::web {

/// Only a page's own thread can play sound, so this passes each call on to page/speaker.ts. That cannot answer in
/// time, so which voices are busy is reckoned here.
class PageSpeaker final : public Speaker {
public:
    explicit PageSpeaker(Value speaker) : speaker_(std::move(speaker)) {}

    void add_clip(std::span<const float> samples) override {
        clip_lengths_.push_back(static_cast<Seconds>(samples.size()) / sample_rate);
        speaker_.call<void>("addClip", copy_of(samples), sample_rate);
    }

    std::optional<int> play(int clip, float left, float right) override {
        const Seconds now = emscripten_get_now() / 1000;
        const auto idlest = std::ranges::min_element(busy_until_);
        if (*idlest > now) {
            return std::nullopt;
        }
        *idlest = now + clip_lengths_.at(clip);
        const auto voice = static_cast<int>(idlest - busy_until_.begin());
        speaker_.call<void>("play", voice, clip, left, right);
        return voice;
    }

    void loop(int clip) override { speaker_.call<void>("loop", clip); }
    void stop(int voice) override { speaker_.call<void>("stop", voice); }

    void set_gain(float gain) override {
        if (gain != gain_) {
            gain_ = gain;
            speaker_.call<void>("setGain", gain);
        }
    }

    void set_under_water(bool under_water) override {
        if (under_water != under_water_) {
            under_water_ = under_water;
            speaker_.call<void>("setUnderWater", under_water);
        }
    }

private:
    Value speaker_;
    std::vector<Seconds> clip_lengths_;
    std::array<Seconds, voice_count> busy_until_{};
    float gain_ = 0;
    bool under_water_ = false;
};

}  // namespace breakwater::web
