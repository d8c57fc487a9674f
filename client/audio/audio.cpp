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

void Audio::hear(std::span<const Event> events, const Listener& listener) {
    if (!speaker_) {
        return;
    }
    speaker_->set_under_water(listener.under_water);
    for (const Event& event : events) {
        if (const std::optional<Cue> cue = cue_for(event, listener)) {
            play(*cue, event);
        }
    }
}

void Audio::play(const Cue& cue) {
    play(cue, {});
}

void Audio::withdraw(std::span<const Event> events) {
    for (const Event& event : speaker_ ? events : std::span<const Event>()) {
        for (int voice = 0; voice < voice_count; ++voice) {
            const Event& cause = causes_.at(voice);
            if (cause.kind == event.kind && cause.owner == event.owner && cause.other == event.other &&
                cause.position == event.position) {
                speaker_->stop(voice);
            }
        }
    }
}

void Audio::play(const Cue& cue, const Event& cause) {
    if (!speaker_) {
        return;
    }
    const auto variant = static_cast<int>(played_++ % static_cast<unsigned>(variants_of(cue.sound)));
    const int clip = first_clips_.at(static_cast<int>(cue.sound)) + variant;
    if (const std::optional<int> voice = speaker_->play(clip, cue.left, cue.right)) {
        causes_.at(*voice) = cause;
    }
}

}  // namespace breakwater
