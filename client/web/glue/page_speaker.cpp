#include "client/web/glue/page_speaker.h"

#include <emscripten.h>

#include <algorithm>

#include "client/audio/sounds.h"

namespace breakwater::web {

void PageSpeaker::add_clip(std::span<const float> samples) {
    clip_lengths_.push_back(static_cast<Seconds>(samples.size()) / sample_rate);
    speaker_.call<void>("addClip", copy_of(samples), sample_rate);
}

std::optional<int> PageSpeaker::play(int clip, float left, float right) {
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

void PageSpeaker::loop(int clip) {
    speaker_.call<void>("loop", clip);
}

void PageSpeaker::stop(int voice) {
    speaker_.call<void>("stop", voice);
}

void PageSpeaker::set_gain(float gain) {
    if (gain != gain_) {
        gain_ = gain;
        speaker_.call<void>("setGain", gain);
    }
}

void PageSpeaker::set_under_water(bool under_water) {
    if (under_water != under_water_) {
        under_water_ = under_water;
        speaker_.call<void>("setUnderWater", under_water);
    }
}

}  // namespace breakwater::web
