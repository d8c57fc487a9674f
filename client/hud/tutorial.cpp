#include "client/hud/tutorial.h"

#include <algorithm>

namespace breakwater::hud {
namespace {

constexpr float metres_to_run = 25;
constexpr float hops_in_a_row = 4;
constexpr float metres_to_swim = 12;
constexpr float blows_to_block = 3;
constexpr float specials_to_enter = 2;

/// A jump this soon after a landing continues a run of hops.
constexpr float hop_patience = 0.15F;  // Seconds.

constexpr Seconds praise_time = 1.5;
constexpr Seconds asking_interval = 1;

/// The indices of the dummy's options in the mode's choice.
constexpr std::uint8_t dummy_stands = 0;
constexpr std::uint8_t dummy_fights = 2;

const Entity* dummy_of(const MatchView& view) {
    const auto seat = std::ranges::find(view.match.players, true, &SeatStatus::is_bot);
    return seat != view.match.players.end() ? find_by_id(view.world.entities, seat->id) : nullptr;
}

/// The middle of the surface of the nearest water that is deep enough to swim in.
std::optional<Vec3> nearest_water(const MatchView& view, Vec3 from) {
    std::optional<Vec3> nearest;
    for (const Liquid& liquid : view.world.map->level.liquids) {
        for (const Box& part : liquid.parts) {
            if (liquid.kind == LiquidKind::water && part.size().z >= view.tuning.body.height &&
                (!nearest || length(part.top_centre() - from) < length(*nearest - from))) {
                nearest = part.top_centre();
            }
        }
    }
    return nearest;
}

/// The rules or the map may leave no way to pass a lesson.
bool can_be_taught(Lesson lesson, const MatchView& view) {
    if (lesson == Lesson::swim || lesson == Lesson::dive) {
        return nearest_water(view, {}).has_value();
    }
    if (lesson == Lesson::special) {
        return taught_special(view.world.rules->moves) != nullptr;
    }
    return lesson != Lesson::strafe || !view.tuning.plane;
}

}  // namespace

const Move* taught_special(const MoveList& moves) {
    const auto has_motion = [](const Move& move) {
        return !move.motion.empty() && (move.from & posture_standing) != 0;
    };
    auto found =
        std::ranges::find_if(moves.moves, [&](const Move& move) { return has_motion(move) && move.projectile; });
    if (found == moves.moves.end()) {
        found = std::ranges::find_if(moves.moves, has_motion);
    }
    return found != moves.moves.end() ? &*found : nullptr;
}

float strafing_goal(const Tuning& tuning) {
    return tuning.move.ground_speed * 1.25F;
}

void Tutorial::hear(std::span<const Event> events, const MatchView& view) {
    const MoveList& moves = view.world.rules->moves;
    for (const Event& event : events) {
        const bool is_own = event.owner == view.world.self;
        if (lesson_ == Lesson::hop && is_own && event.kind == EventKind::jump && view.body != nullptr &&
            length(horizontal(view.body->velocity)) > view.tuning.move.ground_speed / 2) {
            advance(1 / hops_in_a_row);
        } else if (lesson_ == Lesson::block && event.kind == EventKind::block && event.other == view.world.self) {
            advance(1 / blows_to_block);
        } else if (lesson_ == Lesson::special && is_own && event.kind == EventKind::move_start &&
                   moves.find(static_cast<int>(event.amount)) == taught_special(moves)) {
            advance(1 / specials_to_enter);
        }
    }
}

void Tutorial::update(const MatchView& view) {
    constexpr float longest_step = 0.5F;  // Seconds.
    const auto ticks = static_cast<float>(view.world.tick - last_tick_.value_or(view.world.tick));
    last_tick_ = view.world.tick;
    if (progress_ < 1 && view.world.predicted) {
        watch(*view.world.predicted, view, std::clamp(ticks * view.tuning.dt(), 0.0F, longest_step));
    }
    if (progress_ >= 1 && !passed_at_) {
        passed_at_ = view.model.now;
    }
    if (passed_at_ && view.model.now - *passed_at_ > praise_time) {
        skip();
    }
    while (!can_be_taught(lesson_, view)) {
        skip();
    }
}

void Tutorial::watch(const PlayerState& player, const MatchView& view, float elapsed) {
    const float speed = length(horizontal(player.velocity));
    const float run = view.tuning.move.ground_speed;
    const bool is_swimming = player.medium == Medium::water;
    landed_at_ = player.medium == Medium::air ? std::nullopt : std::optional(landed_at_.value_or(view.world.tick));
    if (lesson_ == Lesson::run) {
        advance(speed * elapsed / metres_to_run);
    } else if (lesson_ == Lesson::hop && landed_at_ &&
               view.world.tick - *landed_at_ > view.tuning.ticks(hop_patience)) {
        progress_ = 0;
    } else if (lesson_ == Lesson::strafe) {
        // Speed from a blow or a lunge does not count, as it takes no strafing.
        const bool is_own_doing =
            player.medium == Medium::air && player.fighter.move == 0 && player.fighter.condition == Condition::free;
        progress_ = is_own_doing
                        ? std::clamp((speed - run) / std::max(strafing_goal(view.tuning) - run, 0.1F), 0.0F, 1.0F)
                        : progress_ * 0.9F;
    } else if (lesson_ == Lesson::swim && is_swimming) {
        advance(speed * elapsed / metres_to_swim);
    } else if (lesson_ == Lesson::dive && progress_ < 0.5F && is_swimming &&
               player.swim_style == SwimStyle::swim_down) {
        progress_ = std::min(progress_ + elapsed, 0.5F);
    } else if (lesson_ == Lesson::dive && progress_ >= 0.5F && player.medium == Medium::air &&
               player.velocity.z > 0) {
        progress_ = 1;
    }
}

void Tutorial::advance(float share) {
    constexpr float rounding = 0.001F;
    progress_ = progress_ + share + rounding >= 1 ? 1 : progress_ + share;
}

void Tutorial::skip() {
    if (lesson_ != Lesson::done) {
        lesson_ = static_cast<Lesson>(static_cast<int>(lesson_) + 1);
    }
    progress_ = 0;
    passed_at_.reset();
}

std::optional<Wish> Tutorial::wish(const MatchView& view) {
    const std::optional<ModeChoice>& choice = view.match.choice;
    const std::uint8_t wanted = lesson_ == Lesson::block && progress_ < 1 ? dummy_fights : dummy_stands;
    if (lesson_ == Lesson::done || !choice || choice->chosen == wanted || wanted >= choice->options.size() ||
        (asked_at_ && view.model.now - *asked_at_ < asking_interval)) {
        return std::nullopt;
    }
    asked_at_ = view.model.now;
    return Wish{.kind = Wish::Kind::choose, .value = wanted};
}

std::optional<Destination> Tutorial::waypoint(const MatchView& view) const {
    constexpr float sparring_range = 6;  // Metres.
    if (!view.world.predicted) {
        return std::nullopt;
    }
    const PlayerState& player = *view.world.predicted;
    if ((lesson_ == Lesson::swim || lesson_ == Lesson::dive) && player.medium != Medium::water && progress_ < 1) {
        const std::optional<Vec3> water = nearest_water(view, player.position);
        return water ? std::optional(Destination{*water, "Water"}) : std::nullopt;
    }
    const Entity* dummy = lesson_ == Lesson::block ? dummy_of(view) : nullptr;
    if (dummy != nullptr && length(dummy->position - player.position) > sparring_range) {
        return Destination{dummy->position + Vec3{0, 0, view.tuning.body.height / 2}, "Go here"};
    }
    return std::nullopt;
}

}  // namespace breakwater::hud
