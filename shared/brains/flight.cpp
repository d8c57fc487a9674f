#include "shared/brains/flight.h"

#include "shared/sim/tuning.h"

namespace breakwater {

Vec3 air_wish(const Tuning& tuning, Vec3 velocity, Vec3 wanted) {
    const float strongest_push = tuning.move.air_accel * tuning.dt();
    const Vec3 change = wanted - velocity;
    if (length(change) < strongest_push / 2) {
        return {};
    }
    // A push counts in full while the speed along it is under this.
    const float headroom = std::max(tuning.move.air_speed - strongest_push, 0.0F);
    const Vec3 direction = normalized(change);
    if (dot(velocity, direction) <= headroom) {
        return direction;
    }
    const Vec3 ahead = normalized(velocity);
    const Vec3 left{-ahead.y, ahead.x, 0};
    const float share_ahead = headroom / length(velocity);
    const float share_aside = std::sqrt(std::max(1 - share_ahead * share_ahead, 0.0F));
    return tuning.plane ? direction
                        : ahead * share_ahead + left * (dot(change, left) < 0 ? -share_aside : share_aside);
}

float time_to_height(const Tuning& tuning, const PlayerState& self, float height) {
    const float gravity = std::max(tuning.move.gravity, 1.0F);
    const float rise = self.velocity.z;
    const float landing_speed = std::sqrt(std::max(rise * rise + 2 * gravity * (self.position.z - height), 0.0F));
    return std::max((rise + landing_speed) / gravity, 0.0F);
}

Vec3 landing_wish(const Tuning& tuning, const PlayerState& self, Vec3 feet) {
    constexpr float shortest_time = 0.1F;
    const float time = std::max(time_to_height(tuning, self, feet.z), shortest_time);
    return air_wish(tuning, horizontal(self.velocity), horizontal(feet - self.position) / time);
}

}  // namespace breakwater
