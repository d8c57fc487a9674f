#pragma once

#include <functional>
#include <span>
#include <vector>

#include "shared/net/entity_coding.h"
#include "shared/net/neighbour_coding.h"
#include "shared/sim/command.h"

namespace breakwater {

/// All that makes one client's report of a neighbour's inputs differ from another's.
struct ReportForm {
    std::uint8_t baseline_age = 0;  ///< In ticks. With 0 the report is written against zeros.
    bool has_view_delays = false;   ///< Without this they are all written as 0.
    bool baseline_has_view_delay = false;

    bool operator==(const ReportForm&) const = default;
};

/// What the server can tell a client of any player, just after a tick. A player is the neighbour of several
/// clients, which mostly hold the same baseline. So each answer is kept until one asks for another.
class Relay {
public:
    /// Appends a player's inputs: those of the last two ticks, and then those that are queued.
    using InputLister = std::function<void(EntityId, std::vector<Input>&)>;

    Relay(const State& state, InputLister list_inputs) : state_(state), list_inputs_(std::move(list_inputs)) {}

    /// Call it after each tick, with that tick's commands.
    void update(std::span<const Command> commands);

    /// When a command last changed the player, which no input could tell a client. 0 if none has.
    [[nodiscard]] Tick commanded_at(EntityId player) const {
        return player < news_.size() ? news_[player].commanded_at : 0;
    }

    /// What these three return is valid until the next call.
    std::span<const Input> inputs_of(EntityId player);

    /// The player's inputs and state on the wire. A baseline must be of a tick on which state_changes() was called.
    Bytes input_changes(EntityId player, ReportForm form);
    Bytes state_changes(EntityId player, std::uint8_t baseline_age);

private:
    /// A part of one of this tick's lists. It is out of date unless its tick is the present one.
    struct Answer {
        Tick tick = 0;
        std::uint32_t start = 0;
        std::uint16_t size = 0;
        ReportForm form;
    };

    static constexpr std::size_t kept_ticks = oldest_baseline + 1;

    struct PlayerNews {
        Tick commanded_at = 0;
        Answer inputs;
        Answer input_changes;
        Answer state_changes;
        std::array<std::uint16_t, kept_ticks> place_in_sent{};  ///< By tick.
    };

    /// Returns the part of `list` that answers for `form`. If there is none yet, `append` adds it.
    template <class Element, class Append>
    std::span<const Element> recall(Answer& answer, ReportForm form, std::vector<Element>& list,
                                    const Append& append);

    [[nodiscard]] const NeighbourBaseline& baseline_of(EntityId player, unsigned age) const;

    const State& state_;
    InputLister list_inputs_;
    std::vector<PlayerNews> news_;  ///< By id.
    std::vector<Input> inputs_;
    std::vector<std::uint8_t> changes_;
    std::array<std::vector<NeighbourBaseline>, kept_ticks> sent_;  ///< By tick.
};

}  // namespace breakwater
