// A gloved hand, for figures and for the first-person view.
#pragma once

#include <cstdint>

#include "client/render/scene/pose.h"
#include "client/render/scene/shape.h"

namespace breakwater::render {

enum class HandDetail : std::uint8_t { lump, mitten, fingers };

struct Hand {
    /// At the wrist, with `forward` along the forearm and `up` toward the inside of the elbow.
    Axes wrist;
    std::size_t side = left_side;
    HandShape grip;
    float width = 0.2F;  ///< The palm's width, in metres.
    Paint glove;
    Paint pad;  ///< The pad on the back of the glove.
};

void add_hand(Shapes& shapes, const Hand& hand, HandDetail detail);

}  // namespace breakwater::render
