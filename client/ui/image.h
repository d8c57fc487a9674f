#pragma once

#include <cstdint>
#include <vector>

namespace breakwater::ui {

/// RGBA pixels, from the top left.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

}  // namespace breakwater::ui
