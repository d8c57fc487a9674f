#include "server/core/splash_log.h"

#include <cassert>

#include "shared/net/packing.h"

namespace breakwater {
namespace {

constexpr std::ptrdiff_t most_recent_splashes = std::ptrdiff_t{2} * max_splashes_per_tick;

}  // namespace

void SplashLog::add(Tick tick, std::span<const Splash> splashes, int repeats) {
    const auto first_of = [this](Tick from) { return std::ranges::lower_bound(entries_, from, {}, &Entry::tick); };
    assert(entries_.empty() || entries_.back().tick < tick);
    tick_ = tick;
    for (const Splash& splash : splashes) {
        entries_.push_back({tick, splash});
    }
    if (tick - first_tick_ >= splash_history_ticks - 1) {
        first_tick_ += splash_history_ticks / 4;
        entries_.erase(entries_.begin(), first_of(first_tick_));
    }

    auto recent = first_of(tick - repeats + 1);
    // With too many splashes the oldest tick's are left out, so that a snapshot keeps room for the rest.
    while (entries_.end() - recent > most_recent_splashes) {
        recent = first_of(recent->tick + 1);
    }
    // The span reaches back over the quiet ticks, so that lost snapshots with no splash leave no gap.
    recent_span_ =
        static_cast<std::uint16_t>(tick - (recent == entries_.begin() ? first_tick_ - 1 : (recent - 1)->tick));
    recent_.clear();
    for (; recent != entries_.end(); ++recent) {
        recent_.push_back(pack(recent->splash, static_cast<int>(tick - recent->tick)));
    }
}

void SplashLog::fill(Snapshot& snapshot) const {
    snapshot.splashes = recent_;
    snapshot.header.splash_span = recent_span_;
}

std::optional<SplashHistory> SplashLog::since(Tick first_tick, std::uint8_t epoch) const {
    if (first_tick < first_tick_ || first_tick > tick_) {
        return std::nullopt;
    }
    SplashHistory history{epoch, first_tick, static_cast<std::uint16_t>(tick_ - first_tick + 1)};
    for (const Entry& entry : entries_) {
        if (entry.tick >= first_tick) {
            history.splashes.push_back({pack(entry.splash), static_cast<std::uint16_t>(entry.tick - first_tick)});
        }
    }
    return history;
}

}  // namespace breakwater
