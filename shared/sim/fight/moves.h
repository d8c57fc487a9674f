// Moves are data. assets/moves.toml holds the bundled ones, and docs/moves-file.md explains each field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/math/box.h"
#include "shared/sim/input.h"

namespace breakwater {

constexpr int max_moves = 32;

/// A set of moves: one bit for each place in the list.
using MoveSet = std::uint32_t;

/// A set of the states that a move may start from.
using Postures = std::uint8_t;
constexpr Postures posture_standing = 1;
constexpr Postures posture_crouching = 2;
constexpr Postures posture_air = 4;
constexpr Postures posture_swimming = 8;

/// A velocity relative to a fighter's facing, in m/s.
struct Thrust {
    float forward = 0;
    float up = 0;
};

/// What a move throws on its first active tick. It carries the move's hitbox, and passes through bodies.
struct Throw {
    float speed = 0;  ///< In m/s.
    int ticks = 0;
};

/// How a move disturbs nearby water: as its active ticks end, or all along the path of what it throws.
struct Stir {
    float ahead = 0;   ///< In m.
    float radius = 0;  ///< In m.
    float speed = 0;   ///< As of a body that enters the water, in m/s. Positive raises it.
};

/// How a move sends the ball off.
struct BallShot {
    float speed = 0;  ///< In m/s.
    float lift = 0;   ///< In degrees above the view.
};

enum class MovePhase : std::uint8_t { startup, active, recovery };

struct Move {
    std::string name;
    std::string description;  ///< One printable line for the move list. It may be empty.

    std::vector<int> motion;  ///< Numpad directions, with 5 for neutral. Empty for a plain move.
    int charge = 0;           ///< The ticks for which back is held before the motion.
    Buttons buttons = 0;
    bool chord = false;  ///< It takes all of `buttons`, not any one.
    Postures from = 0;

    int startup = 1;  ///< Ticks, as are the next two.
    int active = 1;
    int recovery = 0;
    bool until_landing = false;  ///< It stays active for as long as the fighter falls.
    MoveSet cancels = 0;         ///< The moves that may cut it short, from its first active tick.
    float steer = 0;             ///< The share of the wish vector that applies while it runs.
    Thrust lunge;                ///< The fighter's own, on the first active tick.

    /// In metres from the fighter's feet, with x forward, y to the left and z up.
    Box hitbox;
    int damage = 0;
    int stun = 0;  ///< Ticks.
    Thrust knockback;
    bool outward = false;  ///< The knockback is away from the fighter, not along their facing.
    bool low = false;      ///< Only a crouching guard blocks it.
    bool knockdown = false;
    /// No guard stops it, but it misses a fighter who is stunned or off their feet.
    bool grab = false;
    BallShot shot;

    std::optional<Throw> projectile;
    std::optional<Stir> splash;

    [[nodiscard]] int duration() const { return startup + active + recovery; }
    [[nodiscard]] bool is_special() const { return !motion.empty() || chord; }

    /// A move whose buttons include block wins over all others, wherever it is in the list.
    [[nodiscard]] bool needs_block() const { return (buttons & bit(Button::block)) != 0; }

    /// `tick` is a fighter's move_tick.
    [[nodiscard]] MovePhase phase_at(int tick) const {
        if (tick < startup) {
            return MovePhase::startup;
        }
        return tick < startup + active ? MovePhase::active : MovePhase::recovery;
    }
};

struct MoveList {
    std::vector<Move> moves;  ///< Where several match, the first wins. A fighter's `move` counts these from 1.
    std::string source;       ///< The TOML that they were read from, which is what the wire and replays carry.

    /// The move that a fighter's or an entity's `move` names, or null for 0 or a number out of range.
    [[nodiscard]] const Move* find(int number) const {
        const auto index = static_cast<std::size_t>(number - 1);
        return index < moves.size() ? &moves[index] : nullptr;
    }
};

}  // namespace breakwater
