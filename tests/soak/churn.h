#pragma once

#include <cstdint>

#include "shared/math/random.h"
#include "tests/lab/match/virtual_match.h"

namespace breakwater::soak {

/// A server in virtual time, whose clients keep changing. The first client stays from start to end. Each call
/// throws std::runtime_error if a client is dropped, or kept waiting, for no reason.
class Churn {
public:
    static constexpr Seconds turn_seconds = 5;

    Churn();

    /// One client leaves, is kicked, is killed or loses its link, and the turn is played.
    void play_turn();

    /// The next map, in the next mode.
    void change_match();

    /// Everyone leaves. Then the server must be empty, take as many as it has places, and refuse one more.
    void empty_and_fill();

    [[nodiscard]] Seconds now() const { return match_.now(); }
    [[nodiscard]] const ServerCounters& counters() { return match_.server().counters(); }
    [[nodiscard]] int matches() const { return matches_; }

private:
    struct Visit {
        Seconds settled_by = 0;  ///< When it must be playing.
        bool is_doomed = false;  ///< It was told to go, or lost its link for too long.
    };

    MatchSetup next_match();
    lab::ClientSetup newcomer(int seat);
    void replace(int seat);
    void disturb(int seat);
    void check(int seat);

    Random random_{1};
    std::vector<std::shared_ptr<const GameMap>> maps_{load_game_map("harbour"), load_game_map("pier")};
    Rules rules_ = load_rules({.overrides = {"water.cell=2"}});  ///< Finer water would take most of the time.
    int matches_ = 0;
    int newcomers_ = 0;
    std::vector<Visit> visits_;
    lab::VirtualMatch match_;
};

}  // namespace breakwater::soak
