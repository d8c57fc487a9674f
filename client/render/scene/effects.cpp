#include "client/render/scene/effects.h"

#include <limits>

#include "client/render/scene/axes.h"
#include "client/render/scene/materials.h"

namespace breakwater::render {
namespace {

constexpr float trail_interval = 0.07F;  // Seconds.
constexpr float trail_range = 40;
constexpr float event_range = 150;
constexpr Colour dust = rgb(0xe9dfcb).faded(0.45F);

Colour spray_of(const Moment& moment, const std::optional<Immersion>& liquid) {
    return look_of(liquid ? moment.level().liquids[liquid->liquid].kind : LiquidKind::water).spray;
}

}  // namespace

void Effects::update(const Moment& moment, std::span<const Event> events, Vec3 focus, float dt) {
    age(dt);
    for (const Event& event : events) {
        if (length(event.position - focus) < event_range) {
            start(moment, event);
        }
    }
    trail_ball(moment, dt);
    until_trails_ -= dt;
    if (until_trails_ < 0) {
        until_trails_ = std::max(until_trails_ + trail_interval, 0.0F);
        for (const Entity& body : moment.world().entities) {
            if (length(body.position - focus) < trail_range) {
                leave_trail(moment, body);
            }
        }
        const std::vector<EntityId>& winners = moment.staging().winners;
        if (const Entity* winner =
                winners.empty() ? nullptr : find_by_id(moment.world().entities, winners.front())) {
            throw_confetti(moment.feet_of(*winner) + Vec3{0, 0, 4.4F}, moment.colour_of(winner->id),
                           {.count = 1, .radius = 0.05F, .spread = 1, .scatter = 4});
        }
    }
}

void Effects::draw(std::vector<Sprite>& sprites, std::vector<Wake>& wakes) const {
    for (const Particle& particle : particles_) {
        Sprite& sprite = sprites.emplace_back(particle.sprite);
        sprite.colour = sprite.colour.faded(saturate(2 - 2 * particle.age / particle.burst.life));
        if (sprite.style.flatness == 0) {
            sprite.axis = particle.velocity * particle.burst.streak;
        } else if (particle.tumble != 0) {
            sprite.axis = Axes{}.turned(particle.tumble).pitched(particle.tumble * particle.age).up;
        }
    }
    for (const Ring& ring : rings_) {
        const float left = 1 - ring.age / ring.life;
        const Wake& born = ring.wake;
        wakes.push_back(
            {born.x, born.y, born.radius + ring.speed * ring.age, born.steepness * left, born.foam * left});
    }
}

void Effects::age(float dt) {
    for (Ring& ring : rings_) {
        ring.age += dt;
    }
    std::erase_if(rings_, [](const Ring& ring) { return ring.age >= ring.life; });

    for (Particle& particle : particles_) {
        particle.age += dt;
        particle.velocity =
            (particle.velocity - Vec3{0, 0, particle.burst.gravity * dt}) / (1 + particle.burst.drag * dt);
        Vec3& position = particle.sprite.centre;
        position += particle.velocity * dt;
        particle.sprite.radius += particle.burst.growth * dt;
        const bool is_falling_in =
            particle.burst.gravity > 0 && particle.velocity.z < 0 && position.z < particle.surface;
        if (is_falling_in && random_.chance(0.2)) {
            add_ring({.wake = {position.x, position.y, 0.15F, 0.5F, 0.35F}, .speed = 1, .life = 0.7F});
        }
        if (is_falling_in || (particle.burst.gravity < 0 && position.z > particle.surface)) {
            particle.age = particle.burst.life;
        }
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.burst.life; });
}

