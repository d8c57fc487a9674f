#include "client/render/scene/colour.h"

#include <array>

namespace breakwater::render {

Colour colour_of_player(EntityId player) {
    // Neighbours differ the most, and none is the colour of the water.
    constexpr std::array suits{rgb(0xff6a1f), rgb(0x2f6dff), rgb(0xffcb1f), rgb(0xf0328c),
                               rgb(0x62cf2e), rgb(0x9550f5), rgb(0xe8262c), rgb(0x7fc4ff),
                               rgb(0xff9fc0), rgb(0x1c8a4a), rgb(0xb0713a), rgb(0xd2f04a)};
    return suits.at(player % suits.size());
}

}  // namespace breakwater::render
