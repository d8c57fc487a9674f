#include "client/hud/words.h"

#include <fmt/core.h>

namespace breakwater::hud {

std::string clock_text(Seconds seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace breakwater::hud
