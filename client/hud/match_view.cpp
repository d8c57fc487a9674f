#include "client/hud/match_view.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "client/render/palette.h"

namespace breakwater::hud {

MatchView::MatchView(const HudModel& source)
    : model(source),
      world(source.worlds.front()),
      tuning(world.rules->tuning),
      match(*source.match),
      keys(source.keys.front()),
      viewer(source.watching ? source.watched : world.self),
      body(find_by_id(world.entities, viewer)),
      seat(match.player(viewer)) {
    assert(model.keys.size() >= model.worlds.size());
}

std::string MatchView::name_of(EntityId player) const {
    const SeatStatus* listed = match.player(player);
    return listed != nullptr && !listed->name.empty() ? listed->name : model.name_of(player);
}

Colour MatchView::suit_of(EntityId player) const {
    if (const SeatStatus* listed = match.player(player)) {
        return from_palette(worn_colour(player, listed->colour, listed->team));
    }
    const Entity* unlisted = find_by_id(world.entities, player);
    return from_palette(worn_colour(player, 0, unlisted != nullptr ? unlisted->team : 0));
}

const TeamStatus* MatchView::team(int number) const {
    return number >= 1 && number <= std::ssize(match.teams) ? &match.teams[number - 1] : nullptr;
}

bool MatchView::is_ours(EntityId player) const {
    return player != no_entity &&
           (player == viewer || std::ranges::count(model.worlds, player, &WorldView::self) != 0);
}

bool MatchView::is_side_on() const {
    return tuning.plane || model.worlds.size() > 1 || model.switches.view == View::side;
}

float MatchView::health_of(const Entity& player) const {
    return std::min(static_cast<float>(player.health) / static_cast<float>(tuning.fight.health), 1.0F);
}

Seconds MatchView::seconds_since(Tick tick) const {
    return (static_cast<double>(world.tick) - static_cast<double>(tick) + world.fraction) / tuning.tick_rate;
}

Seconds MatchView::reading_of(const MatchClock& clock) const {
    return static_cast<double>(clock_reading(clock, world.tick)) / tuning.tick_rate;
}

std::optional<int> MatchView::seconds_left_of_phase() const {
    constexpr Seconds longest = 99999;
    if (match.phase_ends == 0) {
        return std::nullopt;
    }
    return static_cast<int>(std::ceil(std::clamp(-seconds_since(match.phase_ends), 0.0, longest)));
}

Colour team_colour(int team) {
    return team >= 1 && team <= team_count ? from_palette(team_colours.at(team - 1).rgb) : accent;
}

}  // namespace breakwater::hud
