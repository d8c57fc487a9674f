#pragma once

#include "shared/sim/setting.h"

namespace breakwater {

struct CrateTuning {
    float lifetime = 3;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(lifetime, Setting{"crates.lifetime", 0.1, 3600, "How long a dropped crate lasts, in s."});
    }
};

}  // namespace breakwater
