// Plays water polo. The view is for aiming, so the bot swims sideways and backward as freely as ahead.
#include "shared/brains/approach.h"
#include "shared/brains/brain.h"
#include "shared/brains/hands.h"
#include "shared/brains/shooting.h"
#include "shared/brains/strokes.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

struct Flair {
    int reaction_ticks;  ///< To a ball that changes course.
    float pace;
    float aim_error;    ///< The most that it misses by, sideways, for each m of a shot.
    float trick_share;  ///< Of the time in which it would throw a wave, or leap for a harder shot.
    int rest_ticks;     ///< After a strike.
    float patience;     ///< After so many seconds without a goal, even the keeper goes forward.
};

constexpr std::array<Flair, 3> flair_by_skill{{
    {28, 0.65F, 0.4F, 0.1F, 50, 50},
    {16, 0.85F, 0.25F, 0.25F, 20, 60},
    {8, 1, 0.08F, 0.5F, 0, 120},
}};

/// The longer a game goes without a goal, the more a bot risks in attack. This long, in s, makes it boldest.
constexpr float longest_deadlock = 50;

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
        keep_time(situation.rules->tuning, *ball);
        if (self.frozen || self.fighter.condition != Condition::free) {
            hands_.let_go();
        }

        const bool is_free = self.fighter.move == 0 && !hands_.are_busy();
        const Vec3 meeting = meeting_place(situation, pitch_, path_, flair_.pace);
        if (is_free) {
            aim_ = aim_from(situation, pitch_, meeting, aim_error_);
        }
        const bool is_attacker = role_ == Role::attacker;
        const Role post = role_ == Role::keeper && deadlock_ > flair_.patience ? Role::forward : role_;
        const Vec3 place = is_attacker ? place_behind(situation, meeting, aim_)
                                       : station_of(post, situation, pitch_, path_, boldness());
        Controls controls =
            strokes_.swim(situation, pitch_, path_, {place, aim_, flair_.pace, !is_attacker}, legs_);
        if (is_free && !self.frozen && !ball->frozen && rest_ticks_ == 0 && is_lined_up(self)) {
            play_ball(situation, controls);
        }
        if (const Move* move = situation.rules->moves.find(self.fighter.move)) {
            controls.pitch = pitch_for_shot(situation.rules->tuning, *move, aim_);
        }
        hands_.play(controls);
        return controls;
    }

private:
    /// From 0 to 1.
    [[nodiscard]] float boldness() const { return std::min(deadlock_ / longest_deadlock, 1.0F); }

    void keep_time(const Tuning& tuning, const Entity& ball) {
        rest_ticks_ = std::max(rest_ticks_ - 1, 0);
        deadlock_ = ball.warp_count == kick_offs_ ? deadlock_ + tuning.dt() : 0;
        kick_offs_ = ball.warp_count;
        --whim_ticks_;
        if (whim_ticks_ <= 0) {
            whim_ticks_ = 40 + random_.below(40);
            aim_error_ = random_.between(-flair_.aim_error, flair_.aim_error) * (1.4F - boldness());
            is_tricky_ = random_.chance(flair_.trick_share * (0.5F + 2 * boldness()));
        }
    }

    /// Whether the bot faces its aim. Near its own goal, any direction up the pool will do.
    [[nodiscard]] bool is_lined_up(const PlayerState& self) const {
        const Vec3 forward = heading(self.yaw);
        return dot(forward, normalized(horizontal(aim_))) > 0.95F ||
               (pitch_.progress(path_.at(0)) < 0.25F && dot(forward, pitch_.along) > 0.3F);
    }

    void play_ball(const Situation& situation, Controls& controls) {
        const bool swims = situation.self->medium == Medium::water;
        const Move* shot = shot_for(situation, path_);
        if (swims && should_leap(situation, shot != nullptr)) {
            controls.up = 1;
        } else if (shot != nullptr) {
            controls.held = shot->chord ? shot->buttons : static_cast<Buttons>(shot->buttons & -shot->buttons);
            controls.up = 0;
            rest_ticks_ = shot->duration() + flair_.rest_ticks;
        } else if (const Move* wave = swims && is_tricky_ ? wave_for(situation, path_) : nullptr) {
            hands_.enter(*wave);
            rest_ticks_ = ticks_to_enter(*wave) + wave->duration() + flair_.rest_ticks;
        }
    }

    /// Whether to leap: for a harder shot than a swimmer can make, or for a ball that would pass overhead.
    [[nodiscard]] bool should_leap(const Situation& situation, bool can_strike) const {
        constexpr int quick_leap_ticks = 10;
        constexpr int top_of_leap_ticks = 32;
        const bool is_showing_off = role_ == Role::attacker && is_tricky_;
        if (can_strike) {
            return is_showing_off && length(pitch_.target.centre - situation.self->position) < shooting_range &&
                   can_leap_to_ball(situation, path_, strokes_.wish(), quick_leap_ticks);
        }
        const bool must_save =
            role_ == Role::keeper && pitch_.progress(path_.at(BallPath::ticks_foreseen / 2)) < 0.1F;
        return (is_showing_off || must_save) && !comes_within_reach(situation, path_) &&
               can_leap_to_ball(situation, path_, strokes_.wish(), top_of_leap_ticks);
    }

    Legs legs_;
    Strokes strokes_;
    Hands hands_;
    Random random_;
    Flair flair_;
    BallPath path_;
    Pitch pitch_;
    Role role_ = Role::defender;
    Vec3 aim_;  ///< From the ball to where the next strike should send it.
    float aim_error_ = 0;
    float deadlock_ = 0;          ///< Seconds since the kick-off.
    std::uint8_t kick_offs_ = 0;  ///< The ball's warp_count.
    bool is_tricky_ = false;
    int whim_ticks_ = 0;
    int rest_ticks_ = 0;
};

}  // namespace

std::unique_ptr<Brain> make_polo_brain(Random random, Skill skill, int lead_ticks) {
    Flair flair = flair_by_skill.at(static_cast<std::size_t>(skill));
    flair.reaction_ticks = std::max(flair.reaction_ticks - lead_ticks, 0);
    return std::make_unique<PoloBrain>(random, flair);
}

}  // namespace breakwater
