#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/math/time.h"
#include "shared/math/vec3.h"
#include "shared/sim/water/splash.h"
#include "shared/sim/water/surface.h"
#include "shared/sim/water/waves.h"

namespace breakwater {

struct Level;
struct Tuning;
struct WaterLayout;

/// The liquid that a body stands or swims in.
struct Immersion {
    /// The surface at the end of this tick: rest level, tide and wave. Under a roof, as in a flooded tunnel, it is
    /// far overhead.
    float level = 0;
    float bottom = 0;  ///< Where the liquid ends below. It matters only where no floor holds it.
    float rise = 0;    ///< How far tide and wave lift the surface during this tick, in m.
    Vec3 slope;        ///< The wave's gradient, in x and y.
    int liquid = 0;    ///< Its place in the level's list, which gives its kind.

    [[nodiscard]] bool covers(float z) const { return z < level && z >= bottom; }
};

/// The waves on all of a level's water: a pure function of the splashes so far. It stands beside the State.
/// Copies are cheap, as they share a surface's cells until one of them changes it.
class Water {
public:
    /// Still water, in the level's outlines. The level must outlive every call of immersion().
    Water(const Level& level, const Tuning& tuning);

    /// Whether both are the same to the bit, and of the same level.
    bool operator==(const Water& other) const;

    /// Applies one tick's splashes in order, then runs the 60 Hz steps that fall in that tick.
    void advance(const Tuning& tuning, Tick tick, std::span<const Splash> splashes);

    /// The highest liquid that meets the upright line from `feet` to `height` above them, during `tick`. Brushes
    /// that touch count as one.
    [[nodiscard]] std::optional<Immersion> immersion(Vec3 feet, float height, Tick tick) const;

    /// Whether a splash from outside names a place in this water.
    [[nodiscard]] bool accepts(const Splash& splash) const;

    [[nodiscard]] bool is_still() const;

    /// Covers everything that affects later ticks.
    [[nodiscard]] std::uint32_t checksum() const;

    /// Everything that affects later ticks, as bytes that compress well.
    [[nodiscard]] std::string keyframe() const;

    /// Takes on a keyframe. Returns false, with nothing changed, if it does not fit this water.
    bool load_keyframe(std::string_view bytes);

    /// No keyframe of this water is longer.
    [[nodiscard]] std::size_t max_keyframe_bytes() const;

    /// The open surfaces, which all copies of a Water share.
    [[nodiscard]] std::span<const Surface> surfaces() const;

    [[nodiscard]] bool is_asleep(int surface) const;

    /// Each cell's wave, in height_steps, with 0 on land. Empty while the surface sleeps.
    [[nodiscard]] std::span<const std::int16_t> heights(int surface) const;

    /// How far the tide has lifted one of the level's liquids, `fraction` of a tick after `tick`, in m.
    [[nodiscard]] float tide(int liquid, Tick tick, float fraction = 0) const;

private:
    [[nodiscard]] int steps_in(Tick tick) const;
    void add_wave(Immersion& immersion, int surface, Vec3 point, Tick tick) const;

    std::shared_ptr<const WaterLayout> layout_;
    std::vector<Waves> waves_;  ///< One for each surface.
};

}  // namespace breakwater
