#include "shared/sim/fight/facing.h"

#include "shared/sim/fight/input_buffer.h"

namespace breakwater {
namespace {

bool wants_to_face_left(const StepContext& context, const PlayerState& player) {
    const bool seeks_opponent = player.faces_opponents || player.fighter.holds_block;
    const float range = seeks_opponent ? context.tuning.fight.face_range : 0;
    const Vec3 centre = player.position + Vec3{0, 0, context.tuning.body.height / 2};
    float nearest = range * range;
    EntityId opponent = no_entity;
    float side = cosine(player.yaw);
    const Box area = Box{centre, centre}.grown({range, context.tuning.body.width, range});
    context.others.for_each(area, [&](const Obstacle& other) {
        const Vec3 offset = other.box.centre() - centre;
        const float distance = length_squared(offset);
        const bool nearer = distance < nearest || (distance == nearest && other.id < opponent);
        if (nearer && other.id != player.id && kind_of(other.id) == EntityKind::player &&
            !are_team_mates(player.team, other.team)) {
            nearest = distance;
            opponent = other.id;
            side = offset.x;
        }
    });
    // An opponent who is straight overhead is on neither side.
    const float margin = opponent == no_entity ? 0 : context.tuning.body.width / 8;
    return std::abs(side) <= margin ? player.fighter.faces_left : side < 0;
}

}  // namespace

void update_facing(const StepContext& context, PlayerState& player, Buttons pressed) {
    Fighter& fighter = player.fighter;
    const InputTuning& tuning = context.tuning.input;
    // A throw is block plus a button. Its block must not turn a player from the ball to an opponent behind them.
    const bool strikes_from_guard = fighter.holds_block && (pressed & attack_buttons) != 0;
    const bool committed = strikes_from_guard || fighter.move != 0 || fighter.press.buttons != 0;
    if (committed || wants_to_face_left(context, player) == fighter.faces_left) {
        fighter.turn_delay = 0;
    } else if (is_mid_motion(fighter.buffer, tuning) && fighter.turn_delay < tuning.motion_ticks) {
        ++fighter.turn_delay;
    } else {
        fighter.faces_left = !fighter.faces_left;
        fighter.turn_delay = 0;
        fighter.buffer.charge = 0;
        spend_motion(fighter.buffer);
    }
    player.yaw = fighter.faces_left ? half_turn : 0;
}

float forward_axis(const Tuning& tuning, const PlayerState& player, const Input& input) {
    const float forward = axis_value(input.forward);
    if (!tuning.plane) {
        return forward;
    }
    const float right = axis_value(input.right);
    return std::clamp(forward + (player.fighter.faces_left ? -right : right), -1.0F, 1.0F);
}

}  // namespace breakwater
