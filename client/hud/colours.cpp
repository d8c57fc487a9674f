#include "client/hud/colours.h"

#include <algorithm>
#include <cmath>

namespace breakwater::hud {

Colour faded(Colour colour, float share) {
    return mixed(colour & 0xFFFFFFU, colour, share);
}

Colour mixed(Colour from, Colour to, float share) {
    Colour result = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const auto channel = [shift](Colour colour) { return static_cast<float>(colour >> shift & 0xFFU); };
        const float value = std::lerp(channel(from), channel(to), std::clamp(share, 0.0F, 1.0F));
        result |= static_cast<Colour>(std::lround(value)) << shift;
    }
    return result;
}

Colour as_ink(Colour suit) {
    return mixed(suit, rgb(255, 255, 255), 0.45F);
}

}  // namespace breakwater::hud
