#include "client/render/scene/camera_rig.h"

#include <algorithm>
#include <glm/ext/quaternion_common.hpp>
#include <glm/gtc/quaternion.hpp>

#include "client/render/scene/easing.h"

namespace breakwater::render {
namespace {

constexpr float roll_per_speed = 0.002F;  // Radians for each m/s to the side.
constexpr float arms_follow = 0.2F;       // Of the way to the view, in each 1/60 s.
constexpr float camera_radius = 0.25F;    // Holds the near plane's corners at the widest field of view.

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

/// Keeps the lens wholly above or wholly under a surface, and notes which.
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

/// The spawn that is nearest to the middle of them all: a place that is open, and where things happen.
Vec3 heart_of(const Level& level) {
    Vec3 middle;
    for (const Spawn& spawn : level.spawns) {
        middle += spawn.feet / static_cast<float>(level.spawns.size());
    }
    return std::ranges::min(level.spawns, {}, [&](const Spawn& spawn) { return length(spawn.feet - middle); }).feet;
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
    const Entity* player = find_by_id(world.entities, frame.followed != no_entity ? frame.followed : world.self);
    const Subject subject = player != nullptr ? Subject{player->id, player->warp_count, frame.view} : Subject{};
    cut_ = subject_ != subject;
    subject_ = subject;

    Shot shot;
    if (frame.free_camera) {
        shot = {free_viewpoint(frame, frame.free_camera->position), frame.free_camera->position};
        subject_.reset();
    } else if (player == nullptr) {
        shot = tour(frame, moment, dt);
    } else if (frame.view == View::side) {
        return from_the_side(frame, moment, *player, dt);
    } else {
        shot = follow(frame, moment, *player, dt);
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
        // From above the head, so that the body is not in the way of the aim.
        constexpr Vec3 rise{0, 0, 0.75F};
        head.origin += rise * moment.cast(eye, rise, camera_radius).fraction;
        head = on_boom(moment, head, dt);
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

/// Under an open sky it sways from side to side, far off and with the sun behind it. Indoors it turns on the spot.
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

Shot CameraRig::from_the_side(const Frame& frame, const Moment& moment, const Entity& player, float dt) {
    const Vec3 feet = moment.feet_of(player);
    const Entity* partner = find_by_id(moment.world().entities, frame.partner);
    const Vec3 other_feet = partner != nullptr ? moment.feet_of(*partner) : feet;
    const Box both = Box{lowest(feet, other_feet), highest(feet, other_feet)}.moved({0, 0, 1.8F});
    const float aspect = aspect_of(frame);
    const float half_height = std::max({5.5F, both.size().z / 2 + 4, (both.size().x / 2 + 5) / aspect});

    // Jumps are followed more loosely than runs, so that the ground does not bounce.
    side_centre_.x = mix(side_centre_.x, both.centre().x, ease(dt, 0.1F));
    side_centre_.y = mix(side_centre_.y, both.low.y, ease(dt, 0.1F));
    side_centre_.z = std::clamp(mix(side_centre_.z, both.centre().z, ease(dt, 0.3F)), both.centre().z - 2.5F,
                                both.centre().z + 2.5F);
    side_half_height_ = mix(side_half_height_, half_height, ease(dt, 0.2F));

    constexpr float tan_half_height = 0.36F;
    constexpr float lens_drop = 0.45F;
    const float range = side_half_height_ / tan_half_height;
    const Vec3 position = side_centre_ + Vec3{0, -range, side_half_height_ * lens_drop};
    const float cut = std::min(side_centre_.y, both.low.y) - moment.tuning().body.width * 0.5F - 0.4F;
    const Camera camera{position, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}, tan_half_height, aspect, lens_drop};
    return {.viewpoint = {camera, std::max(cut - position.y, 1.0F)},
            .focus = side_centre_,
            .subject = player.id,
            .is_cutaway = true};
}

/// A rise that the velocity does not explain is a stair. The eye takes it over the next moments.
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

/// A wall shortens the boom at once, and it grows back gently.
Axes CameraRig::on_boom(const Moment& moment, const Axes& pivot, float dt) {
    constexpr float full_length = 4.2F;
    const float room =
        full_length * moment.cast(pivot.origin, pivot.forward * -full_length, camera_radius).fraction;
    boom_length_ = std::min(room, mix(boom_length_, room, ease(dt, 0.25F)));
    return pivot.moved({-boom_length_, 0, 0});
}

float CameraRig::ease(float dt, float lag) const {
    return cut_ ? 1 : closing_share(dt, lag);
}

}  // namespace breakwater::render
