// Plays water polo. The view is for aiming, so the bot swims sideways and backward as freely as ahead.
#include "shared/brains/formation.h"
#include "shared/brains/hands.h"
#include "shared/brains/legs.h"
#include "shared/brains/makers.h"
#include "shared/brains/shooting.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

struct Flair {
    int reaction_ticks;  ///< To a ball that changes course.
    float pace;
    float aim_error;    ///< The most that it misses by, sideways, for each m of a shot.
    float trick_share;  ///< Of the time in which it would throw a wave, or leap for a harder shot.
    int rest_ticks;     ///< After a strike.
};

constexpr std::array<Flair, 3> flair_by_skill{{
    {14, 0.65F, 0.4F, 0.15F, 45},
    {4, 0.85F, 0.25F, 0.35F, 15},
    {0, 1, 0.08F, 0.6F, 0},
}};

/// How far behind the ball a bot likes to be when it strikes, in m.
constexpr float striking_distance = 1.8F;

/// From further than this, in m, a bot works the ball up the pool, and does not shoot.
constexpr float shooting_range = 16;

class PoloBrain final : public Brain {
public:
    PoloBrain(Random random, const Flair& flair) : legs_(Random(random.next())), random_(random), flair_(flair) {}

    Controls next(const Situation& situation) override {
        const Entity* ball = can_see(situation) ? find_by_id(situation.others, ball_id) : nullptr;
        const std::optional<Pitch> pitch =
            ball != nullptr ? pitch_for(*situation.level, *situation.self) : std::nullopt;
        if (!pitch) {
            return legs_.roam(situation, flair_.pace);
        }
        const PlayerState& self = *situation.self;
        pitch_ = *pitch;
        path_.follow(situation, *ball, flair_.reaction_ticks);
        role_ = choose_role(situation, pitch_, path_, role_);
        change_whim_now_and_then();
        rest_ticks_ = std::max(rest_ticks_ - 1, 0);
        if (self.frozen || self.fighter.condition != Condition::free) {
            hands_.let_go();
        }

        const Vec3 meeting = meeting_place(situation);
        if (self.fighter.move == 0 && !hands_.are_busy()) {
            aim_ = aim_from(situation, meeting);
        }
        const Vec3 forward = normalized(horizontal(aim_));
        Controls controls =
            swim_to(situation, role_ == Role::attacker ? place_behind(situation, meeting, forward)
                                                       : station_of(role_, situation, pitch_, path_));
        if (!self.frozen && !ball->frozen && self.fighter.move == 0 && !hands_.are_busy() && rest_ticks_ == 0) {
            play_ball(situation, controls);
        }
        if (const Move* move = situation.rules->moves.find(self.fighter.move)) {
            controls.pitch = pitch_for_shot(situation.rules->tuning, *move, aim_);
        }
        hands_.play(controls);
        return controls;
    }

private:
    void change_whim_now_and_then() {
        if (--whim_ticks_ <= 0) {
            whim_ticks_ = 40 + random_.below(40);
            error_ = random_.between(-flair_.aim_error, flair_.aim_error);
            is_tricky_ = random_.chance(flair_.trick_share);
        }
    }

    /// The first place on the ball's path that the bot can get to in time, and that is low enough to strike.
    [[nodiscard]] Vec3 meeting_place(const Situation& situation) const {
        const Tuning& tuning = situation.rules->tuning;
        const Vec3 feet = situation.self->position;
        const float stroke = tuning.swim.speed * flair_.pace * tuning.dt();
        for (int ticks = 0; ticks < BallPath::ticks_foreseen; ticks += 3) {
            const Vec3 ball = path_.at(ticks);
            const float way = length(horizontal(ball - pitch_.along * striking_distance - feet));
            if (way < striking_distance + stroke * static_cast<float>(ticks) &&
                ball.z < feet.z + 2 * tuning.body.height) {
                return ball;
            }
        }
        return path_.at(BallPath::ticks_foreseen);
    }

