#include "client/audio/hearing.h"

#include <algorithm>
#include <cmath>

namespace breakwater {
namespace {

struct EventSound {
    Sound sound;
    float half_gain_distance;  ///< Metres.
    float full_amount = 0;     ///< The Event::amount that is loudest, or 0 to ignore the amount.
};

/// In the order of EventKind.
constexpr auto event_sounds = std::to_array<EventSound>({
    {Sound::step, 5},      {Sound::jump, 6},        {Sound::land, 8, 18},    {Sound::splash, 16, 14},
    {Sound::teleport, 12}, {Sound::jump_pad, 12},   {Sound::rail, 10},       {Sound::crate, 10},
    {Sound::swing, 7},     {Sound::hit, 16, 12},    {Sound::block, 14},      {Sound::hit, 10, 20},
    {Sound::knockout, 40}, {Sound::ring_out, 40},   {Sound::checkpoint, 4},  {Sound::spawn, 8},
    {Sound::grab, 14},     {Sound::strike, 30, 25}, {Sound::bounce, 16, 15}, {Sound::roar, 100},
});
static_assert(event_sounds.size() == event_kind_count, "Give each kind of event a sound");

constexpr float faintest_gain = 0.04F;

}  // namespace

std::optional<Cue> cue_for(const Event& event, const Listener& listener) {
    const EventSound& heard = event_sounds[static_cast<int>(event.kind)];
    const Vec3 offset = event.owner == listener.self ? Vec3{} : event.position - listener.position;
    const float distance = length(offset);
    float gain = heard.half_gain_distance / (heard.half_gain_distance + distance);
    if (heard.full_amount > 0) {
        gain *= std::clamp(std::abs(event.amount) / heard.full_amount, 0.3F, 1.0F);
    }
    if (gain < faintest_gain) {
        return std::nullopt;
    }
    // Pan only partly: the far ear hears some of any sound, and both hear one within arm's reach.
    const float side = 0.9F * dot(offset, listener.right) / std::max(distance, 1.5F);
    return Cue{heard.sound, gain * std::sqrt((1 - side) / 2), gain * std::sqrt((1 + side) / 2)};
}

void Muffler::process(std::span<std::int16_t> samples, bool under_water) {
    constexpr float pole = 0.08F;  // A cutoff near 580 Hz.
    constexpr float ease = 1 / (0.08F * 2 * sample_rate);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const std::size_t ear = index % 2;
        const float dry = samples[index];
        share_ = std::clamp(share_ + (under_water ? ease : -ease), 0.0F, 1.0F);
        // The offset keeps a silent filter from decaying into denormal numbers, which are slow.
        first_pole_[ear] += pole * (dry - first_pole_[ear]) + 1e-6F;
        second_pole_[ear] += pole * (first_pole_[ear] - second_pole_[ear]);
        samples[index] = static_cast<std::int16_t>(dry + (second_pole_[ear] - dry) * share_);
    }
}

}  // namespace breakwater
