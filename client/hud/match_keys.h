// What the keys that the HUD prompts for do, at each point of a match.
#pragma once

#include <optional>

#include "client/hud/hud_model.h"
#include "shared/net/match_status.h"

namespace breakwater::hud {

enum class MatchKey : std::uint8_t {
    ready,
    team,
    restart,
    choose,  ///< The next option of the poll, or of the mode's choice.
    left,    ///< Left and right step through a poll, as a gamepad has no number keys.
    right,
};

/// The seat of a local player, counted from 0. A spectator gets their own, not that of the player whom they follow.
/// Null if the match does not list it.
const SeatStatus* own_seat(const HudModel& model, std::size_t local_player = 0);

/// Whether the server would refuse a change of team: a team's last player stays, unless a bot can replace them.
bool must_stay_in_team(const MatchStatus& match, const SeatStatus& seat);

/// What to ask of the server when the key is pressed, if it means anything just now. A spectator can only vote.
std::optional<Wish> wish_for(MatchKey key, const MatchStatus& match, const SeatStatus& seat);
std::optional<Wish> wish_for(MatchKey key, const MatchStatus& match, EntityId player);

/// A vote for an option of the poll, counted from 0. Nothing if there is no such option.
std::optional<Wish> vote_for(int option, const MatchStatus& match);

}  // namespace breakwater::hud
