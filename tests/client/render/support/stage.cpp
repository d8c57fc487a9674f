#include "tests/client/render/support/stage.h"

namespace breakwater::testing {

Stage::Stage(std::shared_ptr<const GameMap> map, const RuleChoices& rules)
    : world_{.map = std::move(map), .rules = std::make_shared<Rules>(load_rules(rules))},
      simulation_(world_.map->level, *world_.rules) {
    world_.water = std::make_shared<Water>(simulation_.water());
}

EntityId Stage::add_player(Vec3 feet, double yaw) {
    const auto id = static_cast<EntityId>(controls_.size());
    controls_.push_back({.yaw = yaw});
    inputs_.emplace_back();
    commands_.push_back({CommandKind::join, id});
    commands_.push_back({CommandKind::place, id, feet});
    return id;
}

void Stage::add_crowd(int count) {
    const Vec3 first = world_.map->level.spawns.front().feet;
    add_player(first);
    for (int other = 1; other < count; ++other) {
        const int rank = other / 8;
        add_player(first + Vec3{4 + 3 * static_cast<float>(rank), 2 * static_cast<float>(other % 8) - 7, 2});
    }
}

Frame Stage::advance(Seconds dt) {
    time_ += dt;
    events_.clear();
    const Seconds tick_time = 1.0 / world_.rules->tuning.tick_rate;
    const State& state = simulation_.state();
    while (static_cast<Seconds>(state.tick) * tick_time <= time_) {
        tick();
    }
    world_.tick = state.tick - 1;
    world_.fraction = static_cast<float>(time_ / tick_time - static_cast<Seconds>(world_.tick));
    world_.devices = state.devices;
    list_entities(state, world_.entities);
    Frame frame{.world = &world_, .events = events_, .time = time_};
    if (!state.players.empty()) {
        const PlayerState& self = state.players.front();
        const PlayerState& before = previous_.warp_count == self.warp_count ? previous_ : self;
        const auto eye_of = [](const PlayerState& player) {
            return player.position + Vec3{0, 0, player.eye_height};
        };
        world_.self = self.id;
        world_.predicted = self;
        world_.entities.front().position = lerp(before.position, self.position, world_.fraction);
        world_.eye = lerp(eye_of(before), eye_of(self), world_.fraction);
        world_.eye_velocity = (eye_of(self) - eye_of(before)) / static_cast<float>(tick_time);
        world_.yaw_offset = self.yaw_offset;
        frame.yaw = controls_.front().yaw;
        frame.pitch = controls_.front().pitch;
    }
    return frame;
}

void Stage::tick() {
    if (!simulation_.state().players.empty()) {
        previous_ = simulation_.state().players.front();
    }
    for (std::size_t player = 0; player < controls_.size(); ++player) {
        inputs_[player] = next_input(inputs_[player], controls_[player]);
        controls_[player].tapped = 0;
    }
    simulation_.advance(inputs_, commands_);
    commands_.clear();
    events_.insert(events_.end(), simulation_.output().events.begin(), simulation_.output().events.end());
    world_.water = std::make_shared<Water>(simulation_.water());
}

}  // namespace breakwater::testing
