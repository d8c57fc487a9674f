#include "client/input/player_input.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "shared/sim/rules.h"

namespace breakwater {
namespace {

/// Input that no tick has taken in this long is merged into the current state. That bounds the queues while a map
/// loads.
constexpr Seconds longest_backlog = 0.25;

constexpr auto action_buttons = std::to_array<std::pair<Action, Buttons>>({
    {Action::x, bit(Button::x)},
    {Action::y, bit(Button::y)},
    {Action::a, bit(Button::a)},
    {Action::b, bit(Button::b)},
    {Action::use, bit(Button::use)},
    {Action::crate, bit(Button::crate)},
    {Action::block, bit(Button::block)},
    {Action::grab, throw_buttons},
});

float within_full_tilt(float axis) {
    return std::clamp(axis, -1.0F, 1.0F);
}

}  // namespace

std::optional<Action> special_action(const MoveList& moves, const Move& move) {
    const auto earlier = std::count_if(moves.moves.data(), &move, std::mem_fn(&Move::is_special));
    if (!move.is_special() || earlier >= number_action_count) {
        return std::nullopt;
    }
    return number_action(static_cast<int>(earlier));
}

void PlayerInput::set_action(Action action, bool down, Seconds time) {
    changes_.push_back({time, action, down});
}

bool PlayerInput::is_waiting(Action action) const {
    return std::ranges::find(changes_, action, &Change::action) != changes_.end();
}

void PlayerInput::set_stick(float right, float forward) {
    stick_right_ = right;
    stick_forward_ = forward;
}

void PlayerInput::turn(double yaw, double pitch) {
    view_.yaw += yaw;
    view_.pitch = std::clamp(view_.pitch + pitch, -90.0, 90.0);
}

void PlayerInput::mark(Seconds now) {
    marks_.push_back({now, view_});
    while (marks_.size() > 2 && marks_[1].time < now - longest_backlog) {
        marks_.pop_front();
    }
    while (!changes_.empty() && changes_.front().time < now - longest_backlog) {
        apply_oldest_change();
    }
}

Controls PlayerInput::next(const Situation& situation) {
    apply_changes_until(situation.time);
    const ViewAngles view = view_at(situation.time);
    Controls controls{.forward = within_full_tilt(axis(Action::forward, Action::back) + stick_forward_),
                      .right = within_full_tilt(axis(Action::right, Action::left) + stick_right_),
                      .up = axis(Action::jump, Action::crouch),
                      .yaw = view.yaw,
                      .pitch = view.pitch,
                      .held = buttons()};
    if (situation.self != nullptr && situation.rules->tuning.plane) {
        lay_in_plane(controls, situation.self->yaw_offset);
    }
    if (situation.rules != nullptr) {
        enter_special(situation.rules->moves);
    }
    hands_.play(controls);
    return controls;
}

/// A press during another special's motion is dropped, so that mashing a key does not queue seconds of them.
/// Blocking cancels a motion, as a charge takes long.
void PlayerInput::enter_special(const MoveList& moves) {
    const std::optional<Action> wanted = std::exchange(wanted_special_, std::nullopt);
    if (held_[static_cast<int>(Action::block)]) {
        hands_.let_go();
        return;
    }
    for (const Move& move : moves.moves) {
        if (wanted && !hands_.are_busy() && special_action(moves, move) == wanted) {
            hands_.enter(move);
        }
    }
}

void PlayerInput::apply_oldest_change() {
    const Change& change = changes_.front();
    held_[static_cast<int>(change.action)] = change.down;
    if (change.down && number_index(change.action)) {
        wanted_special_ = change.action;
    }
    changes_.pop_front();
}

void PlayerInput::apply_changes_until(Seconds time) {
    const auto before = held_;
    while (!changes_.empty() && changes_.front().time <= time) {
        const int action = static_cast<int>(changes_.front().action);
        if (held_[action] != before[action]) {
            return;
        }
        apply_oldest_change();
    }
}

ViewAngles PlayerInput::view_at(Seconds time) {
    while (marks_.size() > 1 && marks_[1].time <= time) {
        marks_.pop_front();
    }
    if (marks_.size() < 2 || time <= marks_[0].time) {
        return marks_.empty() ? view_ : marks_[0].view;
    }
    const ViewMark& from = marks_[0];
    const ViewMark& to = marks_[1];
    const double share = (time - from.time) / (to.time - from.time);
    return {std::lerp(from.view.yaw, to.view.yaw, share), std::lerp(from.view.pitch, to.view.pitch, share)};
}

float PlayerInput::axis(Action positive, Action negative) const {
    return (held_[static_cast<int>(positive)] ? 1.0F : 0.0F) - (held_[static_cast<int>(negative)] ? 1.0F : 0.0F);
}

Buttons PlayerInput::buttons() const {
    Buttons held = 0;
    for (const auto& [action, buttons] : action_buttons) {
        if (held_[static_cast<int>(action)]) {
            held |= buttons;
        }
    }
    return held;
}

/// In the side view, the stick's up means up. The simulation turns `right` into forward or back by the facing.
void PlayerInput::lay_in_plane(Controls& controls, Angle yaw_offset) {
    if (controls.right != 0) {
        walked_left_ = controls.right < 0;
    }
    controls.up = within_full_tilt(controls.up + std::exchange(controls.forward, 0));
    controls.yaw = (walked_left_ ? 180 : 0) - to_degrees(yaw_offset);
    controls.pitch = 0;
}

}  // namespace breakwater
