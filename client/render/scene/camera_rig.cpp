#include "client/render/scene/camera_rig.h"

#include <algorithm>
#include <glm/ext/quaternion_common.hpp>
#include <glm/gtc/quaternion.hpp>

#include "client/render/scene/easing.h"

namespace breakwater::render {
namespace {

constexpr float roll_per_speed = 0.002F;  // Radians for each m/s to the side.
constexpr float arms_follow = 0.2F;       // The share of the gap to the view that closes each 1/60 s.
constexpr float camera_radius = 0.25F;    // Metres. Encloses the near plane's corners at the widest field of view.

/// The winner stands this share of the way from the picture's middle to its left edge, clear of the results.
constexpr float winner_offset = 0.63F;
constexpr float winner_elevation = 0.12F;  // The camera's angle, in radians.

/// The third-person camera is above the head, so that the body is not in the way of the aim.
struct Boom {
    Vec3 rise;
    float length = 0;
};

constexpr Boom usual_boom{{0, 0, 0.75F}, 4.2F};

/// High enough to show a swimmer the ball that they are dribbling, and how far off it is.
constexpr Boom boom_for_a_ball{{0, 0, 1.8F}, 6};

float aspect_of(const Frame& frame) {
    return static_cast<float>(std::max(frame.width, 1)) / static_cast<float>(std::max(frame.height, 1));
}

Axes looking_from(Vec3 position, double yaw, double pitch) {
    const auto wrapped_yaw = static_cast<float>(std::remainder(yaw, 360));
    return Axes{position}
        .turned(radians(wrapped_yaw))
        .pitched(radians(std::clamp(static_cast<float>(pitch), -90.0F, 90.0F)));
}

Viewpoint viewpoint_of(const Axes& head, float field_of_view, float aspect) {
    const float tan_half_height = std::tan(radians(std::clamp(field_of_view, 10.0F, 150.0F)) / 2) * 9 / 16;
    return {.camera = {head.origin, head.forward, -head.left, head.up, tan_half_height, aspect}};
}

bool is_on_foot(const Moment& moment, const Entity& player) {
    if (const WorldView& world = moment.world(); player.id == world.self && world.predicted) {
        return world.predicted->medium == Medium::ground;
    }
    return player.stance == Stance::idle || player.stance == Stance::run || player.stance == Stance::crouch;
}

/// Keeps the lens wholly above or wholly under a liquid's surface, and records which in the camera.
void settle_in_water(const Moment& moment, Camera& camera) {
    constexpr float clearance = 0.14F;
    const auto liquid = moment.liquid_at(camera.position - Vec3{0, 0, clearance}, clearance);
    if (!liquid) {
        return;
    }
    camera.under_water = liquid->covers(camera.position.z);
    camera.position.z = camera.under_water ? std::min(camera.position.z, liquid->level - clearance)
                                           : std::max(camera.position.z, liquid->level + clearance);
}

/// The spawn nearest to the middle of all spawns, which is likely to be open and busy.
Vec3 heart_of(const Level& level) {
    Vec3 middle;
    for (const Spawn& spawn : level.spawns) {
        middle += spawn.feet / static_cast<float>(level.spawns.size());
    }
    return std::ranges::min(level.spawns, {}, [&](const Spawn& spawn) { return length(spawn.feet - middle); }).feet;
}

Shot from_the_side(const SideWindow& window, float aspect) {
    constexpr float tan_half_height = 0.36F;
    constexpr float lens_drop = 0.45F;
    constexpr float elbow_room = 0.4F;
    const float range = window.half_height / tan_half_height;
    const Vec3 position = window.centre + Vec3{0, -range, window.half_height * lens_drop};
    const Camera camera{position, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}, tan_half_height, aspect, lens_drop};
    return {.viewpoint = {camera, std::max(range - elbow_room, 1.0F)}, .focus = window.centre, .is_cutaway = true};
}

/// The bearing from `point`, nearest to the sun's, along which a camera can stand `range` away and sway. Failing
/// that, the one with the most room.
float open_bearing(const Moment& moment, Vec3 sun, Vec3 point, float range) {
    const float sunward = std::atan2(sun.y, sun.x) + 0.4F;
    float best = sunward;
    float most_room = 0;
    for (const int step : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, 6}) {
        const float bearing = sunward + static_cast<float>(step) * pi / 6;
        float room = 1;
        for (const float sway : {-0.2F, 0.0F, 0.2F}) {
            const Vec3 way = Axes{}.turned(bearing + sway).pitched(winner_elevation).forward;
            room = std::min(room, moment.cast(point, way * range, camera_radius * 2).fraction);
        }
        if (room > most_room) {
            most_room = room;
            best = bearing;
        }
    }
    return best;
}

glm::quat orientation_of(const Axes& axes) {
    const auto column = [](Vec3 axis) { return glm::vec3(axis.x, axis.y, axis.z); };
    return glm::quat_cast(glm::mat3(column(axes.forward), column(axes.left), column(axes.up)));
}

}  // namespace

