#pragma once

#include <map>
#include <string>
#include <vector>

#include "client/hud/hud.h"
#include "tests/client/hud/support/recording_surface.h"

namespace breakwater::testing {

/// A Hud, and a made-up game to show on it. The viewer is player 0, at the origin and looking along +X.
struct HudRig {
    /// Fighters in mid-match, named Ann, Bob, Cy and so on, in a row ahead of the viewer.
    explicit HudRig(int players = 2);

    void make_teams();
    void make_side_on();
    void make_race();
    void make_training();
    void make_results();
    void add_second_local_player();
    void set_phase(MatchPhase phase, Seconds lasting = 0);
    void highlight(Highlight::Kind kind, EntityId player, EntityId other, std::string text, std::uint8_t team = 0);
    void hear(const Event& event);

    /// A blow of 10 damage, heard and then seen.
    void hit(EntityId attacker, EntityId victim);

    /// Moves the clocks on, and draws.
    const RecordingSurface& show(Seconds later = 0);

    [[nodiscard]] WorldView& world() { return worlds.front(); }
    [[nodiscard]] const HudModel& described();

    hud::Hud hud;
    hud::Point window{1000, 600};
    std::vector<WorldView> worlds;
    std::vector<RosterEntry> roster;
    MatchStatus match;
    FrameReport frame;
    ReplayContents contents;
    HudModel model;
    RecordingSurface surface;
};

KeyLabels usual_keys();

void relabel(KeyLabels& keys, const std::map<Action, std::string>& labels);

}  // namespace breakwater::testing
