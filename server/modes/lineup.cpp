#include "server/modes/lineup.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace breakwater {

std::string_view team_name(std::uint8_t team) {
    assert(team == 1 || team == 2);
    return team == 1 ? "Blue" : "Orange";
}

Contestant& Lineup::add(EntityId player, Contestant contestant) {
    contestants_.erase(player);
    if (!has_teams_) {
        contestant.team = 0;
    } else if (contestant.team == 0) {
        contestant.team = team_for_newcomer();
    }
    contestant.arrival = ++arrivals_;
    return contestants_[player] = contestant;
}

std::uint8_t Lineup::team_for_newcomer() const {
    const auto strength_of = [this](std::uint8_t team) {
        const auto people = std::ranges::count_if(
            contestants_, [team](const auto& entry) { return entry.second.team == team && !entry.second.is_bot; });
        return std::tuple(size_of(team), people, score_of_team(team).points);
    };
    return strength_of(2) < strength_of(1) ? 2 : 1;
}

Contestant* Lineup::find(EntityId player) {
    const auto found = contestants_.find(player);
    return found == contestants_.end() ? nullptr : &found->second;
}

const Contestant* Lineup::find(EntityId player) const {
    const auto found = contestants_.find(player);
    return found == contestants_.end() ? nullptr : &found->second;
}

int Lineup::size_of(std::uint8_t team) const {
    return static_cast<int>(
        std::ranges::count_if(contestants_, [team](const auto& entry) { return entry.second.team == team; }));
}

std::optional<EntityId> Lineup::one_too_many(bool people_too) const {
    const int excess = size_of(1) - size_of(2);
    if (std::abs(excess) < 2) {
        return std::nullopt;
    }
    const int larger = excess > 0 ? 1 : 2;
    const auto may_move = [&](const Contestant& one) { return one.team == larger && (one.is_bot || people_too); };
    const auto& [player, chosen] = *std::ranges::max_element(contestants_, {}, [&](const auto& entry) {
        return std::tuple(may_move(entry.second), entry.second.is_bot, !entry.second.is_away, entry.second.arrival);
    });
    return may_move(chosen) ? std::optional(player) : std::nullopt;
}

Side Lineup::side_of(EntityId player) const {
    return has_teams_ ? Side{.team = contestants_.at(player).team} : Side{.player = player};
}

void Lineup::add_points(EntityId player, int points) {
    contestants_.at(player).score.points += points;
    if (has_teams_) {
        score_of(side_of(player)).points += points;
    }
}

Score& Lineup::score_of(Side side) {
    return side.team != 0 ? team_scores_.at(side.team - 1) : contestants_.at(side.player).score;
}

std::optional<Side> Lineup::leader() const {
    if (has_teams_) {
        const int lead = score_of_team(1).points - score_of_team(2).points;
        return lead == 0 ? std::nullopt : std::optional(Side{.team = static_cast<std::uint8_t>(lead > 0 ? 1 : 2)});
    }
    const auto points_of = [](const auto& entry) { return entry.second.score.points; };
    const auto best = std::ranges::max_element(contestants_, {}, points_of);
    if (best == contestants_.end() || std::ranges::count(contestants_, points_of(*best), points_of) > 1) {
        return std::nullopt;
    }
    return Side{.player = best->first};
}

EntityId Lineup::best_player_of(Side side) const {
    if (side.team == 0 || size_of(side.team) == 0) {
        return side.player;
    }
    return std::ranges::max_element(contestants_, {},
                                    [&side](const auto& entry) {
                                        const Contestant& one = entry.second;
                                        return std::tuple(one.team == side.team, !one.is_away, one.score.points,
                                                          one.figures.front());
                                    })
        ->first;
}

void Lineup::clear_points() {
    for (auto& [player, contestant] : contestants_) {
        contestant.score.points = 0;
    }
    for (Score& score : team_scores_) {
        score.points = 0;
    }
}

void Lineup::clear_match() {
    for (auto& [player, contestant] : contestants_) {
        contestant.score = {};
        contestant.figures = {};
        contestant.is_ready = false;
    }
    team_scores_ = {};
}

}  // namespace breakwater
