#include "server/core/member.h"

#include <algorithm>

namespace breakwater {

PlayerReport Member::report() const {
    return {
        .id = seat_.id,
        .name = seat_.name,
        .address = seat_.address,
        .joined_at = seat_.joined_at,
        .position = measures.position,
        .score = standing.score,
        .rtt_ms = measures.rtt_ms,
        .presses = measures.presses,
        .missed_inputs = measures.missed_inputs,
        .input_wait_ticks =
            measures.total_wait_ticks / static_cast<double>(std::max<std::int64_t>(measures.inputs_used, 1)),
        .key = seat_.key,
        .held_until = seat_.state == SeatState::held ? std::optional(seat_.since + seat_hold_time) : std::nullopt,
        .is_bot = seat_.is_bot,
        .team = standing.team,
        .has_had_id = seat_.has_had_id};
}

}  // namespace breakwater
