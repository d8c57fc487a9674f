#include "client/render/scene/players.h"

#include <algorithm>

#include "client/render/scene/budget.h"

namespace breakwater::render {
namespace {

constexpr float name_range = 45;  // This and the next two are in metres.
constexpr float close_range = 5;
constexpr float shadow_reach = 12;

constexpr float highest_close_tag = 0.22F;  // A share of the picture's height, from the top.

/// From the side a figure turns this far toward the camera, as an actor does, in radians.
constexpr float stage_turn = 0.3F;

Medium medium_around(const Moment& moment, const Entity& body, float clearance) {
    const float swim_level = moment.tuning().swim.level;
    const auto liquid = moment.liquid_at(body.position, swim_level);
    if (liquid && liquid->covers(body.position.z + swim_level * 0.85F)) {
        return Medium::water;
    }
    return clearance > 0.5F && std::abs(body.velocity.z) > 0.01F ? Medium::air : Medium::ground;
}

/// What holds a player up. For anyone but the viewer only the stance is known, and an attacker's stance does not
/// tell.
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
            return medium_around(moment, player, clearance);
    }
}

struct Ground {
    float clearance = 0;  ///< The ground's distance below the feet.
    std::optional<Sprite> shadow;
};

/// The shadow shows where a jump will land, and grounds a body where there is no sun.
Ground ground_under(const Moment& moment, const Entity& body) {
    constexpr float start = 0.3F;
    const Vec3 from = moment.feet_of(body) + Vec3{0, 0, start};
    const SweepHit hit = moment.cast(from, {0, 0, -shadow_reach});
    Ground ground{shadow_reach * hit.fraction - start};
    if (hit.hit() && !hit.started_inside) {
        const Vec3 centre = from + Vec3{0, 0, -shadow_reach * hit.fraction} + hit.normal * 0.03F;
        const Colour shade = rgb(0x101830).faded(0.42F * (1 - hit.fraction));
        ground.shadow = {centre, moment.tuning().body.width * 0.7F, hit.normal, shade, shadow_style};
    }
    return ground;
}

void add_name_tag(const Moment& moment, const Entity& player, Picture& picture) {
    const Shot& shot = picture.shot;
    const Vec3 eye = shot.viewpoint.camera.position;
    const Vec3 head = moment.eye_of(player);
    Projection place = shot.viewpoint.camera.project(head + Vec3{0, 0, 0.55F});
    // At arm's length a tag over the head would be behind the score or off the picture, so put it lower.
    if (const Projection chest = shot.viewpoint.camera.project(head - Vec3{0, 0, 0.4F});
        chest.is_in_picture && length(head - eye) < close_range && place.y < highest_close_tag) {
        place = chest;
        place.y = std::min(chest.y, highest_close_tag);
    }
    if (place.is_in_picture && length(head - shot.focus) < name_range &&
        (shot.is_cutaway || !moment.cast(eye, head - eye).hit())) {
        picture.name_tags.push_back({player.id, place.x, place.y, length(head - eye)});
    }
}

/// Whether the player would stand in front of the winner.
bool upstages(const Moment& moment, const Entity& player, const Shot& shot) {
    if (!shot.shows_winner || player.id == shot.subject) {
        return false;
    }
    const Vec3 from = shot.viewpoint.camera.position;
    const Vec3 sight = shot.focus - from;
    const Vec3 offset = moment.box_of(player).centre() - from;
    const float along = saturate(dot(offset, sight) / std::max(dot(sight, sight), 0.01F));
    return length(offset - sight * along) < 1.7F;
}

/// Fingers take many shapes, so only a figure that is large on screen has them.
HandDetail hand_detail(const Frame& frame, const Camera& camera, Vec3 feet) {
    const float metre = static_cast<float>(frame.height) / (2 * camera.tan_half_height);
    const float pixels = metre / std::max(length(feet - camera.position), 0.1F);
    if (pixels > 45) {
        return HandDetail::fingers;
    }
    return pixels > 20 ? HandDetail::mitten : HandDetail::lump;
}

PosedFigure figure_of(const Frame& frame, const Moment& moment, const Entity& body, float yaw, const Shot& shot) {
    const Vec3 feet = moment.feet_of(body);
    return {.feet = Axes{feet}.turned(shot.is_cutaway ? yaw - stage_turn * std::cos(yaw) : yaw),
            .scale = moment.tuning().body.height / figure_height,
            .gaze = radians(to_degrees(static_cast<Angle>(body.pitch))),
            .detailed = length(feet - shot.focus) < budget_of(frame.quality).detail_range,
            .hands = hand_detail(frame, shot.viewpoint.camera, feet)};
}

}  // namespace

