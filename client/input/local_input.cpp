#include "client/input/local_input.h"

#include <algorithm>
#include <numbers>

namespace breakwater {
namespace {

constexpr double degrees_per_count = 0.002 * 180 / std::numbers::pi;
constexpr double stick_degrees_per_second = 240;

bool plays_the_game(Action action) {
    return static_cast<int>(action) < game_action_count;
}

}  // namespace

void LocalInput::seat(int players) {
    player_count_ = players;
    players_ = {};
    holds_.clear();
}

template <class Predicate>
void LocalInput::release_if(Predicate matches, Seconds now) {
    for (auto found = std::ranges::find_if(holds_, matches); found != holds_.end();
         found = std::ranges::find_if(holds_, matches)) {
        const Hold hold = *found;
        holds_.erase(found);
        if (plays_the_game(hold.action) && !is_held_by(hold.player, hold.action)) {
            players_[hold.player].set_action(hold.action, false, now);
        }
    }
}

void LocalInput::set_playing(bool playing, Seconds now) {
    playing_ = playing;
    release_if([this](const Hold&) { return !reaches_game(); }, now);
}

std::vector<BegunAction> LocalInput::handle(const InputEvent& event, Seconds now) {
    follow_devices(event, now);
    const std::optional<ControlChange> change = control_change(event);
    if (change && change->down && focused_) {
        awaits_press_ = false;
        on_pad_[player_of(*change)] = change->control.is_on_pad();
    }
    std::vector<BegunAction> begun;
    if (!change || !reaches_game()) {
        return begun;
    }
    apply(*change, now, begun);
    if (change->control.kind == Control::Kind::pad_button && (!change->down || pads_.holds_back(change->device))) {
        apply({{Control::Kind::pad_chord, change->control.code}, change->down, change->device}, now, begun);
    }
    return begun;
}

void LocalInput::follow_devices(const InputEvent& event, Seconds now) {
    pads_.handle(event);
    if (const auto* focus = std::get_if<FocusChange>(&event)) {
        focused_ = focus->is_gained;
        awaits_press_ = awaits_press_ || !focused_;
        set_playing(playing_, now);
    } else if (const auto* pad = std::get_if<PadPlugged>(&event); pad != nullptr && !pad->is_present) {
        release_if([&](const Hold& hold) { return hold.device == pad->device; }, now);
    } else if (const auto* motion = std::get_if<MouseMotion>(&event); motion != nullptr && wants_mouse()) {
        const double scale = degrees_per_count * settings_->sensitivity;
        look(0, motion->right * scale, -motion->down * scale);
    }
}

void LocalInput::apply(const ControlChange& change, Seconds now, std::vector<BegunAction>& begun) {
    const auto is_same = [&](const Hold& hold) {
        return hold.control == change.control && hold.device == change.device;
    };
    const bool is_new = change.down && std::ranges::none_of(holds_, is_same);
    if (const std::optional<BegunAction> action = is_new ? press(change, now) : std::nullopt) {
        begun.push_back(*action);
    }
    if (!change.down || change.control.kind == Control::Kind::wheel) {
        release_if(is_same, now);
    }
}

void LocalInput::mark(Seconds now) {
    const double turn = (now - last_mark_.value_or(now)) * stick_degrees_per_second * settings_->pad_sensitivity;
    last_mark_ = now;
    for (int player = 0; player < player_count_; ++player) {
        float right = 0;
        float forward = 0;
        for (int slot = 0; slot < pads_.slot_count() && reaches_game(); ++slot) {
            if (player_of_slot(slot) == player) {
                const Gamepads::Sticks sticks = pads_.sticks(slot);
                right += sticks.right;
                forward += sticks.forward;
                look(player, sticks.look_right * turn, sticks.look_up * turn);
            }
        }
        players_[player].set_stick(right, forward);
        players_[player].mark(now);
    }
}

bool LocalInput::is_held(Action action) const {
    return std::ranges::find(holds_, action, &Hold::action) != holds_.end();
}

int LocalInput::player_of_slot(int slot) const {
    return player_count_ > 1 && slot == 0 ? 1 : 0;
}

int LocalInput::player_of(const ControlChange& change) const {
    if (player_count_ == 1 || !settings_->bindings[1].action_of(change.control)) {
        // The second player's gamepad still works the interface, but never moves the first player.
        const std::optional<Action> action = settings_->bindings[0].action_of(change.control);
        const bool moves_by_pad =
            change.control.is_on_pad() && action && static_cast<int>(*action) < player_action_count;
        return moves_by_pad ? player_of_slot(pads_.slot_of(change.device)) : 0;
    }
    return change.control.is_on_pad() ? player_of_slot(pads_.slot_of(change.device)) : 1;
}

bool LocalInput::is_held_by(int player, Action action) const {
    return std::ranges::any_of(holds_,
                               [&](const Hold& hold) { return hold.player == player && hold.action == action; });
}

bool LocalInput::reaches_ticks(Action action) const {
    return plays_the_game(action) && (settings_->one_key_specials || !number_index(action));
}

std::optional<BegunAction> LocalInput::press(const ControlChange& change, Seconds now) {
    const int player = player_of(change);
    const std::optional<Action> action = settings_->bindings[player].action_of(change.control);
    // Drop a notch while another is queued: a wheel can outrun the ticks, and keys would wait behind its backlog.
    if (!action || (change.control.kind == Control::Kind::wheel && players_[player].is_waiting(*action))) {
        return std::nullopt;
    }
    if (reaches_ticks(*action) && !is_held_by(player, *action)) {
        players_[player].set_action(*action, true, now);
    }
    holds_.push_back({change.control, change.device, player, *action});
    return BegunAction{player, *action};
}

void LocalInput::look(int player, double right, double up) {
    players_[player].turn(-right, settings_->invert ? -up : up);
}

}  // namespace breakwater
