#include "client/hud/fight_log.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "shared/sim/fight/readout.h"

namespace breakwater::hud {
namespace {

constexpr std::size_t kept_blows = 6;
constexpr Seconds trail_delay = 0.5;
constexpr float trail_speed = 0.7F;  // In full health bars per second.

/// Another fighter must be this many metres nearer to replace the opponent who is shown.
constexpr float opponent_loyalty = 3;

/// The sum is capped at what the screen has room for.
int added_damage(int damage, float more) {
    constexpr float most = 9999;
    return static_cast<int>(std::clamp(static_cast<float>(damage) + more, 0.0F, most));
}

EntityId nearest_opponent(const MatchView& view, const Entity& fighter, EntityId present) {
    EntityId nearest = no_entity;
    float least = std::numeric_limits<float>::max();
    for (const Entity& other : view.world.entities) {
        const bool is_mate = other.id == fighter.id || (other.team != 0 && other.team == fighter.team);
        const float distance =
            length(other.position - fighter.position) - (other.id == present ? opponent_loyalty : 0);
        if (kind_of(other.id) == EntityKind::player && !is_mate && distance < least) {
            nearest = other.id;
            least = distance;
        }
    }
    return nearest;
}

}  // namespace

void FightLog::hear(std::span<const Event> events, const MatchView& view) {
    for (const Event& event : events) {
        if (!is_blow(event.kind) || kind_of(event.other) != EntityKind::player) {
            continue;
        }
        if (event.kind == EventKind::hit) {
            Record& victim = records_[event.other];
            victim.fresh_damage = added_damage(victim.fresh_damage, event.amount);
            victim.last_attacker = event.owner;
            last_hit_dealt_ = event.owner == view.viewer ? view.model.now : last_hit_dealt_;
        }
        if (event.other == view.viewer) {
            blows_.push_front(
                {toward_attacker(event, view.world.entities), view.model.now, event.kind == EventKind::block});
            blows_.resize(std::min(blows_.size(), kept_blows));
        }
    }
}

void FightLog::update(const MatchView& view) {
    const Seconds elapsed = view.model.now - last_update_.value_or(view.model.now);
    last_update_ = view.model.now;
    for (const Entity& entity : view.world.entities) {
        if (kind_of(entity.id) == EntityKind::player) {
            follow(records_[entity.id], entity, view, elapsed);
        }
    }
    choose_duel(view);
}

void FightLog::follow(Record& record, const Entity& player, const MatchView& view, Seconds elapsed) {
    const Seconds now = view.model.now;
    const float health = view.health_of(player);
    if (health < record.health) {
        record.last_loss = now;
    }
    record.health = health;
    if (now - record.last_loss > trail_delay && player.combo == 0) {
        record.trail -= trail_speed * static_cast<float>(elapsed);
    }
    record.trail = std::max(record.trail, health);

    // A hit's event may arrive before or after the entity's combo count rises, so the two are tracked separately.
    if (player.combo != 0 && player.combo != record.hits_counted) {
        const bool is_new = player.combo == 1 || record.hits_counted == 0;
        record.combo = {.hits = player.combo, .damage = is_new ? 0 : record.combo.damage, .last_hit = now};
    }
    if (player.combo != 0) {
        record.combo.damage =
            added_damage(record.combo.damage, static_cast<float>(std::exchange(record.fresh_damage, 0)));
        record.combo.attacker = record.last_attacker;
    } else if (record.hits_counted != 0) {
        record.fresh_damage = 0;
    }
    record.hits_counted = player.combo;
}

/// In a game of two, each fighter's bar keeps its side. With more, the viewer's is on the left.
void FightLog::choose_duel(const MatchView& view) {
    const auto is_player = [](const Entity& entity) { return kind_of(entity.id) == EntityKind::player; };
    const std::vector<Entity>& entities = view.world.entities;
    const Entity* first = view.body != nullptr || entities.empty() ? view.body : &entities.front();
    if (first == nullptr || !is_player(*first)) {
        duel_ = {};
    } else if (view.model.worlds.size() > 1) {
        duel_ = {first->id, view.model.worlds.back().self};
    } else if (duel_.left == no_entity || duel_.right == no_entity ||
               std::ranges::count_if(entities, is_player) != 2 || find_by_id(entities, duel_.left) == nullptr ||
               find_by_id(entities, duel_.right) == nullptr) {
        duel_ = {first->id, nearest_opponent(view, *first, duel_.right)};
    }

    // Before a round starts, put each bar on the side where its fighter stands.
    const Entity* left = find_by_id(entities, duel_.left);
    const Entity* right = find_by_id(entities, duel_.right);
    const bool is_pair = view.model.worlds.size() == 1 && std::ranges::count_if(entities, is_player) == 2;
    if (is_pair && left != nullptr && right != nullptr && view.match.phase == MatchPhase::countdown &&
        left->position.x > right->position.x) {
        std::swap(duel_.left, duel_.right);
    }
}

float FightLog::trailing_health(EntityId player) const {
    const auto found = records_.find(player);
    return found != records_.end() ? found->second.trail : 0;
}

const FightLog::Combo* FightLog::combo_by(EntityId attacker, Seconds now) const {
    const Combo* latest = nullptr;
    for (const auto& [victim, record] : records_) {
        const Combo& combo = record.combo;
        if (combo.attacker == attacker && attacker != no_entity && combo.hits >= 2 &&
            now - combo.last_hit < combo_lifetime && (latest == nullptr || combo.last_hit > latest->last_hit)) {
            latest = &combo;
        }
    }
    return latest;
}

}  // namespace breakwater::hud
