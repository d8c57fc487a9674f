#pragma once

#include <bitset>
#include <deque>
#include <optional>

#include "client/input/bindings.h"
#include "shared/brains/hands.h"
#include "shared/sim/controller.h"

namespace breakwater {

/// Degrees. Yaw does not wrap, and pitch is positive up.
struct ViewAngles {
    double yaw = 0;
    double pitch = 0;
};

/// The action that enters `move`, one of `moves`, when specials are on one key. The first special has `number_1`.
std::optional<Action> special_action(const MoveList& moves, const Move& move);

/// One person's input, with the time of each change, so that a tick that runs late still gets the input of its own
/// moment.
class PlayerInput : public Controller {
public:
    /// `action` must be one that controls the body.
    void set_action(Action action, bool down, Seconds time);

    /// Whether a change of this action has yet to reach a tick.
    [[nodiscard]] bool is_waiting(Action action) const;

    /// Each axis is from -1 to 1.
    void set_stick(float right, float forward);

    /// view() shows the turn at once. Ticks get it spread over the time from the previous mark() to the next.
    void turn(double yaw, double pitch);

    /// Says that everything up to `now` has been reported.
    void mark(Seconds now);

    [[nodiscard]] ViewAngles view() const { return view_; }

    /// An action changes at most once a tick, and further changes are queued. So a tap shorter than a tick lasts a
    /// whole one, and a quick motion keeps its order.
    Controls next(const Situation& situation) override;

private:
    struct Change {
        Seconds time = 0;
        Action action = Action::forward;
        bool down = false;
    };

    struct ViewMark {
        Seconds time = 0;
        ViewAngles view;
    };

    void apply_oldest_change();
    void apply_changes_until(Seconds time);
    ViewAngles view_at(Seconds time);
    void enter_special(const MoveList& moves);
    [[nodiscard]] float axis(Action positive, Action negative) const;
    [[nodiscard]] Buttons buttons() const;
    void lay_in_plane(Controls& controls, Angle yaw_offset);

    std::deque<Change> changes_;
    std::deque<ViewMark> marks_;
    std::bitset<game_action_count> held_;
    std::optional<Action> wanted_special_;
    Hands hands_;  ///< Supplies the controls while a one-key special is being entered.
    ViewAngles view_;
    float stick_right_ = 0;
    float stick_forward_ = 0;
    bool walked_left_ = false;
};

}  // namespace breakwater
