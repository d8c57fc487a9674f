#pragma once

#include <array>
#include <vector>

#include "client/audio/speaker.h"
#include "client/web/glue/values.h"
#include "shared/math/time.h"

namespace breakwater::web {

/// Only a page's own thread can play sound, so this passes each call on to page/speaker.ts. That cannot answer in
/// time, so which voices are busy is reckoned here.
class PageSpeaker final : public Speaker {
public:
    explicit PageSpeaker(Value speaker) : speaker_(std::move(speaker)) {}

    void add_clip(std::span<const float> samples) override;
    std::optional<int> play(int clip, float left, float right) override;
    void loop(int clip) override;
    void stop(int voice) override;
    void set_gain(float gain) override;
    void set_under_water(bool under_water) override;

private:
    Value speaker_;
    std::vector<Seconds> clip_lengths_;
    std::array<Seconds, voice_count> busy_until_{};
    float gain_ = 0;
    bool under_water_ = false;
};

}  // namespace breakwater::web
