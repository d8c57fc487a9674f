#include "client/audio/audio.h"

#include <utility>

namespace breakwater {

Audio::Audio(std::unique_ptr<Speaker> speaker) : speaker_(std::move(speaker)) {
    if (!speaker_) {
        return;
    }
    int clips = 0;
    for (int number = 0; number < sound_count; ++number) {
        const auto sound = static_cast<Sound>(number);
        first_clips_.at(number) = clips;
        for (int variant = 0; variant < variants_of(sound); ++variant, ++clips) {
            speaker_->add_clip(synthesise(sound, variant));
        }
    }
    speaker_->set_gain(0);
    speaker_->loop(first_clips_.at(static_cast<int>(Sound::sea)));
}

void Audio::set_volume(float volume) {
    if (speaker_) {
        // Perceived loudness is roughly the square root of the amplitude.
        speaker_->set_gain(volume * volume);
    }
}

void Audio::play(const Soundtrack& soundtrack) {
    if (!speaker_) {
        return;
    }
    speaker_->set_under_water(soundtrack.listener.under_water);
    for (const Event& event : soundtrack.events) {
        if (const std::optional<Cue> cue = cue_for(event, soundtrack.listener)) {
            start(*cue, event);
        }
    }
    for (const Event& event : soundtrack.withdrawn) {
        withdraw(event);
    }
    for (const Cue& cue : soundtrack.cues) {
        start(cue, {});
    }
}

void Audio::withdraw(const Event& event) {
    for (int voice = 0; voice < voice_count; ++voice) {
        const Event& cause = causes_.at(voice);
        if (cause.kind == event.kind && cause.owner == event.owner && cause.other == event.other &&
            cause.position == event.position) {
            speaker_->stop(voice);
        }
    }
}

void Audio::start(const Cue& cue, const Event& cause) {
    const auto variant = static_cast<int>(played_++ % static_cast<unsigned>(variants_of(cue.sound)));
    const int clip = first_clips_.at(static_cast<int>(cue.sound)) + variant;
    if (const std::optional<int> voice = speaker_->play(clip, cue.left, cue.right)) {
        causes_.at(*voice) = cause;
    }
}

}  // namespace breakwater
