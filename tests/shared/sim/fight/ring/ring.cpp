#include "tests/shared/sim/fight/ring/ring.h"

#include "shared/script/script.h"

namespace breakwater::testing {
namespace {

Script script_of(std::string text) {
    std::ranges::replace(text, ';', '\n');
    return parse_script(text, "script");
}

}  // namespace

Rules classic_rules(const std::vector<std::string>& overrides) {
    return load_rules({.preset = "classic", .overrides = overrides});
}

MapText quay_and_pool() {
    MapText map;
    map.box({-40, -8, -13}, {0, 8, 0}).box({0, -8, -13}, {24, 8, -12}).water({0, -8, -12}, {24, 8, -0.5F});
    map.box({-41, -8, -13}, {-40, 8, 9}).box({24, -8, -13}, {25, 8, 9});
    return map.box({-41, -9, -13}, {25, -8, 9}).box({-41, 8, -13}, {25, 9, 9}).spawn({-20, 0, 0});
}

Ring::Ring(const MapText& map, Rules rules) : Ring(parse_game_map("ring", map.text()), std::move(rules)) {}

Ring::Ring(std::shared_ptr<const GameMap> map, Rules rules)
    : map_(std::move(map)), simulation_(map_->level, std::move(rules)) {}

EntityId Ring::queue_join() {
    const auto id = static_cast<EntityId>(inputs_.size());
    inputs_.emplace_back();
    queue({CommandKind::join, id});
    return id;
}

EntityId Ring::join() {
    const EntityId id = queue_join();
    tick();
    return id;
}

EntityId Ring::join(Vec3 feet, double yaw) {
    const EntityId id = queue_join();
    queue({CommandKind::place, id, feet, angle_from_degrees(yaw)});
    tick();
    return id;
}

void Ring::control(EntityId id, std::shared_ptr<Controller> controller) {
    controllers_[id] = std::move(controller);
}

void Ring::give(EntityId id, std::string script) {
    control(id, std::make_shared<ScriptController>(script_of(std::move(script))));
}

void Ring::play(EntityId id, const std::string& script) {
    give(id, script);
    run(script_of(script).ticks());
}

void Ring::run(Tick ticks) {
    for (Tick i = 0; i < ticks; ++i) {
        tick();
    }
}

void Ring::tick() {
    const State& state = simulation_.state();
    const Rules& rules = simulation_.rules();
    list_entities(state, entities_);
    for (const auto& [id, controller] : controllers_) {
        const Situation situation{static_cast<Seconds>(state.tick) / rules.tuning.tick_rate, &map_->level, &rules,
                                  find_by_id(state.players, id), entities_};
        inputs_[id] = next_input(inputs_[id], controller->next(situation));
        if (amend_input) {
            amend_input(id, inputs_[id]);
        }
    }
    simulation_.advance(inputs_, commands_);
    commands_.clear();
    events_.insert(events_.end(), simulation_.output().events.begin(), simulation_.output().events.end());
    if (after_tick) {
        after_tick();
    }
}

const PlayerState& Ring::player(EntityId id) const {
    return *find_by_id(simulation_.state().players, id);
}

std::string Ring::move(EntityId id) const {
    const Move* running = simulation_.rules().moves.find(player(id).fighter.move);
    return running == nullptr ? "" : running->name;
}

Names Ring::moves_started(EntityId id) const {
    Names names;
    for (const Event& event : events(EventKind::move_start)) {
        if (event.owner == id) {
            names.push_back(simulation_.rules().moves.find(static_cast<int>(event.amount))->name);
        }
    }
    return names;
}

std::vector<Event> Ring::events(EventKind kind) const {
    std::vector<Event> found;
    std::ranges::copy_if(events_, std::back_inserter(found),
                         [kind](const Event& event) { return event.kind == kind; });
    return found;
}

}  // namespace breakwater::testing
