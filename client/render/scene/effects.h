#pragma once

#include <vector>

#include "client/render/scene/moment.h"
#include "client/render/scene/sprite.h"
#include "shared/math/random.h"

namespace breakwater::render {

constexpr float droplet_life = 2;  ///< Seconds.
constexpr std::size_t max_particles = 4096;
constexpr std::size_t max_rings = 512;

/// Droplets, sparks, dust, bubbles, confetti and wakes. They are only drawn, and never affect the game.
class Effects {
public:
    /// Ages the particles, starts those that `events` call for, and adds trails for the bodies near `focus`.
    void update(const Moment& moment, std::span<const Event> events, Vec3 focus, float dt);

    void draw(std::vector<Sprite>& sprites, std::vector<Wake>& wakes) const;

private:
    /// Particles that fly apart from one point. Each particle's values vary randomly around these.
    struct Burst {
        int count = 1;
        Colour colour = white;
        SpriteStyle style;
        float radius = 0.1F;
        float life = 1;
        float spread = 0;   ///< The radius of the level circle on which they start.
        float outward = 0;  ///< This and the next two are speeds, in m/s.
        float upward = 0;
        float scatter = 0;  ///< In any direction.
        float gravity = 0;
        float drag = 0;    ///< Per second.
        float growth = 0;  ///< How fast the radius grows, in m/s.
        float streak = 0;  ///< The particle is stretched over this many seconds of its path.
        float tumble = 0;  ///< A flat particle's spin, in radians a second.
    };

    struct Particle {
        Sprite sprite;
        Vec3 velocity;
        float age = 0;
        Burst burst;  ///< Its life, and the forces on it.
        float tumble = 0;
        float surface = 0;  ///< The height at which a droplet or a bubble ends.
    };

    struct Ring {
        Wake wake;
        float speed = 0;
        float age = 0;
        float life = 1;
    };

    void age(float dt);
    void start(const Moment& moment, const Event& event);
    void splash(const Moment& moment, Vec3 position, float speed);
    void strike(const Moment& moment, const Event& event);
    void celebrate_goal(Vec3 position, Colour colour);
    void throw_confetti(Vec3 position, Colour colour, Burst burst);
    void trail_ball(const Moment& moment, float dt);
    void leave_trail(const Moment& moment, const Entity& body);
    void emit(Vec3 position, const Burst& burst, std::optional<float> surface = {});
    void add_ring(const Ring& ring);

    std::vector<Particle> particles_;
    std::vector<Ring> rings_;
    Random random_{1};
    float until_trails_ = 0;
    float ball_path_ = 0;  ///< Metres that the ball has moved since its trail last grew.
};

}  // namespace breakwater::render
