#include "shared/sim/movement/support.h"

namespace breakwater {

bool try_jump(const PlayerMove& move) {
    PlayerState& player = move.player;
    if (!move.intent.jump || player.medium != Medium::ground) {
        return false;
    }
    // With less room than this, in m, a held jump would start and end on every tick or two.
    constexpr float least_headroom = 0.125F;
    if (move.solids.sweep(box_of(move.tuning, player), {0, 0, least_headroom}).hit()) {
        return false;
    }
    const float speed = move.tuning.move.jump_speed;
    if (move.tuning.move.jump_along_normal) {
        const Vec3 floor = floor_normal(player);
        player.velocity += floor * (speed * floor.z);
        player.velocity.z = std::max(player.velocity.z, speed);
    } else {
        player.velocity.z = std::max(player.velocity.z, 0.0F) + speed;
    }
    player.medium = Medium::air;
    move.context.emit(player, EventKind::jump);
    return true;
}

}  // namespace breakwater
