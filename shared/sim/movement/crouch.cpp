#include "shared/sim/movement/mechanics.h"

namespace breakwater {
namespace {

bool has_room_to_stand(const PlayerMove& move) {
    Box head = Box::standing_on(move.player.position, body_size(move.tuning, false));
    head.low.z += std::min(move.tuning.body.crouch_height, move.tuning.body.height);
    return !move.solids.overlaps(head);
}

void move_eye(const PlayerMove& move, bool low) {
    const BodyTuning& body = move.tuning.body;
    const float target = low ? body.crouch_eye : body.eye;
    float& eye = move.player.eye_height;
    // The eye snaps if the two heights are equal, as after a change of setting, or its step would be zero.
    if (body.crouch_time <= move.context.dt || body.eye == body.crouch_eye) {
        eye = target;
        return;
    }
    const float step = std::abs(body.eye - body.crouch_eye) * move.context.dt / body.crouch_time;
    eye = std::clamp(target, eye - step, eye + step);
}

}  // namespace

void update_crouch(const PlayerMove& move) {
    PlayerState& player = move.player;
    player.crouched = move.intent.crouch || (player.crouched && !has_room_to_stand(move));
    move_eye(move, player.crouched && (player.medium != Medium::water || !has_room_to_stand(move)));
}

}  // namespace breakwater
