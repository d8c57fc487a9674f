// What a bot can tell of the ground about it. It feels its way with sweeps, so it needs nothing from the mapper.
#pragma once

#include <optional>

#include "shared/math/box.h"
#include "shared/math/random.h"
#include "shared/sim/controller.h"
#include "shared/world/brush_set.h"

namespace breakwater {

/// What a bot will step off a ledge into. It never chooses lava, slime or the void.
struct Daring {
    float drop = 1.5F;  ///< In m.
    bool water = false;
};

enum class Way : std::uint8_t { open, needs_jump, closed };

struct Stride {
    Vec3 feet;  ///< Where it ends.
    bool jumps = false;
    bool is_wet = false;  ///< It ends in water that is too deep to wade.
};

/// Each of these needs a situation with a level, rules and a self. With a state too, it also feels the rafts and
/// the trains, where they are now.
class Terrain {
public:
    explicit Terrain(const Situation& situation);

    /// One short, level `motion` from `feet`, and down to what is below. Nothing if the bot cannot or dare not.
    [[nodiscard]] std::optional<Stride> stride(Vec3 feet, Vec3 motion, Daring daring) const;

    /// Follows the floor for `distance` along a level `direction`.
    [[nodiscard]] Way way(Vec3 direction, float distance, Daring daring) const;

    /// Where to land, if a gap that a jump can cross begins within two strides along a level `way`.
    [[nodiscard]] std::optional<Vec3> far_side_of_gap(Vec3 way) const;

    /// For a swimmer: a floor along `direction` that one leap can reach.
    [[nodiscard]] std::optional<Vec3> bank_within_leap(Vec3 direction) const;

    /// For a swimmer: how far it is along `direction` to a beach, or to a bank low enough to jump onto.
    [[nodiscard]] std::optional<float> shore(Vec3 direction) const;

    /// Whether a swimmer is too deep to judge the shore.
    [[nodiscard]] bool is_submerged() const;

    /// How far the bot's body can go straight along `direction`, up to `distance`.
    [[nodiscard]] float room(Vec3 direction, float distance) const;

    /// A point on the surface of some open water, or nothing if `random` picked none this time.
    [[nodiscard]] std::optional<Vec3> somewhere_wet(Random& random) const;

    /// Where a bot would land from `feet`, if that is on a safe floor.
    [[nodiscard]] std::optional<Vec3> floor_under(Vec3 feet) const;

    /// Whether a bot at `feet` would fall out of the world, into lava or slime, or into a current.
    [[nodiscard]] bool is_perilous_under(Vec3 feet) const;

    /// How much of `motion` from `feet` is free, from 0 to 1.
    [[nodiscard]] float free_share(Vec3 feet, Vec3 motion) const;

    [[nodiscard]] Box body_at(Vec3 feet) const { return Box::standing_on(feet, size_); }
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }

private:
    enum class Landing : std::uint8_t { floor, water, harm };

    [[nodiscard]] SweepHit sweep(Vec3 feet, Vec3 motion) const;

    /// Drops `feet` to whatever is below, and says what that is.
    Landing settle(Vec3& feet) const;

    const Level& level_;
    const Tuning& tuning_;
    const State* state_;
    Vec3 feet_;
    Vec3 size_;
};

}  // namespace breakwater
