// The server's fighter, at three skills. It reads the moves' own figures, so it can play any moves file.
#include "shared/brains/balance.h"
#include "shared/brains/brain.h"
#include "shared/brains/footwork.h"
#include "shared/brains/hands.h"
#include "shared/brains/tactics.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

struct Prowess {
    int reaction_ticks;  ///< From the start of a move until it can answer it.
    float guard_share;   ///< Of the chances to block that it takes.
    float follow_share;  ///< Of the openings that it makes use of, by punishing a miss or adding to a combo.
    float judgement;     ///< How often it picks the best move, and not any that would reach.
    int shortest_rest;   ///< Ticks between its attacks.
    int longest_rest;
    float pace;
    int daze_ticks;  ///< From the end of a stun until it minds where it is falling.
};

constexpr std::array<Prowess, 3> prowess_by_skill{{
    {24, 0.1F, 0, 0, 90, 160, 0.5F, 90},
    {12, 0.4F, 0.35F, 0.3F, 10, 45, 0.7F, 30},
    {8, 0.8F, 0.9F, 0.9F, 0, 10, 0.9F, 0},
}};

class BrawlingBrain final : public Brain {
public:
    BrawlingBrain(Random random, const Prowess& prowess)
        : legs_(Random(random.next())), balance_(prowess.daze_ticks), random_(random), prowess_(prowess) {}

    Controls next(const Situation& situation) override {
        const Entity* opponent = choose_opponent(situation, opponent_);
        if (opponent == nullptr) {
            return legs_.roam(situation, prowess_.pace);
        }
        opponent_ = opponent->id;
        const PlayerState& self = *situation.self;
        footwork_.keep_time(self, *opponent);
        rest_ticks_ = std::max(rest_ticks_ - 1, 0);
        change_mood_now_and_then();
        if (self.frozen || self.fighter.condition != Condition::free) {
            hands_.let_go();
            if (is_wary_ && !self.frozen) {
                guard(situation, *opponent, ticks_of_caution);
            }
        } else if (!hands_.are_busy()) {
            decide(situation, *opponent);
        }
        if (is_stood_on(self, *opponent) && !hands_.are_busy()) {
            Controls dive = legs_.face(situation, opponent->position - self.position);
            dive.up = -1;
            return dive;
        }
        const bool is_committed = hands_.are_busy() || self.fighter.move != 0 || self.frozen;
        const bool waits = !is_committed && should_wait(situation, *opponent);
        const Vec3 goal =
            waits ? self.position + normalized(opponent->position - self.position) : opponent->position;
        if (const std::optional<Controls> controls = balance_.keep(situation, goal, legs_)) {
            hands_.let_go();
            return *controls;
        }
        Controls controls = is_committed || waits
                                ? legs_.face(situation, opponent->position - self.position)
                                : footwork_.approach(situation, *opponent, prowess_.pace, legs_, random_);
        hands_.play(controls);
        return controls;
    }

private:
    static constexpr int ticks_of_caution = 6;

    /// The odds are rolled once in a while, as a chance that was rolled on every tick would soon come up.
    void change_mood_now_and_then() {
        --mood_ticks_;
        if (mood_ticks_ <= 0) {
            mood_ticks_ = 20 + random_.below(30);
            is_wary_ = random_.chance(prowess_.guard_share);
            is_keen_ = random_.chance(prowess_.follow_share);
        }
    }

    /// Neither can hit the other, and the swimmer cannot leap. So it takes them under.
    static bool is_stood_on(const PlayerState& self, const Entity& opponent) {
        const Vec3 offset = opponent.position - self.position;
        const bool stands = opponent.stance == Stance::idle || opponent.stance == Stance::run;
        return self.medium == Medium::water && stands && length(horizontal(offset)) < 0.9F && offset.z > 1 &&
               offset.z < 2.5F;
    }

