#include "client/render/scene/composer.h"

#include <algorithm>

#include "client/render/scene/budget.h"
#include "client/render/scene/figure.h"
#include "client/render/scene/props.h"

namespace breakwater::render {
namespace {

constexpr Seconds longest_frame = 0.25;
constexpr float name_range = 45;  // Metres, as is the next.
constexpr float shadow_reach = 12;

/// What holds a player up. Of anyone but the viewer only the stance is known, and a fighter's does not say.
Medium medium_of(const Moment& moment, const Entity& player, float clearance) {
    switch (player.stance) {
        case Stance::idle:
        case Stance::run:
            return Medium::ground;
        case Stance::jump:
        case Stance::fall:
            return Medium::air;
        case Stance::swim:
            return Medium::water;
        case Stance::rail:
            return Medium::rail;
        default:
            break;
    }
    const float swim_level = moment.tuning().swim.level;
    const auto liquid = moment.liquid_at(player.position, swim_level);
    if (liquid && liquid->covers(player.position.z + swim_level * 0.85F)) {
        return Medium::water;
    }
    return clearance > 0.5F && std::abs(player.velocity.z) > 0.01F ? Medium::air : Medium::ground;
}

}  // namespace

float wrapped_time(Seconds time) {
    return static_cast<float>(std::fmod(time, 1000));
}

const Picture& Composer::compose(const Frame& frame, const Moment& moment) {
    picture_.dt = static_cast<float>(std::clamp(frame.time - last_time_.value_or(frame.time), 0.0, longest_frame));
    picture_.time = wrapped_time(frame.time);
    last_time_ = frame.time;
    detail_range_ = budget_of(frame.quality).detail_range;
    picture_.shot = camera_.update(frame, moment, picture_.dt);
    picture_.shapes.clear();
    picture_.first_person_limbs.clear();
    picture_.sprites.clear();
    picture_.wakes.clear();
    picture_.name_tags.clear();
    picture_.flash = black.faded(0);

    const Shot& shot = picture_.shot;
    add_rails(moment.level(), picture_.shapes);
    add_markers(moment, picture_.time, picture_.shapes, picture_.sprites);
    if (frame.show_hitboxes) {
        add_hitboxes(moment, shot.hides_subject ? shot.subject : no_entity, picture_.shapes);
    }
    if (const std::optional<Entity>& ghost = moment.world().ghost; frame.show_ghost && ghost) {
        add_edges(picture_.shapes, moment.box_of(*ghost), 0.04F, {rgb(0x7de8ff), 0, 1});
    }
    note_hits(frame.events);
    add_bodies(moment);
    effects_.update(moment, frame.events, shot.focus, picture_.dt);
    effects_.draw(picture_.sprites, picture_.wakes);
    std::ranges::sort(picture_.name_tags, std::greater{}, &NameTag::distance);
    return picture_;
}

void Composer::note_hits(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.kind == EventKind::hit || event.kind == EventKind::hurt) {
            if (const auto victim = actors_.find(event.kind == EventKind::hit ? event.other : event.owner);
                victim != actors_.end()) {
                victim->second.flash = 1;
            }
        }
    }
}

void Composer::add_bodies(const Moment& moment) {
    const std::vector<Entity>& bodies = moment.world().entities;
    std::erase_if(actors_, [&](const auto& actor) { return find_by_id(bodies, actor.first) == nullptr; });
    const Entity* hidden = picture_.shot.hides_subject ? find_by_id(bodies, picture_.shot.subject) : nullptr;
    for (const Entity& body : bodies) {
        if (kind_of(body.id) == EntityKind::crate) {
            add_crate(moment.box_of(body), body.id, length(body.position - picture_.shot.focus) < 2 * detail_range_,
                      picture_.shapes);
        } else if (kind_of(body.id) == EntityKind::projectile) {
            const Move* move = moment.world().rules->moves.find(body.move);
            const Axes heading = Axes{moment.feet_of(body)}.turned(radians(to_degrees(body.yaw)));
            add_projectile(heading.moved(move != nullptr ? move->hitbox.centre() : Vec3{}), picture_.time,
                           picture_.shapes, picture_.sprites);
        } else if (kind_of(body.id) == EntityKind::player && &body != hidden) {
            add_player(moment, body);
        }
    }
    picture_.visible_shapes = picture_.shapes.size();
    if (hidden != nullptr) {
        add_player(moment, *hidden);
    }
}

void Composer::add_player(const Moment& moment, const Entity& player) {
    Actor& actor = actors_[player.id];
    if (actor.warp_count != player.warp_count) {
        actor = {.warp_count = player.warp_count};
    }
    const Shot& shot = picture_.shot;
    const float clearance = add_contact_shadow(moment, player);
    actor.animator.update(player, medium_of(moment, player, clearance), *moment.world().rules, picture_.dt);
    const Figure figure{.feet = Axes{moment.feet_of(player)}.turned(actor.animator.yaw()),
                        .scale = moment.tuning().body.height / figure_height,
                        .gaze = radians(to_degrees(static_cast<Angle>(player.pitch))),
                        .suit = colour_of_player(player.id),
                        .flash = actor.flash * actor.flash,
                        .detailed = length(player.position - shot.focus) < detail_range_};
    add_figure(picture_.shapes, figure, actor.animator.pose());
    if (player.id != shot.subject) {
        add_name_tag(moment, player);
    } else if (shot.arms) {
        add_first_person_limbs(picture_.first_person_limbs, *shot.arms, figure.suit, actor.animator.pose());
        picture_.flash = rgb(0xff2a1a).faded(actor.flash * 0.8F);
    }
    actor.flash = std::max(actor.flash - picture_.dt * 4, 0.0F);
}

void Composer::add_name_tag(const Moment& moment, const Entity& player) {
    const Shot& shot = picture_.shot;
    const Vec3 eye = shot.viewpoint.camera.position;
    const Vec3 head = moment.eye_of(player);
    const Projection place = shot.viewpoint.camera.project(head + Vec3{0, 0, 0.55F});
    if (place.is_in_picture && length(head - shot.focus) < name_range &&
        (shot.is_cutaway || !moment.cast(eye, head - eye).hit())) {
        picture_.name_tags.push_back({player.id, place.x, place.y, length(head - eye)});
    }
}

/// It shows where a jump will land, and grounds a body where there is no sun.
float Composer::add_contact_shadow(const Moment& moment, const Entity& body) {
    constexpr float start = 0.3F;
    const Vec3 from = moment.feet_of(body) + Vec3{0, 0, start};
    const SweepHit ground = moment.cast(from, {0, 0, -shadow_reach});
    if (ground.hit() && !ground.started_inside) {
        const Vec3 centre = from + Vec3{0, 0, -shadow_reach * ground.fraction} + ground.normal * 0.03F;
        const Colour shade = rgb(0x101830).faded(0.42F * (1 - ground.fraction));
        picture_.sprites.push_back({centre, moment.tuning().body.width * 0.7F, ground.normal, shade, shadow_style});
    }
    return shadow_reach * ground.fraction - start;
}

}  // namespace breakwater::render
