#include "client/render/scene/side_framing.h"

#include <algorithm>

#include "client/render/scene/easing.h"

namespace breakwater::render {
namespace {

// Half the height that the view shows at its closest, in metres. A runner must see further ahead than a fighter.
constexpr float closest_in_a_fight = 2.75F;
constexpr float closest_with_a_ball = 4.6F;
constexpr float closest_alone = 5.5F;

// Margins around the bodies, in metres: the one that the view eases toward, and the least that it allows.
constexpr Vec3 easy_margin{1.7F, 0, 0.55F};
constexpr Vec3 least_margin{0.5F, 0, 0.1F};

/// An opponent who is further off than this is no part of the fight.
constexpr Vec3 fighting_range{40, 40, 14};

/// Counts a player at full height, so that crouching does not move the camera.
Box outline_of(const Moment& moment, const Entity& body) {
    Entity upright = body;
    upright.crouched = false;
    return moment.box_of(upright);
}

/// Favours the `last` opponent, so that the view does not swing between two.
const Entity* nearest_opponent(const Moment& moment, const Entity& player, EntityId partner, EntityId last) {
    const Entity* nearest = nullptr;
    float least = 0;
    for (const Entity& other : moment.world().entities) {
        const Vec3 offset = (other.position - player.position) * (other.id == last ? 0.8F : 1);
        const bool is_opponent = kind_of(other.id) == EntityKind::player && other.id != player.id &&
                                 other.id != partner && !are_team_mates(player.team, other.team);
        if (is_opponent && Box{-fighting_range, fighting_range}.contains(offset) &&
            (nearest == nullptr || length(offset) < least)) {
            nearest = &other;
            least = length(offset);
        }
    }
    return nearest;
}

/// Jumps are followed more loosely than runs, so that the ground does not bounce.
Vec3 eased_corner(Vec3 from, Vec3 to, float dt) {
    const float across = closing_share(dt, 0.16F);
    return {mix(from.x, to.x, across), mix(from.y, to.y, across), mix(from.z, to.z, closing_share(dt, 0.4F))};
}

}  // namespace

SideWindow SideFraming::update(const Frame& frame, const Moment& moment, const Entity& player, float aspect,
                               float dt) {
    const Entity* partner = find_by_id(moment.world().entities, frame.partner);
    const Entity* focus = moment.ball();
    float closest = closest_with_a_ball;
    if (focus == nullptr) {
        const bool is_racing = frame.staging.next_gate.has_value();
        focus = is_racing ? nullptr : nearest_opponent(moment, player, frame.partner, focus_.id());
        closest = !is_racing && (focus != nullptr || partner != nullptr) ? closest_in_a_fight : closest_alone;
    }
    const Box own = outline_of(moment, player);
    const Box bodies =
        own.joined(partner_.follow(moment, partner, own, dt)).joined(focus_.follow(moment, focus, own, dt));

    const Box easy = bodies.grown(easy_margin);
    least_half_height_ = held_ ? mix(least_half_height_, closest, closing_share(dt, 0.5F)) : closest;
    const Box last = held_.value_or(easy);
    const Box held =
        held_.emplace(Box{eased_corner(last.low, easy.low, dt), eased_corner(last.high, easy.high, dt)}.joined(
            bodies.grown(least_margin)));

    const float usable = 1 - side_view_headroom;
    const float half_height =
        std::max({least_half_height_, held.size().z / 2 / usable, held.size().x / 2 / aspect});
    // Most of the spare height goes overhead, where the jumps are.
    const float bottom = held.low.z - (2 * half_height * usable - held.size().z) * 0.4F;
    return {{held.centre().x, std::min(held.low.y, bodies.low.y), bottom + half_height}, half_height};
}

Box SideFraming::Companion::follow(const Moment& moment, const Entity* body, const Box& player, float dt) {
    const Box box = body != nullptr ? outline_of(moment, *body) : player;
    const EntityId id = body != nullptr ? body->id : no_entity;
    const std::uint8_t warp_count = body != nullptr ? body->warp_count : 0;
    if (last_ && (id != id_ || warp_count != warp_count_)) {
        lag_ = last_->centre() - box.centre();
    }
    id_ = id;
    warp_count_ = warp_count;
    lag_ *= 1 - closing_share(dt, 0.15F);
    return last_.emplace(box.moved(lag_));
}

}  // namespace breakwater::render
