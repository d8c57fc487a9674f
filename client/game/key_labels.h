#pragma once

#include "client/hud/hud_model.h"
#include "client/input/input_settings.h"

namespace breakwater {

/// Whose keys to name.
struct KeyUser {
    int player = 0;
    bool on_pad = false;
    bool shares_keyboard = false;  ///< Then a key is named before a button of the mouse.
};

KeyLabels key_labels(const InputSettings& input, KeyUser user, const MoveList& moves);

}  // namespace breakwater
