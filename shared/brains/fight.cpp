// Hunts the nearest player, and fights them with the inputs that a person would use. It pauses between attacks and
// blocks only some of what it sees coming, so it can be beaten. The netcode's figures are measured with it,
// so it keeps to the controls of release 0.1.0, and its choices must not change.

#include "shared/brains/brain.h"
#include "shared/brains/footwork.h"
#include "shared/brains/hands.h"
#include "shared/brains/tactics.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

constexpr int standing_guard = 4;
constexpr int crouching_guard = 1;
constexpr float hunting_pace = 0.8F;

class FightBrain final : public Brain {
public:
    explicit FightBrain(Random random)
        : legs_(Random(random.next())), random_(random), alertness_(random_.between(0.3F, 0.7F)) {}

    Controls next(const Situation& situation) override {
        rest_ticks_ = std::max(rest_ticks_ - 1, 0);
        const Entity* opponent = can_see(situation) ? choose_opponent(situation, opponent_) : nullptr;
        if (opponent == nullptr) {
            return shadow_box(situation);
        }
        opponent_ = opponent->id;
        const PlayerState& self = *situation.self;
        footwork_.keep_time(self, *opponent);
        if (self.frozen || self.fighter.condition > Condition::block_stun) {
            hands_.let_go();
            guard_on_waking_ = random_.chance(alertness_);
        } else if (!hands_.are_busy()) {
            decide(situation, *opponent);
        }
        const bool is_committed = hands_.are_busy() || self.fighter.move != 0;
        Controls controls = is_committed ? legs_.face(situation, opponent->position - self.position)
                                         : footwork_.approach(situation, *opponent, hunting_pace, legs_, random_);
        hands_.play(controls);
        return controls;
    }

private:
    /// With nobody in sight it roams. Blind, it also tries a motion and a button now and then.
    Controls shadow_box(const Situation& situation) {
        if (!can_see(situation) && rest_ticks_ == 0) {
            rest_ticks_ = 60 + random_.below(60);
            hands_.enter({.motion = {2, 3, 6}, .buttons = bit(static_cast<Button>(random_.below(4)))});
        }
        Controls controls = legs_.roam(situation, 0.6F);
        hands_.play(controls);
        return controls;
    }

    void decide(const Situation& situation, const Entity& opponent) {
        const Fighter& fighter = situation.self->fighter;
        if (const Move* running = situation.rules->moves.find(fighter.move)) {
            if (wants_combo_) {
                wants_combo_ = false;
                const MoveSet uncharged = moves_where(situation, [](const Move& move) { return move.charge == 0; });
                attack(situation, opponent, running->cancels & uncharged);
            }
        } else if (!guard(situation, opponent) && rest_ticks_ == 0 && fighter.condition == Condition::free) {
            attack(situation, opponent,
                   moves_where(situation, [](const Move& move) { return !move.needs_block(); }));
        }
    }

    static MoveSet moves_where(const Situation& situation, bool (*is_wanted)(const Move&)) {
        MoveSet moves = 0;
        for (std::size_t i = 0; const Move& move : situation.rules->moves.moves) {
            moves |= MoveSet{is_wanted(move)} << i++;
        }
        return moves;
    }

    bool guard(const Situation& situation, const Entity& opponent) {
        const Move* threat = incoming_attack(situation, opponent);
        const bool is_new = last_threat_ != opponent.move;
        last_threat_ = threat != nullptr ? opponent.move : 0;
        const bool reacts = threat != nullptr && is_new && random_.chance(alertness_);
        if (!reacts && !guard_on_waking_) {
            return false;
        }
        if (!reacts) {
            guard_on_waking_ = false;
        }
        constexpr float retreat_room = 2;
        const Vec3 back = normalized(horizontal(situation.self->position - opponent.position));
        if (situation.self->medium == Medium::ground &&
            Terrain(situation).way(back, retreat_room, {}) != Way::open) {
            return false;
        }
        const bool low = threat != nullptr && threat->low;
        hands_.hold(low ? crouching_guard : standing_guard, 12 + (threat != nullptr ? threat->startup : 0));
        return true;
    }

    void attack(const Situation& situation, const Entity& opponent, MoveSet allowed) {
        const Vec3 offset = horizontal(opponent.position - situation.self->position);
        if (opponent.stance == Stance::down || dot(heading(situation.self->yaw), normalized(offset)) < 0.7F) {
            return;
        }
        // From afar only specials reach, and a bot that used one whenever it could would never close in.
        const double long_shots_per_tick = length(offset) < engaging_distance ? 0.02 : 0.008;
        const bool is_combo = situation.self->fighter.move != 0;
        if (length(offset) > sparring_distance && !is_combo && !random_.chance(long_shots_per_tick)) {
            return;
        }
        if (const Move* move = choose_attack(situation, opponent, allowed, random_)) {
            hands_.enter(*move);
            wants_combo_ = random_.chance(alertness_);
            rest_ticks_ = ticks_to_enter(*move) + move->duration() + random_.below(30);
        }
    }

    Legs legs_;
    Footwork footwork_;
    Hands hands_;
    Random random_;
    float alertness_;  ///< How often it blocks, and follows up. Each bot has its own.
    EntityId opponent_ = no_entity;
    int rest_ticks_ = 0;
    int last_threat_ = 0;
    bool wants_combo_ = false;
    bool guard_on_waking_ = false;
};

}  // namespace

std::unique_ptr<Brain> make_fight_brain(Random random) {
    return std::make_unique<FightBrain>(random);
}

}  // namespace breakwater