    /// Two who both cross the water only change places. So while an opponent is on their way over, it stays put.
    bool should_wait(const Situation& situation, const Entity& opponent) {
        constexpr int ticks_of_waiting = 45;
        constexpr float closing_speed = 1.5F;
        const PlayerState& self = *situation.self;
        const Vec3 offset = horizontal(opponent.position - self.position);
        const bool is_crossing = opponent.stance == Stance::swim || opponent.stance == Stance::jump;
        // A swimmer keeps their velocity against a bank, so it goes by where they have got to.
        const Vec3 progress = (opponent.position - opponent_was_at_) / situation.rules->tuning.dt();
        opponent_was_at_ = opponent.position;
        const bool is_coming = is_crossing && -dot(progress, normalized(offset)) > closing_speed;
        waiting_ticks_ = is_coming ? ticks_of_waiting : std::max(waiting_ticks_ - 1, 0);
        return waiting_ticks_ > 0 && self.medium == Medium::ground && length(offset) > sparring_distance + 1;
    }

    void decide(const Situation& situation, const Entity& opponent) {
        const Fighter& fighter = situation.self->fighter;
        const int opening = is_keen_ ? opening_of(situation, opponent, prowess_.reaction_ticks) : 0;
        if (const Move* running = situation.rules->moves.find(fighter.move)) {
            // A press just before the end of a move fires on the first free tick.
            if (opening > 0 && running->duration() - fighter.move_tick <= 2) {
                attack(situation, opponent, opening);
            }
        } else if (is_wary_ && is_under_fire(situation, opponent)) {
            guard(situation, opponent, ticks_of_caution);
        } else if (opening > 0 || rest_ticks_ == 0) {
            attack(situation, opponent, opening);
        } else if (is_wary_ && can_be_hit_by(situation, opponent)) {
            guard(situation, opponent, 2);
        }
    }

    [[nodiscard]] bool is_under_fire(const Situation& situation, const Entity& opponent) const {
        const Move* threat = incoming_attack(situation, opponent);
        return (threat != nullptr && opponent.move_tick >= prowess_.reaction_ticks) ||
               incoming_projectile(situation) != nullptr;
    }

    static bool can_be_hit_by(const Situation& situation, const Entity& opponent) {
        return opponent.stance != Stance::down && opponent.stance != Stance::stunned &&
               length(opponent.position - situation.self->position) < sparring_distance + 1;
    }

    void guard(const Situation& situation, const Entity& opponent, int ticks) {
        hands_.guard(opponent.crouched && situation.self->medium == Medium::ground, ticks);
    }

    void attack(const Situation& situation, const Entity& opponent, int opening) {
        const Vec3 offset = horizontal(opponent.position - situation.self->position);
        if (opponent.stance == Stance::down || opponent.frozen ||
            dot(heading(situation.self->yaw), normalized(offset)) < 0.7F) {
            return;
        }
        // From afar only specials reach, and a bot that used one whenever it could would never close in.
        constexpr double long_shots_per_tick = 0.01;
        const bool is_judging = opening > 0 || random_.chance(prowess_.judgement);
        const bool is_near = length(offset) < sparring_distance + (is_judging ? 1 : 0);
        if (!is_near && !random_.chance(long_shots_per_tick)) {
            return;
        }
        const Move* move = is_judging ? best_attack(situation, opponent, {opening, is_near}, random_)
                                      : choose_attack(situation, opponent, ~MoveSet{0}, random_);
        if (move != nullptr) {
            hands_.enter(*move);
            rest_ticks_ = ticks_to_enter(*move) + move->duration() + prowess_.shortest_rest +
                          random_.below(prowess_.longest_rest - prowess_.shortest_rest);
        }
    }

    Legs legs_;
    Footwork footwork_;
    Balance balance_;
    Hands hands_;
    Random random_;
    Prowess prowess_;
    EntityId opponent_ = no_entity;
    Vec3 opponent_was_at_;
    int rest_ticks_ = 0;
    int mood_ticks_ = 0;
    int waiting_ticks_ = 0;
    bool is_wary_ = false;
    bool is_keen_ = false;
};

}  // namespace

std::unique_ptr<Brain> make_brawling_brain(Random random, Skill skill) {
    return std::make_unique<BrawlingBrain>(random, prowess_by_skill.at(static_cast<std::size_t>(skill)));
}

}  // namespace breakwater
