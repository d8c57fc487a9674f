#include "client/prediction/blow_score.h"

#include <algorithm>

namespace breakwater {
namespace {

/// How long blows are kept: one may be shown a round trip late, and must still be matched with the server's.
constexpr Tick blow_memory_ticks = 256;

/// A limit, as a faulty server could report any number of blows.
constexpr std::size_t most_scored_blows = 1024;

bool is_blow_on_player(const Event& event) {
    return is_blow(event.kind) && kind_of(event.other) == EntityKind::player;
}

}  // namespace

void BlowScore::note_shown(const Event& event, Tick tick, Tick present_tick) {
    const Entry blow{tick, present_tick, event.owner, event.other};
    // A hit that is shown again as a block is still one blow.
    const auto is_repeat = [&](const Entry& known) {
        return std::abs(known.tick - tick) <= 1 && known.has_fighters_of(blow);
    };
    if (is_blow_on_player(event) && shown_.size() < most_scored_blows && std::ranges::none_of(shown_, is_repeat)) {
        shown_.push_back(blow);
    }
}

void BlowScore::note_true(const Event& event, Tick tick) {
    const Entry blow{.tick = tick, .attacker = event.owner, .victim = event.other};
    const auto is_repeat = [&](const Entry& known) { return known.tick == tick && known.has_fighters_of(blow); };
    if (is_blow_on_player(event) && true_.size() < most_scored_blows && std::ranges::none_of(true_, is_repeat)) {
        true_.push_back(blow);
    }
}

void BlowScore::settle(Tick tick, EntityId player, BlowCounts& counts) {
    for (Entry& blow : true_) {
        if (!blow.is_settled && blow.tick < tick) {
            blow.is_settled = true;
            settle_true(blow, player, counts);
        }
    }
    for (Entry& blow : shown_) {
        if (!blow.is_settled && blow.attacker == player && blow.tick + leeway_ticks <= tick) {
            blow.is_settled = true;
            const auto bears_it_out = [&](const Entry& real) {
                return real.has_fighters_of(blow) && std::abs(real.tick - blow.tick) <= leeway_ticks;
            };
            ++counts.shown_dealt;
            counts.falsely_shown += std::ranges::none_of(true_, bears_it_out) ? 1 : 0;
        }
    }
    for (std::vector<Entry>* list : {&shown_, &true_}) {
        std::erase_if(*list, [tick](const Entry& blow) { return blow.tick < tick - blow_memory_ticks; });
    }
}

void BlowScore::settle_true(const Entry& blow, EntityId player, BlowCounts& counts) const {
    const bool was_on_time = std::ranges::any_of(
        shown_, [&](const Entry& shown) { return shown.shown_on == blow.tick && shown.has_fighters_of(blow); });
    if (blow.victim == player) {
        ++counts.taken;
        counts.taken_on_time += was_on_time ? 1 : 0;
    } else if (blow.attacker == player) {
        ++counts.dealt;
        counts.dealt_on_time += was_on_time ? 1 : 0;
    }
}

}  // namespace breakwater
