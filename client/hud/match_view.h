#pragma once

#include <optional>
#include <string>

#include "client/hud/colours.h"
#include "client/hud/hud_model.h"

namespace breakwater::hud {

/// The two fighters whose health is across the top of the 2D game. `right` is no_entity for a player who is alone.
struct Duel {
    EntityId left = no_entity;
    EntityId right = no_entity;
};

/// A model, plus the lookups that every part of the HUD needs. Valid as long as the model is.
struct MatchView {
    explicit MatchView(const HudModel& source);

    const HudModel& model;
    const WorldView& world;  ///< The first local player's world.
    const Tuning& tuning;
    const MatchStatus& match;
    const KeyLabels& keys;

    EntityId viewer;         ///< The first player, or whoever is followed, or no_entity.
    const Entity* body;      ///< The viewer's body, or null.
    const SeatStatus* seat;  ///< The viewer's seat, or null.

    [[nodiscard]] std::string name_of(EntityId player) const;
    [[nodiscard]] Colour suit_of(EntityId player) const;
    [[nodiscard]] Colour ink_of(EntityId player) const { return as_ink(suit_of(player)); }

    /// Null for no team.
    [[nodiscard]] const TeamStatus* team(int number) const;

    /// Whether the player is at this machine, or is the one followed.
    [[nodiscard]] bool is_ours(EntityId player) const;

    /// Whether exactly one person plays at this screen, so that it may call the viewer "you".
    [[nodiscard]] bool has_one_player() const { return !model.watching && model.worlds.size() == 1; }

    [[nodiscard]] bool is_side_on() const;
    [[nodiscard]] bool has_duel_bars() const { return tuning.plane && match.traits.is_fight; }

    /// The share of full health, from 0 to 1.
    [[nodiscard]] float health_of(const Entity& player) const;

    /// The time from `tick` to the instant that is drawn. Negative if `tick` is still to come.
    [[nodiscard]] Seconds seconds_since(Tick tick) const;

    [[nodiscard]] Seconds reading_of(const MatchClock& clock) const;

    /// The whole seconds, rounded up, until the phase ends, if that is known.
    [[nodiscard]] std::optional<int> seconds_left_of_phase() const;
};

Colour team_colour(int team);

/// Under this share of their health a fighter is warned.
constexpr float low_health = 0.25F;

}  // namespace breakwater::hud
