#pragma once

#include <deque>
#include <limits>

#include "shared/net/neighbour_coding.h"
#include "shared/net/snapshot.h"

namespace breakwater {

/// Puts a player in `state`, in place of any with their id. Returns whether that changed it.
bool put_player(State& state, const PlayerState& player);

/// What the server has relayed of the players that this client simulates beside its own: who they are, their
/// inputs, and now and then their exact states.
class Neighbours {
public:
    static constexpr Tick no_news = std::numeric_limits<Tick>::max();

    /// `own` is no_entity for a spectator, who has no neighbours.
    explicit Neighbours(EntityId own) : own_(own) {}

    /// Takes each snapshot that is the newest so far. Returns false, with nothing changed, if it is damaged.
    bool learn(const Snapshot& snapshot, Tick tick);

    [[nodiscard]] bool is_empty() const { return known_.empty(); }

    /// The first tick whose prediction is changed by what was learned since the last call, or no_news.
    Tick take_first_news();

    /// A neighbour's input on a tick. Past the newest that is known, they are taken to go on holding it.
    [[nodiscard]] Input input_at(EntityId id, Tick tick) const;

    /// Takes out of `state` the players who are no longer neighbours. Returns whether there were any.
    bool drop_strangers(State& state) const;

    /// Puts in `state` the states that were sent of its tick. Returns whether that changed it.
    bool put_true_states(State& state) const;

private:
    struct Neighbour {
        EntityId id = no_entity;
        std::vector<NeighbourBaseline> baselines;  ///< The oldest first.
        Tick first_input_tick = 0;
        std::deque<Input> inputs;

        [[nodiscard]] const NeighbourBaseline* baseline_of(Tick tick) const;
        [[nodiscard]] Input input_at(Tick tick) const;
    };

    bool read_reports(const Snapshot& snapshot, Tick tick);
    void add_inputs(Neighbour& neighbour, Tick first_tick, const std::vector<Input>& inputs);

    EntityId own_;
    std::vector<Neighbour> known_;  ///< In order of id.
    Tick first_news_ = no_news;
    std::array<NeighbourReport, max_neighbours> reports_;
};

}  // namespace breakwater
