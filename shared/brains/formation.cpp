#include "shared/brains/formation.h"

#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

struct TeamMate {
    float depth = 0;  ///< From the team's own goal.
    float way = 0;    ///< To the ball.
    bool is_self = false;
};

GoalMouth mouth_of(const Box& goal, Vec3 outward, Vec3 across) {
    const Vec3 front = horizontal(goal.centre()) + outward * (std::abs(dot(goal.size(), outward)) / 2);
    return {front + Vec3{0, 0, goal.high.z}, std::abs(dot(goal.size(), across)) / 2};
}

/// In m. Being past the ball counts twice, as a player must come round it to shoot.
float way_to_ball(const Pitch& pitch, Vec3 feet, Vec3 ball) {
    return length(horizontal(ball - feet)) + std::max(dot(feet - ball, pitch.along), 0.0F);
}

/// Between the ball and the goal, or where a shot will arrive.
Vec3 keeping_place(const Pitch& pitch, const BallPath& path, float boldness) {
    constexpr float off_the_line = 0.6F;
    constexpr float furthest_advance = 8;
    const Vec3 line = pitch.own.centre + pitch.along * off_the_line;
    const Vec3 ball = path.at(0) - pitch.own.centre;
    float aside = dot(normalized(horizontal(ball)), pitch.across) * pitch.own.half_width / 2;
    for (int ticks = 0; ticks < BallPath::ticks_foreseen; ticks += 2) {
        if (const Vec3 offset = path.at(ticks) - line; dot(offset, pitch.along) < 1) {
            aside = std::clamp(dot(offset, pitch.across), -pitch.own.half_width, pitch.own.half_width);
            break;
        }
    }
    const float advance = std::clamp(2 * pitch.progress(path.at(BallPath::ticks_foreseen)), 0.0F, 1.0F) * boldness;
    return line + pitch.across * aside + pitch.along * (advance * furthest_advance);
}

}  // namespace

std::optional<Pitch> pitch_for(const Level& level, const PlayerState& self) {
    const auto team = static_cast<TeamId>(self.team != no_team ? self.team : 1 + self.id % 2);
    const auto own = std::ranges::find(level.goals, team, &Goal::team);
    const auto target = std::ranges::find_if(level.goals, [team](const Goal& goal) { return goal.team != team; });
    if (own == level.goals.end() || target == level.goals.end()) {
        return std::nullopt;
    }
    const Vec3 along = normalized(horizontal(target->volume.bounds().centre() - own->volume.bounds().centre()));
    const Vec3 across{-along.y, along.x, 0};
    const Pitch pitch{team, mouth_of(own->volume.bounds(), along, across),
                      mouth_of(target->volume.bounds(), -along, across), along, across};
    return dot(pitch.target.centre - pitch.own.centre, along) > 1 ? std::optional(pitch) : std::nullopt;
}

Role choose_role(const Situation& situation, const Pitch& pitch, const BallPath& path, Role current) {
    constexpr float loyalty = 1.5F;
    constexpr int ticks_ahead = 40;
    const PlayerState& self = *situation.self;
    const Vec3 ball = path.at(ticks_ahead);
    const auto depth_of = [&](Vec3 feet) { return length(horizontal(feet - pitch.own.centre)); };
    std::vector<TeamMate> team{{depth_of(self.position) - (current == Role::keeper ? loyalty : 0),
                                way_to_ball(pitch, self.position, ball) - (current == Role::attacker ? loyalty : 0),
                                true}};
    for (const Entity& mate : situation.others) {
        if (kind_of(mate.id) == EntityKind::player && mate.id != self.id && mate.team == pitch.team) {
            // A mate who is standing idle is not counted on to go for the ball.
            const bool is_playing = length(horizontal(mate.velocity)) > 1 || mate.move != 0;
            team.push_back(
                {depth_of(mate.position), is_playing ? way_to_ball(pitch, mate.position, ball) : INFINITY});
        }
    }
    std::ranges::stable_sort(team, {}, &TeamMate::depth);

    // The deepest keeps goal, and comes out only for a ball that is close and that will stay out.
    constexpr float keepers_range = 5;
    const bool is_loose = depth_of(ball) < keepers_range && length(path.velocity()) < keepers_range;
    const bool is_alone = std::ranges::all_of(team.begin() + 1, team.end(),
                                              [](const TeamMate& mate) { return std::isinf(mate.way); });
    const bool keeper_stays = team.size() > 1 && !is_loose && !(is_alone && length(path.velocity()) < 1);
    const auto attacker =
        std::ranges::min_element(team.begin() + (keeper_stays ? 1 : 0), team.end(), {}, &TeamMate::way);
    if (attacker->is_self) {
        return Role::attacker;
    }
    team.erase(attacker);
    constexpr std::array by_depth{Role::keeper, Role::defender, Role::forward};
    return by_depth[std::min<std::size_t>(std::ranges::find(team, true, &TeamMate::is_self) - team.begin(), 2)];
}

Vec3 station_of(Role role, const Situation& situation, const Pitch& pitch, const BallPath& path, float boldness) {
    constexpr float spacing = 7;
    if (role == Role::keeper) {
        // In the 2D game every shot is on target, so a keeper who came out would be lobbed at once.
        return keeping_place(pitch, path, situation.rules->tuning.plane ? boldness / 4 : boldness);
    }
    const Vec3 ball = path.at(BallPath::ticks_foreseen / 2);
    if (role == Role::defender) {
        const Vec3 homeward = horizontal(pitch.own.centre - ball);
        // In the 2D game a defender who came home past the ball would only be in the keeper's way.
        if (situation.rules->tuning.plane && length(homeward) < 2 * spacing) {
            return ball + pitch.along * spacing;
        }
        return ball + normalized(homeward) * std::min(spacing, length(homeward) * 0.6F);
    }
    // A forward keeps to their own wing, and waits for a cross or a rebound.
    const float wing = dot(situation.self->position - pitch.own.centre, pitch.across) < 0 ? -1 : 1;
    const float to_go = std::max(dot(pitch.target.centre - ball, pitch.along) - spacing / 2, spacing);
    return pitch.target.centre - pitch.along * to_go + pitch.across * (wing * pitch.target.half_width);
}

}  // namespace breakwater
