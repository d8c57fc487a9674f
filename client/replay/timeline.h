#pragma once

#include <array>
#include <compare>

#include "shared/replay/replay_block.h"

namespace breakwater {

struct FramePlace {
    std::size_t stretch = 0;
    std::size_t frame = 0;

    auto operator<=>(const FramePlace&) const = default;
};

/// Finds a replay's frames by time, and keeps the two blocks in use unpacked.
class Timeline {
public:
    /// One block of frames.
    struct Stretch {
        std::size_t block = 0;
        std::size_t match_block = 0;
        std::size_t keyframe = 0;  ///< The index of the latest stretch that starts with a keyframe.
        Tick ticks_before = 0;     ///< The ticks of its match that come before it.
        Seconds start = 0;
        BlockLabel label;
    };

    /// Throws InputError if the file has no frames.
    explicit Timeline(const std::string& path);

    [[nodiscard]] BlockFile& file() { return file_; }
    [[nodiscard]] const Stretch& stretch(FramePlace place) const { return stretches_[place.stretch]; }
    [[nodiscard]] Seconds time_of(FramePlace place) const;

    /// The time of the last frame.
    [[nodiscard]] Seconds duration() const;

    /// The last frame at or before `time`.
    [[nodiscard]] FramePlace place_at(Seconds time) const;

    /// The next frame, or `place` itself if that is the last.
    [[nodiscard]] FramePlace after(FramePlace place) const;

    /// The result stays valid as long as only this block and the next are requested.
    const ReplayBlock& block(FramePlace place);

private:
    struct Unpacked {
        std::optional<std::size_t> stretch;
        ReplayBlock block;
    };

    BlockFile file_;
    std::vector<Stretch> stretches_;
    std::array<Unpacked, 2> unpacked_;
};

}  // namespace breakwater
