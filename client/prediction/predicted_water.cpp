#include "client/prediction/predicted_water.h"

#include "shared/net/packing.h"

namespace breakwater {
namespace {

/// The ring holds the server's whole splash history, and the predicted ticks after it.
constexpr Tick water_record_count = splash_history_ticks + 256;

/// Catching up, after a keyframe or a gap, is spread over updates so that play goes on.
constexpr Tick most_steps_at_once = 48;

/// A snapshot that is only out of order fills its gap within this many ticks.
constexpr Tick reordering_ticks = 3;

/// Water that keeps going wrong, as under other rules, must not flood the server with requests.
constexpr Tick keyframe_request_interval = 30;

Splash splash_in(const PackedSplash& packed) {
    return unpack(packed);
}

Splash splash_in(const DatedSplash& dated) {
    return unpack(dated.splash);
}

}  // namespace

PredictedWater::PredictedWater(const Level& level, const RulesTimeline& rules, Tick tick, WaterMemo* shared_memo)
    : rules_(rules),
      memo_(shared_memo != nullptr ? *shared_memo : own_memo_),
      confirmed_(level, rules.at(tick)->tuning),
      predicted_(confirmed_),
      confirmed_tick_(tick),
      known_through_(tick),
      newest_tick_(tick),
      records_(water_record_count) {}

PredictedWater::TickRecord& PredictedWater::record_of(Tick tick) {
    TickRecord& record = records_[static_cast<std::size_t>(tick) % records_.size()];
    if (record.tick != tick) {
        record.tick = tick;
        record.is_confirmed = false;
        record.checksum.reset();
        record.splashes.clear();
    }
    return record;
}

template <class Dated, class TickOf>
bool PredictedWater::confirm(Tick first, Tick last, const std::vector<Dated>& splashes, const TickOf& tick_of) {
    auto next = splashes.begin();
    for (Tick tick = std::max({first, known_through_ + 1, newest_tick_ - splash_history_ticks}); tick <= last;
         ++tick) {
        scratch_.clear();
        for (; next != splashes.end() && tick_of(*next) <= tick; ++next) {
            if (tick_of(*next) == tick) {
                scratch_.push_back(splash_in(*next));
            }
        }
        const auto fits = [this](const Splash& splash) { return confirmed_.accepts(splash); };
        if (scratch_.size() > max_splashes_per_tick || !std::ranges::all_of(scratch_, fits)) {
            return false;
        }
        TickRecord& record = record_of(tick);
        if (!record.is_confirmed && record.splashes != scratch_) {
            record.splashes = scratch_;
            is_stale_ = true;
        }
        record.is_confirmed = true;
    }
    return true;
}

bool PredictedWater::add(const Snapshot& snapshot, Tick tick) {
    if (tick <= newest_tick_ - splash_history_ticks) {
        return true;
    }
    newest_tick_ = std::max(newest_tick_, tick);
    record_of(tick).checksum = snapshot.header.water_checksum;
    return confirm(tick - snapshot.header.splash_span + 1, tick, snapshot.splashes,
                   [tick](const PackedSplash& splash) { return tick - splash.age; });
}

bool PredictedWater::add(const SplashHistory& history) {
    awaits_history_ = false;
    return confirm(history.first_tick, std::min(history.first_tick + history.ticks - 1, newest_tick_),
                   history.splashes, [&](const DatedSplash& dated) { return history.first_tick + dated.offset; });
}

bool PredictedWater::add_keyframe(std::string_view bytes, Tick tick) {
    if (!confirmed_.load_keyframe(bytes)) {
        return false;
    }
    confirmed_tick_ = known_through_ = tick;
    awaits_keyframe_ = awaits_history_ = false;
    is_stale_ = true;
    return true;
}

void PredictedWater::catch_up() {
    is_wrong_ = newest_tick_ - confirmed_tick_ > splash_history_ticks;
    if (is_wrong_) {
        return;
    }
    while (known_through_ < newest_tick_ && record_of(known_through_ + 1).is_confirmed) {
        ++known_through_;
    }
    // A rewind is only approximate while the confirmed water is far behind, so another is due later.
    is_stale_ = is_stale_ || std::min(known_through_, newest_tick_) - confirmed_tick_ >= most_steps_at_once;
    for (const Tick end = std::min(known_through_, confirmed_tick_ + most_steps_at_once); confirmed_tick_ < end;) {
        const Tick tick = ++confirmed_tick_;
        const TickRecord& record = record_of(tick);
        WaterMemo::Step& step = memo_.advance(confirmed_, rules_.at(tick)->tuning, tick, record.splashes);
        is_wrong_ = tick == end && record.checksum && *record.checksum != step.checksum();
        own_memo_.forget(tick);
    }
}

std::optional<Request> PredictedWater::take_request() {
    if (awaits_keyframe_) {
        return std::nullopt;
    }
    if (is_wrong_ && newest_tick_ >= next_keyframe_request_) {
        next_keyframe_request_ = newest_tick_ + keyframe_request_interval;
        awaits_keyframe_ = true;
        return Request{.want = Want::keyframe};
    }
    if (newest_tick_ - known_through_ > reordering_ticks && !awaits_history_) {
        awaits_history_ = true;
        return Request{.want = Want::splashes, .tick = known_through_ + 1};
    }
    return std::nullopt;
}

void PredictedWater::rewind(Tick tick) {
    predicted_ = confirmed_;
    for (Tick next = std::max(confirmed_tick_, tick - most_steps_at_once) + 1; next <= tick; ++next) {
        memo_.advance(predicted_, rules_.at(next)->tuning, next, record_of(next).splashes);
    }
    // A keyframe can overtake the snapshots, and then this water is from the future.
    is_stale_ = confirmed_tick_ > tick;
}

void PredictedWater::predict(const Tuning& tuning, Tick tick, std::span<const Splash> splashes) {
    TickRecord& record = record_of(tick);
    if (!record.is_confirmed) {
        record.splashes.assign(splashes.begin(), splashes.end());
    }
    memo_.advance(predicted_, tuning, tick, record.splashes);
}

}  // namespace breakwater