void Effects::start(const Moment& moment, const Event& event) {
    const Vec3 at = event.position;
    const auto sparks = [&](Colour colour, int count) {
        emit(at, {.count = count,
                  .colour = colour,
                  .style = spark_style,
                  .radius = 0.02F,
                  .life = 0.4F,
                  .scatter = 13,
                  .drag = 6,
                  .streak = 0.018F});
        emit(at, {.colour = colour, .style = halo_style, .radius = 0.25F, .life = 0.12F, .growth = 3});
    };
    const auto hoop = [&](Colour colour) {
        emit(at + Vec3{0, 0, 0.1F},
             {.colour = colour, .style = hoop_style, .radius = 0.6F, .life = 0.45F, .upward = 1.5F, .growth = 3});
        emit(at, {.count = 24,
                  .colour = colour,
                  .style = spark_style,
                  .radius = 0.02F,
                  .life = 0.7F,
                  .spread = 0.7F,
                  .upward = 6,
                  .drag = 2,
                  .streak = 0.04F});
    };
    const auto puffs = [&](int count) {
        if (!moment.liquid_at(at, 0.1F)) {
            emit(at + Vec3{0, 0, 0.15F}, {.count = count,
                                          .colour = dust,
                                          .style = puff_style,
                                          .radius = 0.16F,
                                          .life = 0.5F,
                                          .spread = 0.3F,
                                          .outward = 0.4F * static_cast<float>(count),
                                          .upward = 0.6F,
                                          .drag = 4,
                                          .growth = 0.5F});
        }
    };
    switch (event.kind) {
        case EventKind::splash:
            return splash(moment, at, std::min(std::abs(event.amount), 25.0F));
        case EventKind::footstep:
            return puffs(1);
        case EventKind::jump:
            return puffs(4);
        case EventKind::land:
            return puffs(event.amount > 12 ? 12 : 5);
        case EventKind::hit:
            return sparks(rgb(0xffd257), 26);
        case EventKind::block:
            return sparks(rgb(0x8fd8ff), 12);
        case EventKind::hurt:
            return sparks(rgb(0xff5a2a), 8);
        case EventKind::knockout:
            return sparks(moment.colour_of(event.owner), 60);
        case EventKind::rail_grab:
            return sparks(white, 8);
        case EventKind::spawn:
            return hoop(moment.colour_of(event.owner));
        case EventKind::teleport:
            return hoop(teleport_colour);
        case EventKind::jump_pad:
            return hoop(jump_pad_colour);
        case EventKind::checkpoint:
            return hoop(checkpoint_colour);
        case EventKind::thrown:
            return sparks(rgb(0xc58bff), 20);
        case EventKind::ball_strike:
            return strike(moment, event);
        case EventKind::ball_bounce:
            return event.amount > 8 ? sparks(white, 6) : void();
        case EventKind::goal:
            return celebrate_goal(at, colour_of_team(event.amount == 1 ? 2 : 1));
        default:
            return;
    }
}

/// A crown that is thrown out, a jet that rises in its middle, mist, and bubbles that come up afterwards.
void Effects::splash(const Moment& moment, Vec3 position, float speed) {
    const Colour spray = spray_of(moment, moment.liquid_at(position - Vec3{0, 0, 1}, 1));
    const float force = std::sqrt(speed);
    const auto some = [&](float each) { return static_cast<int>(each * force) + 1; };
    Burst drops{.count = some(46),
                .colour = spray.faded(0.9F),
                .radius = 0.036F,
                .life = droplet_life,
                .spread = 0.75F,
                .outward = force,
                .upward = 2.1F * force,
                .scatter = 0.6F,
                .gravity = 13,
                .streak = 0.012F};
    emit(position, drops, position.z);
    drops.count = some(14);
    drops.radius = 0.06F;
    drops.spread = 0.2F;
    drops.outward = 0.2F * force;
    drops.upward = 3.1F * force;
    // The body punches a hollow in the water, so the drops start from the hollow's floor.
    const Vec3 hollow = position - Vec3{0, 0, speed * 0.04F};
    emit(hollow, drops, position.z);
    emit(hollow,
         {.count = some(9),
          .colour = spray.faded(0.6F),
          .style = puff_style,
          .radius = 0.2F,
          .life = 0.7F,
          .spread = 0.7F,
          .outward = 0.7F * force,
          .upward = 1.8F * force,
          .gravity = 9,
          .drag = 1.5F,
          .growth = 0.4F,
          .streak = 0.07F},
         position.z);
    emit(position - Vec3{0, 0, 1.6F},
         {.count = some(12),
          .colour = spray.faded(0.6F),
          .style = bubble_style,
          .radius = 0.06F,
          .life = droplet_life,
          .spread = 0.4F,
          .scatter = 3.5F,
          .gravity = -3,
          .drag = 2.5F},
         position.z);
    add_ring({.wake = {position.x, position.y, 1.2F, 1, 1}, .speed = 2.8F, .life = 2.4F});
    add_ring({.wake = {position.x, position.y, 0.6F, 0.8F, 0.9F}, .speed = 1.7F, .life = 3});
}