Viewpoint free_viewpoint(const Frame& frame, Vec3 position) {
    return viewpoint_of(looking_from(position, frame.yaw, frame.pitch), frame.field_of_view, aspect_of(frame));
}

Shot CameraRig::update(const Frame& frame, const Moment& moment, float dt) {
    const WorldView& world = moment.world();
    const Staging& staging = frame.staging;
    const Entity* player = find_by_id(world.entities, frame.followed != no_entity ? frame.followed : world.self);
    const Entity* winner = staging.winners.empty() ? nullptr : find_by_id(world.entities, staging.winners.front());
    const Entity* ball = staging.replayed_goal ? moment.ball() : nullptr;
    Billing role = ball != nullptr ? Billing::scorer : Billing::player;
    if (winner != nullptr) {
        player = winner;
        role = Billing::winner;
    } else if (player == nullptr) {
        player = ball;
    }
    const Subject subject =
        player != nullptr ? Subject{player->id, player->warp_count, frame.view, role} : Subject{};
    cut_ = subject_ != subject;
    subject_ = subject;
    since_cut_ = cut_ ? 0 : since_cut_ + dt;
    if (cut_) {
        side_ = {};
    }

    Shot shot;
    if (frame.free_camera && ball == nullptr) {
        shot = {free_viewpoint(frame, *frame.free_camera), *frame.free_camera};
        subject_.reset();
    } else if (player == nullptr) {
        shot = tour(frame, moment, dt);
    } else if (winner != nullptr) {
        shot = show_winner(frame, moment, *winner, dt);
    } else if (frame.view == View::side) {
        shot = from_the_side(side_.update(frame, moment, *player, aspect_of(frame), dt), aspect_of(frame));
        shot.subject = player->id;
    } else if (ball != nullptr) {
        shot = chase_ball(frame, moment, *ball, *staging.replayed_goal, dt);
    } else {
        shot = follow(frame, moment, *player, dt);
    }
    if (shot.is_cutaway) {
        return shot;
    }
    settle_in_water(moment, shot.viewpoint.camera);
    if (shot.arms) {
        shot.arms->origin = shot.viewpoint.camera.position;
    }
    return shot;
}

Shot CameraRig::follow(const Frame& frame, const Moment& moment, const Entity& player, float dt) {
    const Vec3 eye = smooth_steps(moment, player, dt);
    Axes head = looking_from(eye, frame.yaw + to_degrees(moment.world().yaw_offset), frame.pitch);
    Shot shot{.focus = eye, .subject = player.id};
    if (frame.view == View::third) {
        const Boom boom = moment.ball() != nullptr ? boom_for_a_ball : usual_boom;
        head.origin += boom.rise * moment.cast(eye, boom.rise, camera_radius).fraction;
        head = on_boom(moment, head, boom.length, dt);
        shot.hides_subject = length(head.origin - eye) < 1.15F;
    } else {
        if (player.id != moment.world().self) {
            head = looking_from(eye, to_degrees(player.yaw), to_degrees(static_cast<Angle>(player.pitch)));
        }
        head = head.rolled(-dot(player.velocity, head.left) * roll_per_speed);
        shot.arms = lagging_arms(head, dt);
        shot.hides_subject = true;
    }
    shot.viewpoint = viewpoint_of(head, frame.field_of_view, aspect_of(frame));
    return shot;
}

/// Outdoors the camera sways from side to side, far off and with the sun behind it. Indoors it turns on the spot.
Shot CameraRig::tour(const Frame& frame, const Moment& moment, float dt) {
    tour_angle_ = std::fmod(tour_angle_ + dt * 0.07F, 2 * pi);
    const Vec3 heart = heart_of(moment.level()) + Vec3{0, 0, 1.4F};
    Axes head = Axes{heart}.turned(tour_angle_);
    if (!moment.cast(heart, {0, 0, 200}).hit()) {
        const float range = std::clamp(length(moment.level().bounds.size()) / 4, 12.0F, 52.0F);
        const Axes far_off =
            Axes{heart}.turned(1.85F + 0.3F * std::sin(tour_angle_)).pitched(-0.11F).moved({-range, 0, 0});
        head = far_off.turned(-0.22F);
    }
    return {viewpoint_of(head, 80, aspect_of(frame)), lerp(head.origin, heart, 0.4F)};
}

