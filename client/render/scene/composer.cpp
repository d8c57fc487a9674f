#include "client/render/scene/composer.h"

#include <algorithm>

#include "client/render/scene/budget.h"
#include "client/render/scene/props.h"

namespace breakwater::render {
namespace {

constexpr Seconds longest_frame = 0.25;

}  // namespace

float wrapped_time(Seconds time) {
    return static_cast<float>(std::fmod(time, 1000));
}

const Picture& Composer::compose(const Frame& frame, const Moment& moment) {
    picture_.dt = static_cast<float>(std::clamp(frame.time - last_time_.value_or(frame.time), 0.0, longest_frame));
    picture_.time = wrapped_time(frame.time);
    last_time_ = frame.time;
    picture_.shot = camera_.update(frame, moment, picture_.dt);
    if (const bool shows_past = frame.staging.replayed_goal.has_value(); shows_past != shows_past_) {
        shows_past_ = shows_past;
        players_ = {};
        effects_ = {};
    }
    picture_.shapes.clear();
    picture_.first_person_limbs.clear();
    picture_.ghost.clear();
    picture_.sprites.clear();
    picture_.wakes.clear();
    picture_.name_tags.clear();
    picture_.flash = black.faded(0);

    const float world_dt = std::min(picture_.dt * frame.pace, static_cast<float>(longest_frame));
    add_props(frame, moment);
    ball_.update(moment, frame.events, world_dt);
    ball_.draw(moment, picture_.shapes, picture_.sprites);
    players_.add(frame, moment, picture_);
    effects_.update(moment, frame.events, picture_.shot.focus, world_dt);
    effects_.draw(picture_.sprites, picture_.wakes);
    return picture_;
}

void Composer::add_props(const Frame& frame, const Moment& moment) {
    const Shot& shot = picture_.shot;
    add_rails(moment.level(), picture_.shapes);
    add_markers(moment, picture_.time, picture_.shapes, picture_.sprites);
    if (frame.show_hitboxes) {
        add_hitboxes(moment, shot.hides_subject ? shot.subject : no_entity, picture_.shapes);
    }
    if (const std::optional<Entity>& ghost = moment.world().ghost; frame.show_ghost && ghost) {
        add_edges(picture_.shapes, moment.box_of(*ghost), 0.04F, {rgb(0x7de8ff), 0, 1});
    }
    const float detail_range = 2 * budget_of(frame.quality).detail_range;
    for (const Entity& body : moment.world().entities) {
        if (kind_of(body.id) == EntityKind::crate) {
            add_crate(moment.box_of(body), body.id, length(body.position - shot.focus) < detail_range,
                      picture_.shapes);
        } else if (kind_of(body.id) == EntityKind::projectile) {
            const Move* move = moment.world().rules->moves.find(body.move);
            const Axes heading = Axes{moment.feet_of(body)}.turned(radians(to_degrees(body.yaw)));
            add_projectile(heading.moved(move != nullptr ? move->hitbox.centre() : Vec3{}), picture_.time,
                           picture_.shapes, picture_.sprites);
        }
    }
}

}  // namespace breakwater::render