/// A shock wave across the ball's way, and sparks along it, which grow with its speed.
void Effects::strike(const Moment& moment, const Event& event) {
    const Entity* ball = moment.ball();
    const Colour colour = moment.colour_of(event.owner).toward(white, 0.45F);
    const float force = saturate(event.amount / 28);
    emit(event.position, {.count = 8 + static_cast<int>(24 * force),
                          .colour = colour,
                          .style = spark_style,
                          .radius = 0.025F,
                          .life = 0.4F,
                          .scatter = 8 + 12 * force,
                          .drag = 6,
                          .streak = 0.018F});
    if (ball != nullptr && length(ball->velocity) > 1 && particles_.size() < max_particles) {
        particles_.push_back(
            {.sprite = {event.position, 0.6F, normalized(ball->velocity), colour.faded(0.7F), hoop_style},
             .velocity = ball->velocity * 0.15F,
             .burst = {.life = 0.22F, .growth = 2 + 5 * force}});
    }
}

void Effects::celebrate_goal(Vec3 position, Colour colour) {
    const Colour bright = colour.toward(white, 0.35F);
    emit(position, {.colour = bright, .style = halo_style, .radius = 1.5F, .life = 0.45F, .growth = 16});
    for (const float growth : {12.0F, 22.0F}) {
        emit(position,
             {.colour = bright.faded(0.6F), .style = hoop_style, .radius = 1, .life = 0.7F, .growth = growth});
    }
    emit(position, {.count = 160,
                    .colour = bright,
                    .style = spark_style,
                    .radius = 0.06F,
                    .life = 1.3F,
                    .upward = 8,
                    .scatter = 30,
                    .gravity = 6,
                    .drag = 2.2F,
                    .streak = 0.035F});
    throw_confetti(position, colour, {.count = 130, .radius = 0.13F, .spread = 0.6F, .upward = 17, .scatter = 22});
    add_ring({.wake = {position.x, position.y, 1.5F, 1, 1}, .speed = 9, .life = 2});
}

/// `burst` gives the amount of confetti and its speeds.
void Effects::throw_confetti(Vec3 position, Colour colour, Burst burst) {
    burst.style = confetti_style;
    burst.life = 3.5F;
    burst.gravity = 3.4F;
    burst.drag = 2.4F;
    burst.tumble = 9;
    for (const Colour each : {colour, colour.toward(white, 0.3F), white}) {
        burst.colour = each;
        emit(position, burst);
    }
}

