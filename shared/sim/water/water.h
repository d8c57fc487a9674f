#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "shared/math/time.h"
#include "shared/math/vec3.h"
#include "shared/sim/water/splash.h"

namespace breakwater {

struct Level;
struct Tuning;

/// The waves on all of a level's water: a pure function of the splashes so far. It is too large to copy every tick,
/// so it stands beside the State. Assigning one Water to another allocates nothing, and skips still surfaces.
class Water {
public:
    /// Still water, in the level's outlines.
    Water(const Level& level, const Tuning& tuning);

    /// Applies one tick's splashes in order, then runs the 60 Hz steps that fall in that tick.
    void advance(const Tuning& tuning, Tick tick, std::span<const Splash> splashes);

    /// Whether a splash from outside names a place in this water.
    [[nodiscard]] bool accepts(const Splash& splash) const;

    /// Where a splash is, at the rest level.
    [[nodiscard]] Vec3 position_of(const Splash& splash) const;

    [[nodiscard]] bool is_still() const;

    /// Covers everything that affects later ticks.
    [[nodiscard]] std::uint32_t checksum() const;

    /// Everything that affects later ticks, as bytes that compress well.
    [[nodiscard]] std::string keyframe() const;

    /// Takes on a keyframe. Returns false, with nothing changed, if it does not fit this water.
    bool load_keyframe(std::string_view bytes);

    /// No keyframe of this water is longer.
    [[nodiscard]] std::size_t max_keyframe_bytes() const;
};

}  // namespace breakwater
