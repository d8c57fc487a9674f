#include "client/prediction/replay_contents.h"

#include <algorithm>

namespace breakwater {

std::optional<Seconds> landing_of(ReplayJump jump, const ReplayContents& contents, Seconds position) {
    constexpr Seconds just_after = 1.5;
    constexpr Seconds rounding = 1e-3;
    std::vector<Seconds> places;
    if (jump == ReplayJump::previous_chapter || jump == ReplayJump::next_chapter) {
        for (const ReplayChapter& chapter : contents.chapters) {
            places.push_back(chapter.start);
        }
    } else {
        for (const ReplayMark& mark : contents.marks) {
            places.push_back(landing_of(mark, contents));
        }
    }
    if (jump == ReplayJump::next_chapter || jump == ReplayJump::next_mark) {
        const auto next = std::ranges::upper_bound(places, position + rounding);
        return next != places.end() ? std::optional(*next) : std::nullopt;
    }
    if (const auto later = std::ranges::lower_bound(places, position - just_after); later != places.begin()) {
        return *(later - 1);
    }
    return !places.empty() && places.front() < position ? std::optional(places.front()) : std::nullopt;
}

Seconds landing_of(const ReplayMark& mark, const ReplayContents& contents) {
    const auto later = std::ranges::upper_bound(contents.chapters, mark.time, {}, &ReplayChapter::start);
    return std::max(mark.time - mark_lead_in, later != contents.chapters.begin() ? (later - 1)->start : 0);
}

}  // namespace breakwater
