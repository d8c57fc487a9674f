#pragma once

#include <string>

#include "shared/os/clock.h"
#include "tests/support/paths.h"

namespace breakwater::testing {

/// Far more than anything here needs, even on a busy machine with sanitizers.
constexpr Seconds program_patience = 90;

template <class Condition>
bool comes_true(const Condition& condition) {
    for (const Seconds limit = steady_now() + program_patience; !condition(); sleep_until(steady_now() + 0.02)) {
        if (steady_now() > limit) {
            return false;
        }
    }
    return true;
}

/// Shared by the tests, in the build folder, so that Mesa compiles each shader once.
inline std::string shader_cache() {
    return program_path("../shader-cache");
}

}  // namespace breakwater::testing
