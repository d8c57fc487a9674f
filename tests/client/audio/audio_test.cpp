#include "client/audio/audio.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "client/audio/sdl/sdl_speaker.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

Event splash_at(Vec3 position) {
    return {.kind = EventKind::splash, .owner = 1, .position = position, .amount = 14};
}

/// The peak of a tone's second half, after the muffler.
int muffled_peak(double hertz, bool under_water) {
    std::vector<std::int16_t> samples(sample_rate);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index] =
            static_cast<std::int16_t>(10000 * std::sin(static_cast<double>(index) * M_PI * hertz / sample_rate));
    }
    Muffler().process(samples, under_water);
    return *std::max_element(samples.begin() + sample_rate / 2, samples.end());
}

TEST(Sounds, EachCanBeHeardAndNeitherClipsNorClicks) {
    for (int sound = 0; sound < sound_count; ++sound) {
        const std::vector<float> samples = synthesise(static_cast<Sound>(sound), 1);
        const float peak = std::ranges::max(samples);
        EXPECT_GT(peak, 0.02F) << sound;
        EXPECT_LT(peak, 1) << sound;
        EXPECT_NEAR(samples.front(), 0, 0.001) << sound;
        EXPECT_NEAR(samples.back(), 0, 0.001) << sound;
    }
}

TEST(Hearing, ASoundComesFromItsSideAndFadesWithDistance) {
    const Cue near = *cue_for(splash_at({0, -5, 0}), {});
    EXPECT_GT(near.right, 3 * near.left);
    EXPECT_LT(cue_for(splash_at({0, -50, 0}), {})->right, near.right / 2);
    EXPECT_FALSE(cue_for(splash_at({0, -1000, 0}), {}));
}

TEST(Hearing, ThePlayersOwnSoundsAreInBothEars) {
    const Cue own = *cue_for(splash_at({0, -5, 0}), {.self = 1});
    EXPECT_EQ(own.left, own.right);
}

TEST(Hearing, WaterTakesTheHighNotesAndLeavesTheLow) {
    EXPECT_GT(muffled_peak(4000, false), 9900);
    EXPECT_LT(muffled_peak(4000, true), 500);
    EXPECT_GT(muffled_peak(100, true), 9000);
}

TEST(Audio, WithNoDeviceItWarnsOnceAndCarriesOn) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "absent", SDL_HINT_OVERRIDE);
    ::testing::internal::CaptureStderr();
    Audio audio(open_sdl_speaker());
    audio.set_volume(1);
    audio.play({.events = std::vector(3, splash_at({}))});
    flush_log();
    const std::string log = ::testing::internal::GetCapturedStderr();
    EXPECT_THAT(log, ::testing::HasSubstr("warning: no audio device"));
    EXPECT_EQ(std::ranges::count(log, '\n'), 1);
}

/// What reaches the device in the quarter second after `act`, left and right by turns.
std::vector<std::int16_t> sound_after(const std::function<void(Audio&)>& act) {
    const TemporaryFolder folder;
    const std::string path = folder.path("sound.raw");
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_DISKAUDIOFILE", path.c_str(), 1);
    {
        Audio audio(open_sdl_speaker());
        audio.set_volume(1);
        act(audio);
        const std::uint64_t enough = file_stamp(path)->bytes + sample_rate;
        for (const Seconds limit = steady_now() + 30; file_stamp(path)->bytes < enough && steady_now() < limit;) {
            sleep_until(steady_now() + 0.01);
        }
    }
    const std::string bytes = read_file(path, std::size_t{1} << 26U);
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
    return samples;
}

TEST(Audio, AWithdrawnSoundIsCutShort) {
    const std::vector events{splash_at({})};
    const auto loud_samples = [&](const std::vector<Event>& withdrawn) {
        const std::vector<std::int16_t> samples =
            sound_after([&](Audio& audio) { audio.play({.events = events, .withdrawn = withdrawn}); });
        return std::ranges::count_if(samples, [](int sample) { return std::abs(sample) > 3000; });
    };
    EXPECT_GT(loud_samples({{.kind = EventKind::hit}}), 2 * loud_samples(events) + 1000);
}

TEST(Audio, ASplashOnTheRightReachesTheDeviceOnTheRight) {
    const std::vector<std::int16_t> samples =
        sound_after([](Audio& audio) { audio.play({.events = std::vector{splash_at({0, -3, 0})}}); });
    std::array<int, 2> peaks{};
    for (std::size_t index = 0; index < samples.size(); ++index) {
        peaks[index % 2] = std::max<int>(peaks[index % 2], samples[index]);
    }
    EXPECT_GT(peaks[1], 10000);
    EXPECT_GT(peaks[1], 2 * peaks[0]);
}

}  // namespace
}  // namespace breakwater::testing
