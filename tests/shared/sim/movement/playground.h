#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "shared/script/script.h"
#include "shared/sim/devices/device_motion.h"
#include "shared/sim/fields.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/simulation.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {

/// Whether a box is inside the level or one of its movers.
inline bool is_in_solid(const Simulation& simulation, const Box& box) {
    const Level& level = simulation.level();
    const State& state = simulation.state();
    bool inside = level.brushes.overlaps(box, blocks_players);
    for_each_device_near(level, box, [&](int index) {
        const Device& device = level.devices[index];
        const Vec3 offset = device_offset(device, state.devices[index], simulation.rules().tuning, state.tick);
        inside = inside || (!is_absent(device, state.devices[index]) &&
                            device.brushes.overlaps(box.moved(-offset), blocks_players));
    });
    return inside;
}

/// A small map with a simulation on it. No tick may leave a player in a solid.
class Playground {
public:
    explicit Playground(const MapText& map) : level_(load_level(map.text(), "test.map")), simulation_(level_, {}) {}

    /// Also adds player 0, who is placed by the first tick.
    Playground(const MapText& map, Vec3 at, const Tuning& tuning = {}, Tick first_tick = 0)
        : level_(load_level(map.text(), "test.map")), simulation_(level_, {.tuning = tuning}, 1, first_tick) {
        add(at);
    }

    EntityId join() {
        const auto id = static_cast<EntityId>(inputs_.size());
        inputs_.emplace_back();
        command({.kind = CommandKind::join, .player = id});
        return id;
    }

    EntityId add(Vec3 at) {
        const EntityId id = join();
        command({.kind = CommandKind::place, .player = id, .vector = at});
        return id;
    }

    void command(const Command& command) { commands_.push_back(command); }
    void shove(Vec3 velocity, EntityId id = 0) { command({CommandKind::shove, id, velocity}); }

    /// Player 0 plays a script, while the others go on holding what they hold. `after_tick` may check each tick.
    void play(std::string_view text, const std::function<void()>& after_tick = {}) {
        ScriptController script(parse_script("0 yaw=" + std::to_string(yaw_) + "\n" + std::string(text), "test"));
        while (!script.finished()) {
            hold(0, script.next({.self = find_by_id(state().players, 0)}));
            tick();
            if (after_tick) {
                after_tick();
            }
        }
        yaw_ = to_degrees(player().yaw);
    }

    void hold(EntityId id, const Controls& controls) { inputs_[id] = next_input(inputs_[id], controls); }

    void tick() {
        simulation_.advance(inputs_, commands_);
        commands_.clear();
        events_.insert(events_.end(), simulation_.output().events.begin(), simulation_.output().events.end());
        for (const PlayerState& each : state().players) {
            ASSERT_TRUE(is_well_formed(each) && !is_in_solid(simulation_, box_of(tuning(), each)))
                << "player " << each.id << " on tick " << state().tick;
        }
    }

    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const Tuning& tuning() const { return simulation_.rules().tuning; }
    [[nodiscard]] const State& state() const { return simulation_.state(); }
    [[nodiscard]] std::span<const Input> inputs() const { return inputs_; }
    [[nodiscard]] const PlayerState& player(EntityId id = 0) const { return *find_by_id(state().players, id); }
    [[nodiscard]] Vec3 position(EntityId id = 0) const { return player(id).position; }
    [[nodiscard]] Vec3 velocity() const { return player().velocity; }
    [[nodiscard]] float speed() const { return length(velocity()); }
    [[nodiscard]] Medium medium() const { return player().medium; }

    [[nodiscard]] Vec3 offset(int device = 0) const {
        return device_offset(level_.devices[device], state().devices[device], tuning(), state().tick);
    }

    /// The amounts of all the events of a kind so far.
    [[nodiscard]] std::vector<float> amounts(EventKind kind) const {
        std::vector<float> found;
        for (const Event& event : events_) {
            if (event.kind == kind) {
                found.push_back(event.amount);
            }
        }
        return found;
    }

    [[nodiscard]] int count(EventKind kind) const { return static_cast<int>(amounts(kind).size()); }

private:
    Level level_;
    Simulation simulation_;
    std::vector<Input> inputs_;
    std::vector<Command> commands_;
    std::vector<Event> events_;
    float yaw_ = 0;
};

/// Plays a script, and checks on each tick that a client would have foreseen player 0 and the devices to the bit.
/// The client simulates only its own player, and knows the others as the wire rounds them.
inline void play_predicted(Playground& game, std::string_view script) {
    const Simulation& server = game.simulation();
    State client = game.state();
    client.players = {game.player()};
    Water water = server.water();
    std::vector<Entity> remote;
    list_entities(game.state(), remote);
    for (Entity& entity : remote) {
        entity.position = rounded_to_wire(entity.position);
    }
    Others others;
    StepOutput output;
    bool exact = true;
    game.play(script, [&] {
        others.rebuild(game.tuning(), client, remote);
        step({server.level(), server.rules(), water, others}, client, game.inputs(), {}, output);
        water.advance(game.tuning(), client.tick, output.splashes);
        const auto same = [](const DeviceState& a, const DeviceState& b) { return identical(a, b); };
        exact = exact && identical(client.players[0], game.player()) &&
                std::ranges::equal(client.devices, game.state().devices, same);
    });
    EXPECT_TRUE(exact);
}

}  // namespace breakwater::testing
