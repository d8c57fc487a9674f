#pragma once

#include "shared/sim/setting.h"

namespace breakwater {

struct WaterTuning {
    float spring = 0.02F;
    float damping = 0.1F;
    float spread = 0.1F;
    float splash_factor = 0.04F;
    float splash_rim = 0;
    float cell = 0.25F;
    float sleep_after = 3;
    float max_height = 4;

    bool operator==(const WaterTuning&) const = default;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(spring, Setting{"water.spring", 0, 0.99,
                              "How hard a cell of water is pulled toward its rest level in each step."});
        visit(damping, Setting{"water.damping", 0, 0.99,
                               "The share of its velocity that a cell of water loses in each step."});
        visit(spread, Setting{"water.spread", 0, 0.5,
                              "How hard a cell of water is pulled toward each neighbour in each step."});
        visit(splash_factor,
              Setting{"water.splash_factor", 0, 1,
                      "The velocity that a splash gives the water, in m per step, for each m/s of entry."});
        visit(splash_rim, Setting{"water.splash_rim", 0, 8,
                                  "A splash fades out over this many cells each side of its radius."});
        visit(cell, Setting{"water.cell", 0.0625, 4, "The edge of one cell of the water's grid, in m.",
                            Applies::next_map});
        visit(sleep_after,
              Setting{"water.sleep_after", 0, 120, "Water fades to flat after this long without a splash, in s."});
        visit(max_height, Setting{"water.max_height", 0, 4, "The height of the highest wave, in m."});
    }
};

}  // namespace breakwater