    /// From the ball to where it should go: the side of the goal that is least kept, or from a tight angle, the
    /// water in front of it.
    [[nodiscard]] Vec3 aim_from(const Situation& situation, Vec3 ball) const {
        constexpr float under_the_bar = 1.5F;
        constexpr float keeping_range = 6;
        const GoalMouth& goal = pitch_.target;
        float kept_side = 0;
        for (const Entity& other : situation.others) {
            const Vec3 offset = horizontal(other.position - goal.centre);
            if (kind_of(other.id) == EntityKind::player && other.team != pitch_.team &&
                length(offset) < keeping_range) {
                kept_side += dot(offset, pitch_.across);
            }
        }
        const Vec3 corner = pitch_.across * (goal.half_width * (kept_side > 0 ? -0.5F : 0.5F));
        Vec3 aim = goal.centre + corner - Vec3{0, 0, under_the_bar} - ball;
        if (length(aim) > shooting_range) {
            aim = pass_from(situation, ball).value_or(horizontal(aim) * (shooting_range / 2 / length(aim)));
        } else if (std::abs(dot(aim, pitch_.across)) > 2 * dot(aim, pitch_.along) &&
                   length(aim) > goal.half_width) {
            aim -= pitch_.along * (goal.half_width / 2);
        }
        aim += Vec3{-aim.y, aim.x, 0} * error_;
        return situation.rules->tuning.plane ? Vec3{dot(aim, pitch_.along) > 0 ? aim.x : pitch_.along.x, 0, aim.z}
                                             : aim;
    }

    /// To the water just ahead of a mate who is further up the pool, if there is one within a throw.
    [[nodiscard]] std::optional<Vec3> pass_from(const Situation& situation, Vec3 ball) const {
        constexpr float lead = 3;
        for (const Entity& mate : situation.others) {
            const Vec3 pass = horizontal(mate.position - ball) + pitch_.along * lead;
            if (kind_of(mate.id) == EntityKind::player && mate.id != situation.self->id &&
                mate.team == pitch_.team && dot(pass, pitch_.along) > 2 * lead && length(pass) < shooting_range) {
                return pass;
            }
        }
        return std::nullopt;
    }

    /// From the wrong side it goes round, as bumping the ball would send it home.
    static Vec3 place_behind(const Situation& situation, Vec3 ball, Vec3 forward) {
        const Vec3 side{-forward.y, forward.x, 0};
        const Vec3 offset = horizontal(situation.self->position - ball);
        const Vec3 behind = ball - forward * striking_distance;
        if (dot(offset, forward) < 0 || situation.rules->tuning.plane) {
            return behind;
        }
        return lerp(ball, behind, 0.5F) + side * (dot(offset, side) < 0 ? -striking_distance : striking_distance);
    }

    Controls swim_to(const Situation& situation, Vec3 place) {
        constexpr float braking_seconds = 0.12F;
        constexpr float long_walk = 8;
        const PlayerState& self = *situation.self;
        const Vec3 offset = horizontal(place - self.position);
        if (self.medium == Medium::ground && length(offset) > long_walk) {
            return legs_.go_to(situation, place, flair_.pace, {.drop = 8, .water = true});
        }
        const Vec3 wish = offset - horizontal(self.velocity) * braking_seconds;
        Controls controls = legs_.sidle(situation, wish * (flair_.pace / std::max(length(wish), 1.0F)), aim_);
        const bool is_held_up = length(offset) > 1 && length(horizontal(self.velocity)) < 1 && !self.frozen;
        held_up_ticks_ = is_held_up ? held_up_ticks_ + 1 : 0;
        const bool leaps = held_up_ticks_ > 15 || must_pass_over_ball(situation, offset);
        controls.up = leaps || Terrain(situation).is_submerged() ? 1 : 0;
        return controls;
    }

    /// The 2D game has no way round.
    [[nodiscard]] bool must_pass_over_ball(const Situation& situation, Vec3 way) const {
        constexpr float take_off = 4;
        const Vec3 to_ball = path_.at(12) - situation.self->position;
        const float ahead = -dot(to_ball, pitch_.along);
        return situation.rules->tuning.plane && ahead > 0 && ahead < take_off && -dot(way, pitch_.along) > ahead &&
               to_ball.z < situation.rules->tuning.body.height + 1;
    }