void Players::add(const Frame& frame, const Moment& moment, Picture& picture) {
    const std::vector<Entity>& bodies = moment.world().entities;
    std::erase_if(actors_, [&](const auto& actor) { return find_by_id(bodies, actor.first) == nullptr; });
    note(frame.events);
    const Shot& shot = picture.shot;
    const Entity* hidden = shot.hides_subject ? find_by_id(bodies, shot.subject) : nullptr;
    for (const Entity& body : bodies) {
        if (kind_of(body.id) == EntityKind::player && &body != hidden && !upstages(moment, body, shot)) {
            add_player(frame, moment, body, picture);
        }
    }
    picture.visible_shapes = picture.shapes.size();
    if (hidden != nullptr) {
        add_player(frame, moment, *hidden, picture);
    }
    if (frame.staging.race_ghost) {
        add_ghost(frame, moment, *frame.staging.race_ghost, picture);
    } else {
        ghost_ = {};
    }
    std::ranges::sort(picture.name_tags, std::greater{}, &NameTag::distance);
}

void Players::note(std::span<const Event> events) {
    for (const Event& event : events) {
        const auto victim = actors_.find(event.kind == EventKind::hurt ? event.owner : event.other);
        if (victim == actors_.end()) {
            continue;
        }
        Actor& actor = victim->second;
        if (event.kind == EventKind::hit || event.kind == EventKind::hurt) {
            actor.flash = 1;
        }
        if (is_blow(event.kind)) {
            actor.animator.note_blow();
        } else if (event.kind == EventKind::thrown) {
            actor.animator.note_throw();
        }
    }
}

void Players::add_player(const Frame& frame, const Moment& moment, const Entity& player, Picture& picture) {
    Actor& actor = actors_[player.id];
    if (actor.warp_count != player.warp_count) {
        actor = {.warp_count = player.warp_count};
    }
    const Shot& shot = picture.shot;
    const Ground ground = ground_under(moment, player);
    if (ground.shadow) {
        picture.sprites.push_back(*ground.shadow);
    }
    Entity posed = player;
    const bool cheers = std::ranges::count(frame.staging.winners, player.id) > 0;
    if (cheers && shot.shows_winner) {
        const Vec3 to_camera = shot.viewpoint.camera.position - player.position;
        posed.yaw = angle_from_degrees(std::atan2(to_camera.y, to_camera.x) * 180 / pi);
        posed.pitch = 0;
    }
    const bool faces_left = shot.is_cutaway && !cheers && cosine(player.yaw) < -0.5F;
    actor.animator.update(posed, medium_of(moment, player, ground.clearance), *moment.world().rules, picture.dt,
                          {.pace = frame.pace, .cheers = cheers, .is_mirrored = faces_left});

    PosedFigure figure = figure_of(frame, moment, posed, actor.animator.yaw(), shot);
    figure.suit = moment.colour_of(player.id);
    figure.is_in_team = player.team != no_team;
    figure.flash = actor.flash * actor.flash;
    if (player.id == shot.subject && shot.hides_subject) {
        figure.hands = HandDetail::lump;
    }
    add_figure(picture.shapes, figure, actor.animator.pose());
    // Seen from the side, nothing else tells the subject from their team mates.
    const bool needs_name = player.id != shot.subject || (shot.is_cutaway && figure.is_in_team);
    if (needs_name && !shot.shows_winner) {
        add_name_tag(moment, player, picture);
    } else if (shot.arms) {
        add_first_person_limbs(picture.first_person_limbs, *shot.arms, figure.suit, actor.animator.pose());
        picture.flash = rgb(0xff2a1a).faded(actor.flash * 0.8F);
    }
    actor.flash = std::max(actor.flash - picture.dt * 4, 0.0F);
}

/// A ghost's path holds only positions, so infer its stance from its surroundings.
void Players::add_ghost(const Frame& frame, const Moment& moment, Entity ghost, Picture& picture) {
    const Medium medium = medium_around(moment, ghost, ground_under(moment, ghost).clearance);
    if (medium == Medium::water) {
        ghost.stance = Stance::swim;
    } else if (length(horizontal(ghost.velocity)) > 0.5F) {
        ghost.stance = Stance::run;
    }
    ghost_.update(ghost, medium, *moment.world().rules, picture.dt, {.pace = frame.pace});
    add_figure(picture.ghost, figure_of(frame, moment, ghost, ghost_.yaw(), picture.shot), ghost_.pose());
}

}  // namespace breakwater::render
