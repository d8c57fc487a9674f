// What the keys that the HUD prompts for do, at each point of a match.
#pragma once

#include <optional>

#include "shared/net/match_status.h"

namespace breakwater::hud {

enum class MatchKey : std::uint8_t {
    ready,
    team,
    restart,
    choose,  ///< The next option of the poll, or of the mode's choice.
    left,    ///< These two step through a poll, for a gamepad has no key to spare.
    right,
};

/// What to ask of the server when `player` presses the key, if it means anything just now.
std::optional<Wish> wish_for(MatchKey key, const MatchStatus& match, EntityId player);

/// The same for the key of a poll's option, counted from 0.
std::optional<Wish> vote_for(int option, const MatchStatus& match);

}  // namespace breakwater::hud
