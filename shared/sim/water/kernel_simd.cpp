// Highway includes this file once for each instruction set, and picks among them at run time.
#include <algorithm>

#include "shared/sim/water/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "shared/sim/water/kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace breakwater::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::int16_t, kernel_lanes>;
using Cells = hn::Vec<Tag>;

HWY_INLINE Cells all(std::int16_t value) {
    return hn::Set(Tag(), value);
}

HWY_INLINE Cells times(Cells values, Gain gain) {
    return hn::MulFixedPoint15(hn::SaturatedAdd(values, all(gain.dither)), all(gain.factor));
}

HWY_INLINE void move_springs(const KernelGrid before, const KernelGrid grid, const StepGains gains, int begin,
                             int end) {
    const Tag tag;
    const Cells limit = all(gains.height_limit);
    for (int at = begin; at < end; at += static_cast<int>(hn::Lanes(tag))) {
        const Cells height = hn::Load(tag, before.heights + at);
        const Cells velocity = hn::Load(tag, before.velocities + at);
        const Cells pull = hn::SaturatedAdd(times(height, gains.spring), times(velocity, gains.damping));
        const Cells moved = hn::SaturatedAdd(height, velocity);
        hn::Store(hn::Min(hn::Max(moved, hn::Neg(limit)), limit), tag, grid.heights + at);
        hn::Store(hn::SaturatedSub(velocity, pull), tag, grid.velocities + at);
    }
}

/// The neighbour's height above `height`, or 0 where the cell is not linked to it.
HWY_INLINE Cells rise_to(const std::int16_t* neighbours, Cells height, Cells flags, CellFlags link) {
    return hn::IfThenElseZero(hn::TestBit(flags, all(link)),
                              hn::SaturatedSub(hn::LoadU(Tag(), neighbours), height));
}

HWY_INLINE void pull_neighbours(const KernelGrid grid, const Gain spread, int begin, int end) {
    const Tag tag;
    for (int at = begin; at < end; at += static_cast<int>(hn::Lanes(tag))) {
        const std::int16_t* here = grid.heights + at;
        const Cells height = hn::Load(tag, here);
        const Cells flags = hn::PromoteTo(tag, hn::LoadU(hn::Rebind<CellFlags, Tag>(), grid.flags + at));
        // Differences are summed, not heights, so that a tall wave saturates late.
        const Cells along_x = hn::SaturatedAdd(rise_to(here - 1, height, flags, linked_west),
                                               rise_to(here + 1, height, flags, linked_east));
        const Cells along_y = hn::SaturatedAdd(rise_to(here - grid.width, height, flags, linked_south),
                                               rise_to(here + grid.width, height, flags, linked_north));
        const Cells push = times(hn::SaturatedAdd(along_x, along_y), spread);
        hn::Store(hn::SaturatedAdd(hn::Load(tag, grid.velocities + at), push), tag, grid.velocities + at);
    }
}

/// The second pass follows a row behind the first, block by block, so it finds its cells in the nearest cache.
void step_in_blocks(const KernelGrid& before, const KernelGrid& grid, const StepGains& gains) {
    constexpr int block = 2048;
    const int lead = padded_cells(grid.width);
    int moved = 0;
    for (int begin = 0; begin < grid.cells; begin += block) {
        const int end = std::min(begin + block, grid.cells);
        const int needed = std::min(end + lead, grid.cells);
        move_springs(before, grid, gains, moved, needed);
        moved = needed;
        pull_neighbours(grid, gains.spread, begin, end);
    }
}

void scale_cells(std::int16_t* values, int cells, std::int16_t factor) {
    const Tag tag;
    for (int at = 0; at < cells; at += static_cast<int>(hn::Lanes(tag))) {
        hn::Store(hn::MulFixedPoint15(hn::Load(tag, values + at), all(factor)), tag, values + at);
    }
}

/// Each pair of values is mixed with its place, reversibly, and the sum does not depend on how many lanes add it.
std::uint32_t sum_mixed(const std::int16_t* values, int count) {
    const hn::CappedTag<std::uint32_t, kernel_lanes / 2> tag;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(tag));
    const auto* pairs = reinterpret_cast<const std::uint32_t*>(values);
    constexpr std::uint32_t golden = 0x9e3779b1;
    auto place = hn::Mul(hn::Iota(tag, 0), hn::Set(tag, golden));
    auto sum = hn::Zero(tag);
    for (int at = 0; at < count / 2; at += static_cast<int>(lanes)) {
        const auto mixed = hn::Mul(hn::Xor(hn::Load(tag, pairs + at), place), hn::Set(tag, golden));
        sum = hn::Add(sum, hn::Xor(mixed, hn::ShiftRight<15>(mixed)));
        place = hn::Add(place, hn::Set(tag, golden * lanes));
    }
    return hn::GetLane(hn::SumOfLanes(tag, sum));
}

}  // namespace
}  // namespace breakwater::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace breakwater {

HWY_EXPORT(step_in_blocks);
HWY_EXPORT(scale_cells);
HWY_EXPORT(sum_mixed);

void step_grid(const KernelGrid& before, const KernelGrid& grid, const StepGains& gains) {
    HWY_DYNAMIC_DISPATCH(step_in_blocks)(before, grid, gains);
}

void scale_grid(const KernelGrid& grid, std::int16_t factor) {
    HWY_DYNAMIC_DISPATCH(scale_cells)(grid.heights, grid.cells, factor);
    HWY_DYNAMIC_DISPATCH(scale_cells)(grid.velocities, grid.cells, factor);
}

std::uint32_t checksum_of(const std::int16_t* values, int count) {
    return HWY_DYNAMIC_DISPATCH(sum_mixed)(values, count);
}

}  // namespace breakwater
#endif