/// The camera glides in, from the sun's side if there is room, and then sways.
Shot CameraRig::show_winner(const Frame& frame, const Moment& moment, const Entity& winner, float dt) {
    const float height = moment.tuning().body.height;
    const Vec3 feet = moment.feet_of(winner);
    const auto liquid = moment.liquid_at(feet, height * 2);
    const bool is_afloat = liquid && liquid->level > feet.z + height / 2 && liquid->level < feet.z + height * 1.2F;
    aim_ = lerp(aim_, feet + Vec3{0, 0, height * (is_afloat ? 0.95F : 0.66F)}, ease(dt, 0.25F));

    const float aspect = aspect_of(frame);
    const float half_height = height * (1 + 0.5F * std::exp(-since_cut_ * 2.5F));
    Shot shot;
    if (frame.view == View::side) {
        const Vec3 centre = aim_ + Vec3{half_height * aspect * winner_offset, -moment.tuning().body.width, 0};
        shot = from_the_side({centre, half_height}, aspect);
    } else {
        constexpr float tan_half_height = 0.4F;
        const float range = half_height / tan_half_height;
        bearing_ = cut_ ? open_bearing(moment, sun_direction_, aim_, range) : bearing_;
        const Axes pivot =
            Axes{aim_}.turned(bearing_ + pi + 0.14F * std::sin(since_cut_ * 0.5F)).pitched(-winner_elevation);
        const float room = range * moment.cast(aim_, pivot.forward * -range, camera_radius).fraction;
        // If a wall keeps the camera too near, widen the lens instead.
        const float lens = half_height / std::max(room, half_height / 1.2F);
        const Axes head = pivot.moved({-room, 0, 0}).turned(-std::atan(winner_offset * lens * aspect));
        shot.viewpoint.camera = {head.origin, head.forward, -head.left, head.up, lens, aspect};
    }
    shot.focus = aim_;
    shot.subject = winner.id;
    shot.shows_winner = true;
    return shot;
}

/// Films from behind the ball and to one side, with the goal beyond it.
Shot CameraRig::chase_ball(const Frame& frame, const Moment& moment, const Entity& ball, Vec3 goal, float dt) {
    const Vec3 centre = moment.box_of(ball).centre();
    if (cut_) {
        const Vec3 from_goal = moment.level().ball.value_or(centre) - goal;
        const bool is_left = cross(from_goal, centre - goal).z > 0;
        bearing_ = std::atan2(from_goal.y, from_goal.x) + (is_left ? -0.45F : 0.45F);
    }
    aim_ = lerp(aim_, centre, ease(dt, 0.22F));
    // The camera stops short of the goal, so as not to follow the ball under the bar.
    constexpr float nearest_to_goal = 3.5F;
    const Axes outward = Axes{}.turned(bearing_);
    const float short_by = std::max(nearest_to_goal - dot(aim_ - goal, outward.forward), 0.0F);
    const Vec3 pivot = aim_ + outward.forward * short_by + Vec3{0, 0, 1};
    const Vec3 boom = outward.direction({7, 0, 1.8F - 0.5F * std::clamp(aim_.z - goal.z, 0.0F, 4.0F)});
    const Vec3 position = pivot + boom * moment.cast(pivot, boom, camera_radius).fraction;
    const Vec3 sight = normalized(lerp(centre, aim_, 0.5F) - position) * 0.7F + normalized(goal - position) * 0.3F;
    const Axes head =
        Axes{position}.turned(std::atan2(sight.y, sight.x)).pitched(std::atan2(sight.z, length(horizontal(sight))));
    return {viewpoint_of(head, 75, aspect_of(frame)), centre};
}

/// A rise that the velocity does not explain is a stair. The eye follows it gradually.
Vec3 CameraRig::smooth_steps(const Moment& moment, const Entity& player, float dt) {
    const float height = moment.feet_of(player).z;
    const bool on_foot = is_on_foot(moment, player);
    if (on_foot && was_on_foot_) {
        step_lag_ += height - last_feet_height_ - player.velocity.z * dt;
    }
    const float most = moment.tuning().move.step_height;
    step_lag_ = std::clamp(step_lag_ * (1 - ease(dt, 0.06F)), -most, most);
    last_feet_height_ = height;
    was_on_foot_ = on_foot;

    const Vec3 eye = moment.eye_of(player);
    const Vec3 lag{0, 0, -step_lag_};
    return eye + lag * moment.cast(eye, lag, camera_radius / 2).fraction;
}

Axes CameraRig::lagging_arms(const Axes& head, float dt) {
    const float share = cut_ ? 1 : 1 - std::pow(1 - arms_follow, dt * 60);
    const glm::mat3 turned =
        glm::mat3_cast(glm::normalize(glm::slerp(orientation_of(arms_), orientation_of(head), share)));
    const auto column = [&](int index) { return Vec3{turned[index].x, turned[index].y, turned[index].z}; };
    arms_ = {head.origin, column(0), column(1), column(2)};
    return arms_;
}

/// A wall shortens the camera's boom at once, and the boom grows back gently.
Axes CameraRig::on_boom(const Moment& moment, const Axes& pivot, float full_length, float dt) {
    const float room =
        full_length * moment.cast(pivot.origin, pivot.forward * -full_length, camera_radius).fraction;
    boom_length_ = std::min(room, mix(boom_length_, room, ease(dt, 0.25F)));
    return pivot.moved({-boom_length_, 0, 0});
}

float CameraRig::ease(float dt, float lag) const {
    return cut_ ? 1 : closing_share(dt, lag);
}

}  // namespace breakwater::render