/// A fast ball leaves a streak in the colour of the team that touched it last.
void Effects::trail_ball(const Moment& moment, float dt) {
    constexpr float slowest = 10;  // m/s.
    constexpr float spacing = 0.3F;
    const Entity* ball = moment.ball();
    const float speed = ball != nullptr ? length(ball->velocity) : 0;
    if (speed < slowest) {
        return;
    }
    const Colour colour =
        colour_of_team(ball->team).toward(white, 0.25F).faded(saturate((speed - slowest) / 8) * 0.4F);
    const Vec3 centre = moment.box_of(*ball).centre();
    const float radius = ball->size.z * 0.36F;
    // Emit by distance travelled, so that the trail looks the same at any frame rate.
    for (ball_path_ += std::min(speed * dt, 4.0F); ball_path_ > spacing;) {
        ball_path_ -= spacing;
        emit(centre - ball->velocity * ((ball_path_ + radius) / speed),
             {.colour = colour, .style = beam_style, .radius = radius, .life = 0.4F, .growth = -radius * 2});
    }
}

void Effects::leave_trail(const Moment& moment, const Entity& body) {
    const Box box = moment.box_of(body);
    const Vec3 feet = moment.feet_of(body);
    const float speed = length(horizontal(body.velocity));
    const bool is_projectile = kind_of(body.id) == EntityKind::projectile;
    if (is_projectile) {
        emit(feet + Vec3{0, 0, 0.5F}, {.count = 7,
                                       .colour = rgb(0xc9f6ff),
                                       .radius = 0.05F,
                                       .life = 0.6F,
                                       .spread = 0.4F,
                                       .upward = 2,
                                       .scatter = 2,
                                       .gravity = 10,
                                       .streak = 0.015F});
    }
    const float top = feet.z + (is_projectile ? 1 : box.size().z);
    const auto liquid = moment.liquid_at(feet, top - feet.z);
    if (!liquid) {
        return;
    }
    const Colour spray = spray_of(moment, liquid);
    if (liquid->level > top) {
        if (kind_of(body.id) == EntityKind::player && random_.chance(0.5)) {
            emit(box.centre(),
                 {.colour = spray.faded(0.6F),
                  .style = bubble_style,
                  .radius = 0.05F,
                  .life = 2.5F,
                  .spread = 0.3F,
                  .scatter = 0.8F,
                  .gravity = -3,
                  .drag = 2},
                 liquid->level);
        }
    } else if (speed > 0.7F || random_.chance(0.08)) {
        // Rings that spread more slowly than the body moves add up to a V.
        const float radius = std::max(box.size().x, 1.0F) * 0.65F;
        add_ring(
            {.wake = {feet.x, feet.y, radius, 0.55F, saturate(0.2F + speed * 0.2F)}, .speed = 1.2F, .life = 1.7F});
        emit({feet.x, feet.y, liquid->level},
             {.count = static_cast<int>(std::min(speed * 0.7F, 8.0F)),
              .colour = spray,
              .radius = 0.04F,
              .life = droplet_life,
              .spread = 0.5F,
              .outward = 1.2F,
              .upward = 2.5F + speed * 0.15F,
              .gravity = 13,
              .streak = 0.012F},
             liquid->level);
    }
}

void Effects::emit(Vec3 position, const Burst& burst, std::optional<float> surface) {
    for (int index = 0; index < burst.count && particles_.size() < max_particles; ++index) {
        const Axes around = Axes{}.turned(random_.between(0, 2 * pi));
        const Vec3 anywhere = around.pitched(std::asin(random_.between(-1, 1))).forward;
        const float vigour = random_.between(0.35F, 1);
        const Vec3 thrown = around.direction({burst.outward * random_.between(0.7F, 1.1F), 0, burst.upward});
        const float radius = burst.radius * (burst.count > 1 ? random_.between(0.5F, 1.3F) : 1);
        particles_.push_back(
            {.sprite = {position + around.forward * burst.spread, radius, {0, 0, 1}, burst.colour, burst.style},
             .velocity = (thrown + anywhere * burst.scatter) * vigour,
             .burst = burst,
             .tumble = burst.tumble * (0.5F + vigour),
             .surface = surface.value_or(std::numeric_limits<float>::lowest())});
    }
}

void Effects::add_ring(const Ring& ring) {
    if (rings_.size() < max_rings) {
        rings_.push_back(ring);
    }
}

}  // namespace breakwater::render
