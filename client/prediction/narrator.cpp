#include "client/prediction/narrator.h"

#include <utility>

#include "shared/net/packing.h"

namespace breakwater {
namespace {

/// A limit, as a bot never takes its events.
constexpr std::ptrdiff_t most_untaken_events = 512;

/// After a stall, the effects of older ticks are of no use to the player.
constexpr Tick most_ticks_told_at_once = 64;

/// This long after a blow, the last snapshot that repeats it has come.
constexpr Tick last_report_ticks = 2;

}  // namespace

void Narrator::on_snapshot(const Snapshot& snapshot, Tick tick) {
    for (const PackedEvent& event : snapshot.events) {
        if (std::ssize(reports_) < most_untaken_events) {
            reports_.emplace_back(tick - event.age, unpack(event));
        }
    }
}

void Narrator::on_rewind(Tick first_tick) {
    filter_.doubt_from(first_tick, present_tick_);
    told_through_ = std::min(told_through_.value_or(first_tick), first_tick - 1);
}

void Narrator::update(Tick present_tick, double drawn_tick, BlowCounts& blows) {
    present_tick_ = present_tick;
    const Tick oldest = present_tick - most_ticks_told_at_once;
    for (Tick tick = std::max(told_through_.value_or(oldest), oldest) + 1; tick <= present_tick; ++tick) {
        for (const Event& event : predictor_.events_at(tick)) {
            filter_.add_predicted(tick, event);
        }
    }
    told_through_ = std::max(told_through_.value_or(present_tick), present_tick);

    const State& state = predictor_.state_near(present_tick);
    const EntityId player = predictor_.player();
    const auto is_own = [player](const Event& event) { return event.owner == player || event.other == player; };
    const auto is_simulated = [&](EntityId id) { return id < entity_id_count && simulates(state, id); };
    for (const auto& [tick, event] : reports_) {
        filter_.add_reported(tick, event, is_simulated(event.owner) || is_simulated(event.other));
        if (is_own(event)) {
            score_.note_true(event, tick);
        }
    }
    reports_.clear();

    const std::size_t count_before = shown_.size();
    filter_.release({present_tick, drawn_tick, predictor_.confirmed_tick()}, shown_);
    for (const ShownEvent& shown : std::span(shown_).subspan(count_before)) {
        if (!shown.is_withdrawn && is_own(shown.event)) {
            score_.note_shown(shown.event, shown.tick, present_tick);
        }
    }
    score_.settle(std::min(present_tick, predictor_.confirmed_tick() - last_report_ticks), player, blows);
    if (std::ssize(shown_) > most_untaken_events) {
        shown_.erase(shown_.begin(), shown_.end() - most_untaken_events / 2);
    }
}

std::vector<ShownEvent> Narrator::take() {
    return std::exchange(shown_, {});
}

}  // namespace breakwater
