#include "shared/sim/movement/intent.h"

#include "shared/sim/movement/body.h"

namespace breakwater {

Intent intent_of(const Tuning& tuning, const PlayerState& player, const Input& input, Buttons pressed,
                 const Footing& footing) {
    const Vec3 ahead = heading(player.yaw);
    // The 2D game is seen from the side, so its right is the screen's.
    const Vec3 right = tuning.plane ? Vec3{1, 0, 0} : Vec3{ahead.y, -ahead.x, 0};
    Vec3 wish = kept_in_plane(tuning, ahead * axis_value(input.forward) + right * axis_value(input.right));
    wish *= footing.wish_share / std::max(length(wish), 1.0F);
    const bool jump_pressed = footing.may_jump && (pressed & bit(Button::jump)) != 0;
    return {.wish = wish,
            .forward = dot(wish, ahead),
            .jump = jump_pressed || (footing.may_jump && input.jump_held()),
            .jump_pressed = jump_pressed,
            .crouch = footing.forced_crouch || input.crouch_held(),
            .use = footing.may_jump && ((input.held | pressed) & bit(Button::use)) != 0};
}

}  // namespace breakwater
