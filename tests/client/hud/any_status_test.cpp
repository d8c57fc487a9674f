// A client draws whatever a server says of a match, so no status may break the HUD.
#include <gtest/gtest.h>

#include <cmath>

#include "shared/math/random.h"
#include "tests/client/hud/support/hud_rig.h"

namespace breakwater::testing {
namespace {

/// Makes up statuses that no mode would send, with each figure often at an end of its range.
class Liar {
public:
    MatchStatus status() {
        MatchStatus match{.phase = static_cast<MatchPhase>(below(6)),
                          .phase_began = tick(),
                          .phase_ends = tick(),
                          .headline = words(),
                          .aim = words(),
                          .clock = clock(),
                          .traits = {flip(), flip(), flip(), flip(), flip(), below(5) == 0},
                          .rounds_to_win = byte(),
                          .score_heading = words()};
        match.columns.resize(below(max_figures + 1), {words(), static_cast<FigureColumn::Unit>(below(2))});
        match.teams.resize(below(team_count + 1), {words(), figure(), byte()});
        for (std::size_t count = below(8); count > 0; --count) {
            (below(4) == 0 ? match.spectators : match.players).push_back(seat());
            match.highlights.push_back(
                {byte(), static_cast<Highlight::Kind>(below(8)), tick(), id(), id(), byte(), words()});
        }
        match.winner = id();
        match.winning_team = byte();
        match.poll.options.resize(below(max_poll_options + 1), {words()});
        match.tally.resize(below(9), {words(), byte(), byte()});
        if (flip()) {
            match.choice = {words(), std::vector(below(7), words()), byte()};
        }
        return match;
    }

    bool flip() { return below(2) == 0; }
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(random_.below(static_cast<int>(count)));
    }
    EntityId id() { return one_of<EntityId>({0, 1, 2, 900, no_entity}); }

private:
    template <class Value>
    Value one_of(std::initializer_list<Value> values) {
        return *(values.begin() + below(values.size()));
    }

    std::uint8_t byte() { return one_of<std::uint8_t>({0, 1, 2, 3, 255}); }
    std::int32_t figure() { return one_of({0, 7, -1, INT32_MIN, INT32_MAX}); }
    Tick tick() { return one_of<Tick>({0, 5990, 6100, last_possible_tick}); }
    MatchClock clock() { return {static_cast<MatchClock::Kind>(below(4)), tick()}; }
    std::string words() {
        return one_of<std::string>({"", " ", "%s{}", "\u0416\u0443\u043a", std::string(80, 'W')});
    }

    SeatStatus seat() {
        SeatStatus made{.id = id(),
                        .name = words(),
                        .team = byte(),
                        .colour = byte(),
                        .is_bot = flip(),
                        .is_ready = flip(),
                        .is_away = flip(),
                        .score = figure(),
                        .rounds_won = byte(),
                        .figures = std::vector(below(max_figures + 1), figure()),
                        .detail = words(),
                        .vote = byte()};
        if (flip()) {
            made.run = {clock(), byte(), byte(), Vec3{0, 0, 2}, Split{tick(), figure(), figure(), figure()}};
        }
        return made;
    }

    Random random_{1};
};

TEST(HudAnyStatus, IsDrawnAtPlacesThatAreNumbers) {
    Liar liar;
    HudRig flat(3);
    HudRig deep(3);
    flat.make_side_on();
    for (int round = 0; round < 1500; ++round) {
        HudRig& rig = liar.flip() ? flat : deep;
        rig.match = liar.status();
        rig.world().tick = 6000;
        rig.model.scoreboard_held = liar.below(4) == 0;
        rig.model.watching = liar.below(4) == 0;
        rig.model.watched = liar.id();
        rig.hear({.kind = EventKind::hit, .owner = liar.id(), .other = liar.id(), .amount = 255});
        for (const RecordingSurface::Mark& shape : rig.show(0.5).shapes()) {
            ASSERT_TRUE(std::isfinite(shape.place.width() + shape.place.height())) << "round " << round;
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
