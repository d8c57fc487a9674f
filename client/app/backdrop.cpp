#include "client/app/backdrop.h"

#include <algorithm>

#include "shared/brains/brains.h"

namespace breakwater {
namespace {

constexpr EntityId backdrop_bots = 5;

}  // namespace

Backdrop::Backdrop(Seconds now)
    : map_(load_game_map("harbour")),
      rules_(std::make_shared<const Rules>(load_rules({}))),
      simulation_(map_->level, *rules_),
      inputs_(backdrop_bots),
      ticked_at_(now) {
    std::vector<Command> joins;
    for (EntityId bot = 0; bot < backdrop_bots; ++bot) {
        bots_.push_back(make_brain("swim", 0, bot));
        joins.push_back({.kind = CommandKind::join, .player = bot});
    }
    simulation_.advance(inputs_, joins);
    list_entities(simulation_.state(), entities_);
}

void Backdrop::view(Seconds now, WorldView& world, std::vector<Event>& events) {
    const Seconds dt = rules_->tuning.dt();
    for (ticked_at_ = std::max(ticked_at_, now - 0.1); ticked_at_ + dt <= now; ticked_at_ += dt) {
        tick();
        events.insert(events.end(), simulation_.output().events.begin(), simulation_.output().events.end());
    }
    if (!water_) {
        water_ = std::make_shared<const Water>(simulation_.water());
    }
    const Seconds since_tick = now - ticked_at_;
    world = {.map = map_,
             .rules = rules_,
             .water = water_,
             .tick = simulation_.state().tick,
             .fraction = static_cast<float>(since_tick / dt),
             .devices = simulation_.state().devices,
             .entities = entities_};
    for (Entity& entity : world.entities) {
        entity.position += entity.velocity * static_cast<float>(since_tick);
    }
}

void Backdrop::tick() {
    for (const PlayerState& bot : simulation_.state().players) {
        const Situation situation{ticked_at_, &map_->level, rules_.get(), &bot, entities_};
        inputs_[bot.id] = next_input(inputs_[bot.id], bots_[bot.id]->next(situation));
    }
    simulation_.advance(inputs_);
    list_entities(simulation_.state(), entities_);
    water_.reset();
}

}  // namespace breakwater