    void play_ball(const Situation& situation, Controls& controls) {
        const Rules& rules = *situation.rules;
        const PlayerState& self = *situation.self;
        const Vec3 forward = heading(self.yaw);
        // In front of its own goal, any way but back will do.
        const bool is_clearing = pitch_.progress(path_.at(0)) < 0.25F && dot(forward, pitch_.along) > 0.3F;
        if (dot(forward, normalized(horizontal(aim_))) < 0.95F && !is_clearing) {
            return;
        }
        const bool swims = self.medium == Medium::water;
        const Postures dry = self.medium == Medium::air ? posture_air : posture_standing;
        const Move* shot = plain_shot(rules.moves, swims ? posture_swimming : dry);
        const bool can_strike =
            shot != nullptr && covers_ball(rules.tuning, *shot, feet_after(rules.tuning, self, shot->startup + 1),
                                           forward, path_.at(shot->startup + 1));
        const bool wants_power = swims && is_tricky_ && role_ == Role::attacker &&
                                 length(pitch_.target.centre - self.position) < shooting_range;
        if (swims && (is_tricky_ || role_ == Role::keeper || is_clearing) &&
            should_leap(situation, forward, can_strike, wants_power)) {
            controls.up = 1;
        } else if (can_strike) {
            controls.tapped = static_cast<Buttons>(shot->buttons & -shot->buttons);
            controls.up = 0;
            rest_ticks_ = shot->duration() + flair_.rest_ticks;
        } else if (swims && is_tricky_) {
            throw_wave(situation, forward);
        }
    }

    /// For a harder shot than a swimmer can make, or for a ball that would pass overhead.
    [[nodiscard]] bool should_leap(const Situation& situation, Vec3 forward, bool can_strike,
                                   bool wants_power) const {
        constexpr int quick_leap_ticks = 10;
        constexpr int top_of_leap_ticks = 32;
        const Move* kick = plain_shot(situation.rules->moves, posture_air);
        if (kick == nullptr || (can_strike && !wants_power)) {
            return false;
        }
        if (can_strike) {
            return can_leap_to_ball(situation, path_, *kick, forward, 0, quick_leap_ticks);
        }
        return can_leap_to_ball(situation, path_, *kick, forward, quick_leap_ticks, top_of_leap_ticks);
    }

    /// At a slow ball that lies some way off, on the line to the goal.
    void throw_wave(const Situation& situation, Vec3 forward) {
        constexpr float nearest = 5;
        constexpr float furthest = 12;
        constexpr int flight_ticks = 40;
        const Move* wave = thrown_shot(situation.rules->moves);
        const Vec3 offset = path_.at(flight_ticks) - situation.self->position;
        const float ahead = dot(offset, forward);
        const bool is_in_line =
            length(horizontal(offset) - forward * ahead) < 1 && ahead > nearest && ahead < furthest;
        if (wave != nullptr && is_in_line && offset.z < wave->hitbox.high.z && length(path_.velocity()) < 5) {
            hands_.enter(*wave);
            rest_ticks_ = ticks_to_enter(*wave) + wave->duration() + flair_.rest_ticks;
        }
    }

    Legs legs_;
    Hands hands_;
    Random random_;
    Flair flair_;
    BallPath path_;
    Pitch pitch_;
    Role role_ = Role::defender;
    Vec3 aim_;         ///< From the ball to where the next strike should send it.
    float error_ = 0;  ///< In that aim.
    bool is_tricky_ = false;
    int whim_ticks_ = 0;
    int rest_ticks_ = 0;
    int held_up_ticks_ = 0;
};

}  // namespace

std::unique_ptr<Brain> make_polo_brain(Random random, Skill skill) {
    return std::make_unique<PoloBrain>(random, flair_by_skill.at(static_cast<std::size_t>(skill)));
}

}  // namespace breakwater
