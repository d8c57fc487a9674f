#pragma once

#include "client/hud/hud_model.h"
#include "client/input/input_settings.h"

namespace breakwater {

/// The player whose keys are to be named.
struct KeyUser {
    int player = 0;
    bool on_pad = false;
    bool shares_keyboard = false;  ///< If so, prefer naming a key to a mouse button.
};

KeyLabels key_labels(const InputSettings& input, KeyUser user, const MoveList& moves);

}  // namespace breakwater
