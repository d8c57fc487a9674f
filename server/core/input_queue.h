#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shared/net/prefetch.h"
#include "shared/net/snapshot.h"
#include "shared/sim/tuning.h"

namespace breakwater {

/// A player's jitter buffer. Each input is addressed to one tick, so sending faster, or saving inputs up, gains
/// nothing.
class InputQueue {
public:
    struct Taken {
        Input input;
        /// What the client predicted for this tick. Nothing if its input was not here in time.
        std::optional<std::uint16_t> predicted_hash;
        bool is_missed = false;     ///< The input was late, and this is a repeat. False before the client's first.
        bool ends_silence = false;  ///< The first news for over a second, whose presses are too old to fire.
        Seconds waited = 0;
    };

    /// `stepped` is the last tick that the server has run.
    void add(const InputPacket& packet, Tick stepped, Seconds arrived);

    /// Queues a bot's input. `tick` must be later than that of any input that waits.
    void add_local(Tick tick, const Input& input, Seconds now);

    /// Call it once for each tick, in order.
    Taken take(Tick tick, const PlayerState* player, const Tuning& tuning, Seconds now);

    /// Appends the inputs that wait for the ticks right after `stepped`, until `inputs` holds `most`.
    void list_queued(Tick stepped, std::size_t most, std::vector<Input>& inputs) const;

    /// The newest input's tick, or nothing before the first.
    [[nodiscard]] std::optional<Tick> newest() const { return newest_; }

    void prefetch_waiting() const { prefetch(waiting_.data(), waiting_.capacity()); }

private:
    /// An input further ahead than this is ignored.
    static constexpr Tick furthest_ahead = 128;
    /// As many as Input::late_directions holds.
    static constexpr int most_late_inputs = 8;

    struct Waiting {
        Tick tick = 0;
        Seconds arrived = 0;
        PackedInput input;
    };

    struct Late {
        PackedInput input;
        bool attacks = false;  ///< It pressed x, y, a or b.
    };

    void add_late(Tick tick, const PackedInput& input);
    std::uint32_t take_late_directions(const PlayerState* player, const Tuning& tuning);

    std::vector<Waiting> waiting_;  ///< In order of tick. There are seldom more than three.
    std::optional<Tick> newest_;
    Input last_;  ///< The newest input that was used, or that came too late to be.
    Tick last_tick_ = -1;
    Tick last_news_ = 0;  ///< The tick on which `last_` last changed hands.
    bool has_news_ = false;
    bool has_begun_ = false;
    int late_count_ = 0;
    std::array<Late, most_late_inputs> late_{};
};

}  // namespace breakwater
