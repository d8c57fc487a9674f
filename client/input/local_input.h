#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/input/gamepads.h"
#include "client/input/input_settings.h"
#include "client/input/player_input.h"

namespace breakwater {

struct BegunAction {
    int player = 0;
    Action action = Action::forward;

    bool operator==(const BegunAction&) const = default;
};

/// Shares this machine's keyboard, mouse and gamepads among the people who play at it.
class LocalInput {
public:
    /// `settings` must outlive this, and may change. `focused` is the initial focus, as events report only changes.
    explicit LocalInput(const InputSettings& settings, bool focused = true)
        : settings_(&settings), focused_(focused) {}

    /// Starts afresh for a new game. With two players the first gamepad is the second player's, since the first
    /// player has the better half of the keyboard, and the next gamepad is the first player's.
    void seat(int players);

    /// Resets every view to zero, and releases every control.
    void reset_views() { seat(player_count_); }

    /// `playing` is false while a menu has the controls. Turning it off releases everything that is held.
    void set_playing(bool playing, Seconds now);

    /// Call for every event. Returns the actions that the event began, if the game has the controls. A gamepad
    /// chord begins its button's action as well as its own, so binding a chord takes nothing away.
    std::vector<BegunAction> handle(const InputEvent& event, Seconds now);

    /// Call this once the events up to `now` are handled.
    void mark(Seconds now);

    [[nodiscard]] PlayerInput& player(int index) { return players_[index]; }
    [[nodiscard]] bool is_held(Action action) const;

    /// Whether the player's last press was on a gamepad, so that hints should name its buttons.
    [[nodiscard]] bool is_on_pad(int player) const { return on_pad_[player]; }

    /// Whether to capture the mouse. After the focus returns, this stays false until the next press: a window
    /// manager may still hold the pointer for a drag, and SDL on X11 would wait 5 s for it and then never ask
    /// again.
    [[nodiscard]] bool wants_mouse() const { return reaches_game() && !awaits_press_; }

private:
    struct Hold {
        Control control;
        int device = no_device;
        int player = 0;
        Action action = Action::forward;
    };

    [[nodiscard]] bool reaches_game() const { return playing_ && focused_; }
    [[nodiscard]] int player_of_slot(int slot) const;
    [[nodiscard]] int player_of(const ControlChange& change) const;
    [[nodiscard]] bool is_held_by(int player, Action action) const;
    [[nodiscard]] bool reaches_ticks(Action action) const;
    void follow_devices(const InputEvent& event, Seconds now);
    void apply(const ControlChange& change, Seconds now, std::vector<BegunAction>& begun);
    std::optional<BegunAction> press(const ControlChange& change, Seconds now);
    template <class Predicate>
    void release_if(Predicate matches, Seconds now);
    void look(int player, double right, double up);

    const InputSettings* settings_;
    Gamepads pads_;
    std::array<PlayerInput, max_local_players> players_;
    std::vector<Hold> holds_;
    std::array<bool, max_local_players> on_pad_{};
    int player_count_ = 1;
    bool playing_ = false;
    bool focused_;
    bool awaits_press_ = false;
    std::optional<Seconds> last_mark_;
};

}  // namespace breakwater
