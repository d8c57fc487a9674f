#include "client/hud/match_keys.h"

#include <algorithm>

namespace breakwater::hud {
namespace {

Wish wish_of(Wish::Kind kind, int value = 0) {
    return {.kind = kind, .value = static_cast<std::uint8_t>(value)};
}

/// With no vote yet, a step in either direction picks the first option.
std::optional<Wish> step_vote(const MatchStatus& match, const SeatStatus& seat, int step) {
    const int count = static_cast<int>(match.poll.options.size());
    return vote_for(seat.vote && count > 0 ? (*seat.vote + step + count) % count : 0, match);
}

std::optional<Wish> next_choice(const MatchStatus& match) {
    if (!match.choice || match.choice->options.empty()) {
        return std::nullopt;
    }
    return wish_of(Wish::Kind::choose, (match.choice->chosen + 1) % static_cast<int>(match.choice->options.size()));
}

std::optional<Wish> only_if(bool applies, const Wish& wish) {
    return applies ? std::optional(wish) : std::nullopt;
}

}  // namespace

const SeatStatus* own_seat(const HudModel& model, std::size_t local_player) {
    if (!model.watching) {
        return model.match->player(model.worlds[local_player].self);
    }
    const auto seat = std::ranges::find(model.match->spectators, model.own_name, &SeatStatus::name);
    return seat != model.match->spectators.end() ? &*seat : nullptr;
}

bool must_stay_in_team(const MatchStatus& match, const SeatStatus& seat) {
    return std::ranges::count(match.players, seat.team, &SeatStatus::team) == 1 && match.players.size() > 1 &&
           std::ranges::none_of(match.players, &SeatStatus::is_bot);
}

std::optional<Wish> wish_for(MatchKey key, const MatchStatus& match, EntityId player) {
    const SeatStatus* seat = match.player(player);
    return seat != nullptr ? wish_for(key, match, *seat) : std::nullopt;
}

std::optional<Wish> wish_for(MatchKey key, const MatchStatus& match, const SeatStatus& seat) {
    const bool plays = seat.id != no_entity;
    switch (key) {
        case MatchKey::ready:
            return only_if(plays && match.traits.takes_ready, wish_of(Wish::Kind::ready, seat.is_ready ? 0 : 1));
        case MatchKey::team:
            return only_if(plays && match.traits.takes_team && !must_stay_in_team(match, seat),
                           wish_of(Wish::Kind::team, seat.team % team_count + 1));
        case MatchKey::restart:
            return only_if(plays && match.traits.takes_restart, wish_of(Wish::Kind::restart));
        case MatchKey::choose:
            return plays && match.poll.options.empty() ? next_choice(match) : step_vote(match, seat, 1);
        case MatchKey::left:
            return step_vote(match, seat, -1);
        case MatchKey::right:
            return step_vote(match, seat, 1);
    }
    return std::nullopt;
}

std::optional<Wish> vote_for(int option, const MatchStatus& match) {
    return only_if(option >= 0 && option < std::ssize(match.poll.options), wish_of(Wish::Kind::vote, option));
}

}  // namespace breakwater::hud
