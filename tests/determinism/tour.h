#pragma once

#include "shared/fingerprint/tour_guide.h"
#include "shared/settings/game_setup.h"

namespace breakwater::testing {

/// A guided tour of a bundled map, with the bundled moves.
class Tour {
public:
    static constexpr int player_count = TourGuide::player_count;

    Tour(const std::string& map, const Tuning& tuning, Tick first_tick = 0);
    Tour(const Tour&) = delete;
    Tour& operator=(const Tour&) = delete;

    void step() { guide_.step(); }
    void play(int ticks, const TourWatcher& watcher) { guide_.play(ticks, watcher); }

    [[nodiscard]] const GameMap& map() const { return map_; }
    [[nodiscard]] Simulation& simulation() { return simulation_; }

    /// What went into the last step.
    [[nodiscard]] std::span<const Input> inputs() const { return guide_.inputs(); }
    [[nodiscard]] std::span<const Command> commands() const { return guide_.commands(); }

private:
    GameMap map_;
    Simulation simulation_;
    TourGuide guide_;
};

}  // namespace breakwater::testing
