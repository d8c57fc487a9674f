// The mechanics that move a player, each in the file named beside it. move_player() runs them.
#pragma once

#include "shared/sim/movement/intent.h"
#include "shared/sim/movement/slide.h"

namespace breakwater {

/// One player's move in one tick.
struct PlayerMove {
    const StepContext& context;
    const Tuning& tuning;
    const Solids& solids;
    const Intent& intent;
    PlayerState& player;

    /// Moves the player by their velocity for the tick.
    void slide(const SlideOptions& options) const;

    /// Moves the player by `motion`, as far as the solids allow.
    void shift(Vec3 motion) const;
};

/// Moves a player by one tick, in whichever medium they are.
void move_player(const StepContext& context, PlayerState& player, const Intent& intent);

/// The stance that a player's movement alone gives them.
Stance movement_stance(const PlayerState& player);

/// crouch.cpp: sets the box and moves the eye.
void update_crouch(const PlayerMove& move);

/// foot.cpp: a tick on the ground or in the air.
void move_on_foot(const PlayerMove& move);

/// jump.cpp: jumps if the player asks to and may, and says whether they did.
bool try_jump(const PlayerMove& move);

/// swim.cpp: a tick in the water.
void swim(const PlayerMove& move);

/// swim.cpp: whether the player's swim point is under a surface.
bool is_deep_enough_to_swim(const StepContext& context, const PlayerState& player);

/// ladder.cpp: takes hold of a ladder, or lets go of one. Returns the normal of the one that the player is then on.
std::optional<Vec3> update_ladder_hold(const PlayerMove& move);

/// ladder.cpp: a tick on the ladder with this normal.
void climb_ladder(const PlayerMove& move, Vec3 normal);

/// rail.cpp: takes hold of a rail, or lets go of one.
void update_rail_hold(const PlayerMove& move);

/// rail.cpp: a tick on a rail.
void ride_rail(const PlayerMove& move);

}  // namespace breakwater
