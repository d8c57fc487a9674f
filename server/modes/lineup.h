#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>

#include "shared/net/match_status.h"

namespace breakwater {

/// "Blue" or "Orange".
std::string_view team_name(std::uint8_t team);

constexpr std::uint8_t other_team(std::uint8_t team) {
    return team == 1 ? 2 : 1;
}

struct Score {
    int points = 0;  ///< In this round.
    int rounds = 0;
};

struct Contestant {
    std::uint8_t team = 0;
    bool is_bot = false;
    bool can_be_ready = false;  ///< A warm-up waits for nobody else.
    bool is_ready = false;
    bool is_away = false;
    std::int64_t arrival = 0;  ///< Later for one who joined later.
    Score score;
    std::array<std::int32_t, max_figures> figures{};  ///< By the mode's columns.
    int ticks_awaited = 0;                            ///< How long this match has stopped for them.
    int awaited_before = 0;                           ///< `ticks_awaited` as the latest absence began.
};

/// What scores and wins: a team, or a player if there are no teams.
struct Side {
    EntityId player = no_entity;
    std::uint8_t team = 0;

    bool operator==(const Side&) const = default;
};

/// Who is in a contest, on which team, and how each stands.
class Lineup {
public:
    explicit Lineup(bool has_teams) : has_teams_(has_teams) {}

    /// With teams, a contestant who has none joins the smaller, or else the one with fewer people.
    Contestant& add(EntityId player, Contestant contestant);
    void remove(EntityId player) { contestants_.erase(player); }

    /// Null for a player who is not in the lineup.
    [[nodiscard]] Contestant* find(EntityId player);
    [[nodiscard]] const Contestant* find(EntityId player) const;
    [[nodiscard]] std::map<EntityId, Contestant>& all() { return contestants_; }
    [[nodiscard]] const std::map<EntityId, Contestant>& all() const { return contestants_; }

    [[nodiscard]] bool has_teams() const { return has_teams_; }

    /// Counts those who are away too.
    [[nodiscard]] int size_of(std::uint8_t team) const;

    /// Who should change sides, if one team is larger by two or more: its latest bot, or if `people_too`, its
    /// latest player.
    [[nodiscard]] std::optional<EntityId> one_too_many(bool people_too) const;

    /// Both need a player who is in the lineup.
    [[nodiscard]] Side side_of(EntityId player) const;
    void add_points(EntityId player, int points);

    [[nodiscard]] Score& score_of(Side side);
    [[nodiscard]] const Score& score_of_team(std::uint8_t team) const { return team_scores_.at(team - 1); }

    /// The side with the most points. Nothing on a tie.
    [[nodiscard]] std::optional<Side> leader() const;

    /// The side's player with the most points.
    [[nodiscard]] EntityId best_player_of(Side side) const;

    void clear_points();

    /// Clears the scores, the figures and who is ready. The teams stay.
    void clear_match();

private:
    [[nodiscard]] std::uint8_t team_for_newcomer() const;

    bool has_teams_;
    std::map<EntityId, Contestant> contestants_;
    std::array<Score, team_count> team_scores_{};
    std::int64_t arrivals_ = 0;
};

}  // namespace breakwater
