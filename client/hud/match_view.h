#pragma once

#include <optional>
#include <string>

#include "client/hud/colours.h"
#include "client/hud/hud_model.h"

namespace breakwater::hud {

/// The two whose health is across the top of the 2D game. Someone who is alone has no `right`.
struct Duel {
    EntityId left = no_entity;
    EntityId right = no_entity;
};

/// A model, with the answers that every part of the HUD asks of it. It lasts as long as the model does.
struct MatchView {
    explicit MatchView(const HudModel& source);

    const HudModel& model;
    const WorldView& world;  ///< The first player's.
    const Tuning& tuning;
    const MatchStatus& match;
    const KeyLabels& keys;

    EntityId viewer;         ///< The first player, or whoever is followed, or no_entity.
    const Entity* body;      ///< Theirs, or null.
    const SeatStatus* seat;  ///< The same.

    [[nodiscard]] std::string name_of(EntityId player) const;
    [[nodiscard]] Colour suit_of(EntityId player) const;
    [[nodiscard]] Colour ink_of(EntityId player) const { return as_ink(suit_of(player)); }

    /// Null for no team.
    [[nodiscard]] const TeamStatus* team(int number) const;

    /// Whether the player is at this machine, or is the one followed.
    [[nodiscard]] bool is_ours(EntityId player) const;

    /// Whether the screen may say "you" of the viewer: they play, and have it to themselves.
    [[nodiscard]] bool has_one_player() const { return !model.watching && model.worlds.size() == 1; }

    [[nodiscard]] bool is_side_on() const;
    [[nodiscard]] bool has_duel_bars() const { return tuning.plane && match.traits.is_fight; }

    /// From 0 to 1.
    [[nodiscard]] float health_of(const Entity& player) const;

    /// From `tick` to the instant that is drawn. It is negative before it.
    [[nodiscard]] Seconds seconds_since(Tick tick) const;

    [[nodiscard]] Seconds reading_of(const MatchClock& clock) const;

    /// The whole seconds, rounded up, until the phase ends, if that is known.
    [[nodiscard]] std::optional<int> seconds_left_of_phase() const;
};

Colour team_colour(int team);

/// Under this share of their health a fighter is warned.
constexpr float low_health = 0.25F;

}  // namespace breakwater::hud
