#include "server/core/input_queue.h"

#include <cassert>

#include "shared/net/packing.h"
#include "shared/sim/fight/fighter.h"

namespace breakwater {

void InputQueue::add(const InputPacket& packet, Tick stepped, Seconds arrived) {
    // Drops stale inputs, which would pile up for a spectator as take() is never called for one.
    std::erase_if(waiting_, [stepped](const Waiting& waiting) { return waiting.tick <= stepped; });
    Tick tick = restore_tick(packet.header.newest_tick, stepped) - static_cast<Tick>(packet.inputs.size());
    for (const PackedInput& input : packet.inputs) {
        ++tick;
        if (tick > stepped + furthest_ahead) {
            return;
        }
        newest_ = std::max(newest_.value_or(tick), tick);
        if (tick <= stepped) {
            add_late(tick, input);
        } else if (const auto place = std::ranges::lower_bound(waiting_, tick, {}, &Waiting::tick);
                   place == waiting_.end() || place->tick != tick) {
            waiting_.insert(place, {tick, arrived, input});
        }
    }
}

void InputQueue::add_local(Tick tick, const Input& input, Seconds now) {
    assert(waiting_.empty() || waiting_.back().tick < tick);
    waiting_.push_back({tick, now, pack(input, 0)});
    newest_ = tick;
}

void InputQueue::add_late(Tick tick, const PackedInput& input) {
    if (tick <= last_tick_) {
        return;
    }
    if (late_count_ == most_late_inputs) {
        std::shift_left(late_.begin(), late_.end(), 1);
        --late_count_;
    }
    std::uint32_t counts = last_.press_counts;
    last_ = unpack(input);
    late_[late_count_++] = {input, (take_presses(counts, last_.press_counts) & attack_buttons) != 0};
    last_tick_ = tick;
    has_news_ = true;
}

InputQueue::Taken InputQueue::take(Tick tick, const PlayerState* player, const Tuning& tuning, Seconds now) {
    Taken taken;
    if (!waiting_.empty() && waiting_.front().tick == tick) {
        const Waiting due = waiting_.front();
        waiting_.erase(waiting_.begin());
        last_ = unpack(due.input);
        last_tick_ = tick;
        has_news_ = true;
        taken.predicted_hash = due.input.predicted_hash;
        taken.waited = now - due.arrived;
    } else {
        taken.is_missed = has_begun_;
    }
    if (has_news_) {
        has_news_ = false;
        taken.ends_silence = has_begun_ && tick - last_news_ > tuning.tick_rate;
        last_news_ = tick;
        has_begun_ = true;
    }
    taken.input = repeated_input(last_, tick - last_news_, tuning.tick_rate);
    taken.input.late_directions = take_late_directions(player, tuning);
    return taken;
}

void InputQueue::list_queued(Tick stepped, std::size_t most, std::vector<Input>& inputs) const {
    for (const Waiting& waiting : waiting_) {
        ++stepped;
        if (waiting.tick != stepped || inputs.size() >= most) {
            return;
        }
        inputs.push_back(unpack(waiting.input));
    }
}

std::uint32_t InputQueue::take_late_directions(const PlayerState* player, const Tuning& tuning) {
    // Packed from the newest back, so that the oldest are left out if there are too many.
    constexpr unsigned last_place_shift = 28;
    std::uint32_t directions = 0;
    const auto put_first = [&directions](int value) {
        if (directions >> last_place_shift == 0) {
            directions = directions << 4U | static_cast<std::uint32_t>(value);
        }
    };
    while (late_count_ > 0) {
        const Late& late = late_[--late_count_];
        if (player != nullptr) {
            if (late.attacks) {
                put_first(late_press_mark);
            }
            put_first(numpad_direction(tuning, *player, unpack(late.input)));
        }
    }
    return directions;
}

}  // namespace breakwater
