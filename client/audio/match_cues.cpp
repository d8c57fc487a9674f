#include "client/audio/match_cues.h"

#include <algorithm>

#include "shared/net/match_status.h"

namespace breakwater {
namespace {

constexpr Seconds stale_after = 1.5;
constexpr Tick longest_count = 5;  // Seconds.
constexpr Seconds pulse_period = 0.85;
constexpr Seconds murmur_period = 2.5;

/// Team sports have a crowd and a referee, but team fights do not.
bool has_crowd(const MatchStatus& status) {
    return !status.teams.empty() && !status.traits.is_fight;
}

bool is_low_on_health(const MatchStatus& status, const WorldView& world) {
    const Entity* self = find_by_id(world.entities, world.self);
    const bool is_at_risk = status.phase == MatchPhase::playing || status.phase == MatchPhase::free_play;
    return is_at_risk && self != nullptr && self->health > 0 &&
           self->health * 4 <= world.rules->tuning.fight.health;
}

std::vector<Sound> sounds_of(const MatchStatus& status, Highlight::Kind kind) {
    switch (kind) {
        case Highlight::Kind::goal:
            return {Sound::horn};  // The crowd's roar comes from the goal event, so it plays in the replay too.
        case Highlight::Kind::round_won:
            return {Sound::round};
        case Highlight::Kind::record:
            return {Sound::fanfare};
        case Highlight::Kind::match_won:
            return has_crowd(status) ? std::vector{Sound::final_whistle, Sound::roar}
                                     : std::vector{Sound::fanfare, Sound::roar};
        default:
            return {};  // The simulation's events make the sounds for these.
    }
}

}  // namespace

std::vector<Sound> MatchCues::follow(const MatchStatus& status, const WorldView& world) {
    std::vector<Sound> sounds;
    if (!world.rules) {
        return sounds;
    }
    count_down(status, world, sounds);
    mark_highlights(status, world, sounds);
    if (is_low_on_health(status, world) && has_beaten(world, pulse_period)) {
        sounds.push_back(Sound::pulse);
    }
    if (has_crowd(status) && has_beaten(world, murmur_period)) {
        sounds.push_back(Sound::murmur);
    }
    last_tick_ = world.tick;
    return sounds;
}

/// Counts by the tick, without waiting for the next status, so that the start sounds just as the player can move.
void MatchCues::count_down(const MatchStatus& status, const WorldView& world, std::vector<Sound>& sounds) {
    const Tick rate = world.rules->tuning.tick_rate;
    std::optional<Tick> count;
    if (status.phase == MatchPhase::countdown && status.phase_ends > world.tick) {
        count = (status.phase_ends - world.tick + rate - 1) / rate;
    }
    if (count && count != last_count_ && *count <= longest_count) {
        sounds.push_back(Sound::countdown);
    } else if (!count && last_count_ == 1 && last_tick_ && std::abs(world.tick - *last_tick_) < rate) {
        sounds.push_back(has_crowd(status) ? Sound::whistle : Sound::go);
    }
    last_count_ = count;
}

void MatchCues::mark_highlights(const MatchStatus& status, const WorldView& world, std::vector<Sound>& sounds) {
    for (const Highlight& highlight : status.highlights) {
        const Seconds age = static_cast<Seconds>(world.tick - highlight.tick) / world.rules->tuning.tick_rate;
        if (highlight.number > last_highlight_ && age < stale_after) {
            std::ranges::copy(sounds_of(status, highlight.kind), std::back_inserter(sounds));
        }
    }
    last_highlight_ = status.highlights.empty() ? 0 : status.highlights.back().number;
}

bool MatchCues::has_beaten(const WorldView& world, Seconds period) const {
    const Tick ticks = std::max<Tick>(static_cast<Tick>(period * world.rules->tuning.tick_rate), 1);
    return last_tick_ && world.tick / ticks == *last_tick_ / ticks + 1;
}

}  // namespace breakwater
