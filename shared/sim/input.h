#pragma once

#include <cstdint>

#include "shared/math/angle.h"
#include "shared/sim/neighbours.h"

namespace breakwater {

enum class Button : std::uint8_t { x, y, a, b, use, jump, crate, block };
constexpr int button_count = 8;

/// A set of buttons, one bit each.
using Buttons = std::uint8_t;

constexpr Buttons bit(Button button) {
    return static_cast<Buttons>(1U << static_cast<unsigned>(button));
}

constexpr Buttons attack_buttons = bit(Button::x) | bit(Button::y) | bit(Button::a) | bit(Button::b);

/// The buttons that the Throw key holds down: the chord of the bundled `throw`.
constexpr Buttons throw_buttons = bit(Button::block) | bit(Button::x);

/// An axis at full tilt. It is even, so that half a stick is exact.
constexpr int full_axis = 120;

/// An input's view_delay counts this many steps to a tick.
constexpr int view_delay_steps = 64;

/// In Input::late_directions, this follows the direction of an input that pressed x, y, a or b.
constexpr int late_press_mark = 15;

/// One tick of a player's input, as the simulation and the wire hold it.
struct Input {
    std::int8_t forward = 0;
    std::int8_t right = 0;
    std::int8_t up = 0;
    Buttons held = 0;
    Angle yaw = 0;
    std::int16_t pitch = 0;  ///< In Angle steps, positive up, a quarter turn at most.
    /// Four wrapping bits for each button that count its presses, so that a lost input loses no press.
    std::uint32_t press_counts = 0;
    /// How far before this input's tick the client drew the others.
    std::uint16_t view_delay = 0;
    /// Set by the server alone: the numpad directions (1 to 9) of inputs that came too late to move anyone. Four
    /// bits each, the oldest lowest, ended by 0.
    std::uint32_t late_directions = 0;
    /// Set by the server too: the players whom this one's blows meet in the present, whatever `view_delay` says.
    NeighbourIds neighbours = no_neighbours;

    bool operator==(const Input&) const = default;

    [[nodiscard]] bool jump_held() const { return up > full_axis / 2; }
    [[nodiscard]] bool crouch_held() const { return up < -full_axis / 2; }
};

/// Whether a number from the network or a file is a valid Input::late_directions.
constexpr bool are_late_directions(std::uint32_t directions) {
    for (; directions != 0; directions >>= 4U) {
        if (directions % 16 > 9 && directions % 16 != late_press_mark) {
            return false;
        }
    }
    return true;
}

constexpr float axis_value(std::int8_t axis) {
    return static_cast<float>(axis) / full_axis;
}

/// What a person, a script or a bot does during one tick, before it is quantised.
struct Controls {
    float forward = 0;  ///< Each axis is from -1 to 1.
    float right = 0;
    float up = 0;
    double yaw = 0;  ///< Degrees. The simulation adds the player's yaw_offset.
    double pitch = 0;
    Buttons held = 0;
    /// Presses beside those that `held` shows, for a controller that would press on every tick.
    Buttons tapped = 0;
};

/// Quantises `controls`, and counts the presses since `previous`.
Input next_input(const Input& previous, const Controls& controls);

/// Advances `fired` by one press of each button that lags behind `counts`, and returns those buttons.
Buttons take_presses(std::uint32_t& fired, std::uint32_t counts);

}  // namespace breakwater
