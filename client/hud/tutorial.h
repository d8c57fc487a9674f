#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "client/hud/parts.h"

namespace breakwater::hud {

/// In the order in which they are taught.
enum class Lesson : std::uint8_t { run, hop, strafe, swim, dive, block, special, done };

/// Leads a newcomer through the lessons. Each is passed by doing it, as seen in the first player's predicted state,
/// so the tutorial works on any map with some room, some water and a dummy.
class Tutorial {
public:
    void hear(std::span<const Event> events, const MatchView& view);
    void update(const MatchView& view);
    void skip();

    /// What to ask of the server just now, so that the dummy does what the lesson needs.
    std::optional<Wish> wish(const MatchView& view);

    [[nodiscard]] Lesson lesson() const { return lesson_; }

    /// From 0 to 1. At 1 the lesson is passed, and the next follows in a moment.
    [[nodiscard]] float progress() const { return progress_; }

    /// Where the lesson takes place, while the player is not there.
    [[nodiscard]] std::optional<Destination> waypoint(const MatchView& view) const;

private:
    void watch(const PlayerState& player, const MatchView& view, float elapsed);
    void advance(float share);

    Lesson lesson_ = Lesson::run;
    float progress_ = 0;
    std::optional<Seconds> passed_at_;
    std::optional<Tick> last_tick_;
    std::optional<Tick> landed_at_;
    std::optional<Seconds> asked_at_;
};

/// The special move to teach: the first with a projectile, or else the first of all. Null if there is none.
const Move* taught_special(const MoveList& moves);

/// The speed that the strafing lesson asks for, in m/s. It is faster than running.
float strafing_goal(const Tuning& tuning);

/// Draws the lesson's card at the top centre.
void draw_lesson(const Canvas& canvas, const MatchView& view, const Tutorial& tutorial);

}  // namespace breakwater::hud
