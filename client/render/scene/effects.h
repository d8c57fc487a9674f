#pragma once

#include <vector>

#include "client/render/scene/moment.h"
#include "client/render/scene/sprite.h"
#include "shared/math/random.h"

namespace breakwater::render {

constexpr float droplet_life = 2;  ///< Seconds.
constexpr std::size_t max_particles = 4096;
constexpr std::size_t max_rings = 512;

/// Droplets, sparks, dust, bubbles, confetti and wakes. They are the picture's alone, and affect nothing.
class Effects {
public:
    /// Ages what there is, starts what `events` call for, and lets the bodies near `focus` leave their trails.
    void update(const Moment& moment, std::span<const Event> events, Vec3 focus, float dt);

    void draw(std::vector<Sprite>& sprites, std::vector<Wake>& wakes) const;

private:
    /// Particles that fly apart from one point. Each one's figures vary about these.
    struct Burst {
        int count = 1;
        Colour colour = white;
        SpriteStyle style;
        float radius = 0.1F;
        float life = 1;
        float spread = 0;   ///< They start on a level circle of this radius.
        float outward = 0;  ///< m/s, as are the next two.
        float upward = 0;
        float scatter = 0;  ///< In any direction.
        float gravity = 0;
        float drag = 0;    ///< Per second.
        float growth = 0;  ///< Of the radius, in m/s.
        float streak = 0;  ///< It is drawn out over this many seconds of its path.
        float tumble = 0;  ///< Of a flat one, in radians a second.
    };

    struct Particle {
        Sprite sprite;
        Vec3 velocity;
        float age = 0;
        float life = 1;
        float gravity = 0;
        float drag = 0;
        float growth = 0;
        float streak = 0;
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
    float ball_path_ = 0;  ///< The metres that it has gone since its trail was last added to.
};

}  // namespace breakwater::render
