#pragma once

#include <deque>
#include <map>
#include <span>

#include "client/hud/match_view.h"

namespace breakwater::hud {

/// Remembers recent fighting for the HUD: lost health, combos, and where blows came from.
class FightLog {
public:
    /// A run of hits that a fighter took without a chance to act.
    struct Combo {
        int hits = 0;
        int damage = 0;
        EntityId attacker = no_entity;
        Seconds last_hit = 0;
    };

    /// A blow that hit the viewer.
    struct TakenBlow {
        Vec3 toward_attacker;
        Seconds time = 0;
        bool is_blocked = false;
    };

    static constexpr Seconds combo_lifetime = 1.6;
    static constexpr Seconds blow_lifetime = 1.2;

    void hear(std::span<const Event> events, const MatchView& view);
    void update(const MatchView& view);

    /// Follows a player's health down, a moment late, so that a bar shows what a blow took.
    [[nodiscard]] float trailing_health(EntityId player) const;

    /// The latest combo by `attacker`. Null unless it has two hits or more, and its last hit was recent.
    [[nodiscard]] const Combo* combo_by(EntityId attacker, Seconds now) const;

    [[nodiscard]] const std::deque<TakenBlow>& blows_taken() const { return blows_; }
    [[nodiscard]] std::optional<Seconds> last_hit_dealt() const { return last_hit_dealt_; }
    [[nodiscard]] Duel duel() const { return duel_; }

private:
    struct Record {
        float health = 1;
        float trail = 1;
        Seconds last_loss = 0;
        int hits_counted = 0;  ///< The entity's combo count, when last seen.
        int fresh_damage = 0;  ///< Damage from events, not yet added to the combo.
        EntityId last_attacker = no_entity;
        Combo combo;
    };

    static void follow(Record& record, const Entity& player, const MatchView& view, Seconds elapsed);
    void choose_duel(const MatchView& view);

    std::map<EntityId, Record> records_;
    std::deque<TakenBlow> blows_;
    std::optional<Seconds> last_hit_dealt_;
    std::optional<Seconds> last_update_;
    Duel duel_;
};

}  // namespace breakwater::hud
