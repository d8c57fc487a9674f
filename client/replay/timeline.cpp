#include "client/replay/timeline.h"

#include "shared/text/input_error.h"

namespace breakwater {

Timeline::Timeline(const std::string& path) : file_(path) {
    Stretch next;
    for (; next.block < file_.size(); ++next.block) {
        next.label = file_.label(next.block);
        if (next.label.kind == BlockKind::match) {
            next.match_block = next.block;
            next.ticks_before = 0;
        } else if (next.label.frames > 0) {
            next.keyframe = next.label.kind == BlockKind::keyframe ? stretches_.size() : next.keyframe;
            stretches_.push_back(next);
            next.ticks_before += next.label.frames;
            next.start += static_cast<double>(next.label.frames) / next.label.tick_rate;
        }
    }
    if (stretches_.empty()) {
        throw InputError(file_.ending() == FileEnding::damaged ? file_.damage_at(file_.size())
                                                               : file_.name() + " ends before its first tick");
    }
}

Seconds Timeline::time_of(FramePlace place) const {
    return stretch(place).start + static_cast<double>(place.frame) / stretch(place).label.tick_rate;
}

Seconds Timeline::duration() const {
    return time_of({stretches_.size() - 1, stretches_.back().label.frames - std::size_t{1}});
}

FramePlace Timeline::place_at(Seconds time) const {
    constexpr Seconds rounding = 1e-7;  // So that rounding never maps a frame's own time to the frame before.
    const auto found = std::ranges::upper_bound(stretches_, time + rounding, {}, &Stretch::start) - 1;
    const auto frame = static_cast<std::size_t>((time + rounding - found->start) * found->label.tick_rate);
    return {static_cast<std::size_t>(found - stretches_.begin()),
            std::min<std::size_t>(frame, found->label.frames - 1)};
}

FramePlace Timeline::after(FramePlace place) const {
    if (place.frame + 1 < stretch(place).label.frames) {
        return {place.stretch, place.frame + 1};
    }
    return place.stretch + 1 < stretches_.size() ? FramePlace{place.stretch + 1, 0} : place;
}

const ReplayBlock& Timeline::block(FramePlace place) {
    Unpacked& slot = unpacked_[place.stretch % unpacked_.size()];
    if (slot.stretch != place.stretch) {
        slot = {place.stretch, read_replay_block(file_, stretch(place).block)};
    }
    return slot.block;
}

}  // namespace breakwater
