#include "tests/lab/match/witness.h"

#include "client/prediction/state_difference.h"

namespace breakwater::lab {
namespace {

/// Shorter stretches cost more copies of the world, and longer ones more ticks to step again for each mismatch.
constexpr std::size_t ticks_per_stretch = 8;
constexpr std::size_t most_stretches = 16;

/// Many clients dispute the same recent ticks, so this many of the newest stretches keep what was replayed of them.
constexpr std::size_t stretches_kept_replayed = 3;

/// No crate or player is reckoned further than this from where it truly is, in m.
constexpr float crate_reach = 4;
constexpr float player_reach = 12;

}  // namespace

void Witness::before_tick(const TickCauses& causes) {
    const Simulation& simulation = causes.before;
    if (causes.map != map_ || causes.epoch != epoch_) {
        *this = {};
        map_ = causes.map;
        epoch_ = causes.epoch;
        rules_ = simulation.rules();
    }
    has_had_company_ = has_had_company_ || simulation.state().players.size() > 1;
    if (stretches_.empty() || stretches_.back().steps.size() == ticks_per_stretch) {
        stretches_.emplace_back().worlds.push_back({simulation.state(), simulation.water(), simulation.stepper()});
        for (std::size_t old = 0; old + stretches_kept_replayed < stretches_.size(); ++old) {
            std::deque<World>& worlds = stretches_[old].worlds;
            worlds.erase(worlds.begin() + 1, worlds.end());
        }
    }
    if (stretches_.size() > most_stretches) {
        stretches_.pop_front();
    }
    stretches_.back().steps.push_back({simulation.rules().tuning,
                                       {causes.inputs.begin(), causes.inputs.end()},
                                       {causes.commands.begin(), causes.commands.end()}});
}

const Witness::World& Witness::world_after(Stretch& stretch, std::size_t steps) {
    while (stretch.worlds.size() <= steps) {
        const Step& step = stretch.steps[stretch.worlds.size() - 1];
        World& world = stretch.worlds.emplace_back(stretch.worlds.back());
        rules_.tuning = step.tuning;
        world.stepper.advance(map_->level, rules_, world.state, world.water, step.inputs, step.commands);
    }
    return stretch.worlds[steps];
}

MismatchCause Witness::find_cause(const Dispute& dispute) {
    for (const Dispute::PredictedTick& predicted : dispute.ticks) {
        const Tick tick = predicted.state->tick;
        const auto later =
            std::ranges::lower_bound(stretches_, tick, {}, [](const Stretch& one) { return one.start().tick; });
        if (dispute.epoch != epoch_ || later == stretches_.begin()) {
            break;
        }
        Stretch& stretch = *std::prev(later);
        const auto steps = static_cast<std::size_t>(tick - stretch.start().tick);
        if (steps > stretch.steps.size()) {
            break;
        }
        const State& truth = world_after(stretch, steps).state;
        if (find_by_id(truth.players, dispute.player) == nullptr) {
            return MismatchCause::server_command;
        }
        if (first_own_difference(*predicted.state, truth, dispute.player)) {
            return blame(dispute, predicted, stretch.worlds[steps - 1], stretch.steps[steps - 1], truth);
        }
    }
    return MismatchCause::unproven;
}

MismatchCause Witness::blame(const Dispute& dispute, const Dispute::PredictedTick& predicted, const World& before,
                             const Step& step, State truth) {
    // Only the crates that the client predicted are in dispute.
    const auto is_unpredicted = [&](const CrateState& crate) {
        return find_by_id(predicted.state->crates, crate.id) == nullptr;
    };
    std::erase_if(truth.crates, is_unpredicted);
    const auto matters = [&](const auto& change) {
        World world = before;
        Step changed = step;
        change(world.state, changed);
        rules_.tuning = changed.tuning;
        world.stepper.advance_bodies(map_->level, rules_, world.state, world.water, changed.inputs,
                                     changed.commands);
        return find_by_id(world.state.players, dispute.player) == nullptr ||
               first_own_difference(truth, world.state, dispute.player).has_value();
    };

    // This is tried even with the same settings, to catch a tick that does not repeat.
    if (matters([&](State& /*state*/, Step& changed) { changed.tuning = predicted.rules->tuning; })) {
        return MismatchCause::different_rules;
    }
    Input input = predicted.input;
    input.neighbours = step.inputs[dispute.player].neighbours;
    if (input != step.inputs[dispute.player] &&
        matters([&](State& /*state*/, Step& changed) { changed.inputs[dispute.player] = input; })) {
        return MismatchCause::late_input;
    }
    if (!step.commands.empty() && matters([](State& /*state*/, Step& changed) { changed.commands.clear(); })) {
        return MismatchCause::server_command;
    }
    // A neighbour who was predicted to the bit is not to blame, even if they touched the player.
    const auto is_mispredicted = [&](const PlayerState& player) {
        const PlayerState* guess = find_by_id(predicted.state->players, player.id);
        const PlayerState* actual = find_by_id(truth.players, player.id);
        return player.id != dispute.player &&
               (guess == nullptr || actual == nullptr || !identical(*guess, *actual));
    };
    if (matters([&](State& state, Step& /*changed*/) { std::erase_if(state.players, is_mispredicted); })) {
        return MismatchCause::another_player;
    }
    if (matters([&](State& state, Step& /*changed*/) { std::erase_if(state.crates, is_unpredicted); })) {
        return MismatchCause::another_crate;
    }
    // The rules, the input and the commands are ruled out. So the client had the water or a door wrong, or reckoned
    // that a body was in the way when it was not.
    if (!dispute.had_all_news) {
        return MismatchCause::lost_news;
    }
    const auto is_within = [&](float reach, Vec3 place) {
        const auto is_near = [&](const auto& body) { return length(body.position - place) < reach; };
        return is_near(*find_by_id(truth.players, dispute.player)) || std::ranges::any_of(truth.crates, is_near);
    };
    if (std::ranges::any_of(before.state.crates, [&](const CrateState& crate) {
            return is_unpredicted(crate) && !crate.asleep && is_within(crate_reach, crate.position);
        })) {
        return MismatchCause::another_crate;
    }
    const bool has_wrong_device =
        !std::ranges::equal(predicted.state->devices, truth.devices, identical<DeviceState>);
    if (dispute.missed_a_splash || has_wrong_device) {
        return has_had_company_ ? MismatchCause::another_player : MismatchCause::another_crate;
    }
    // A stranger who has stood still is known to the bit, and so excuses nothing.
    const auto has_stirred_nearby = [&](const PlayerState& then) {
        const PlayerState* now = find_by_id(truth.players, then.id);
        return then.id != dispute.player && find_by_id(predicted.state->players, then.id) == nullptr &&
               is_within(player_reach, then.position) && (now == nullptr || now->position != then.position);
    };
    const bool was_misled = std::ranges::any_of(predicted.state->players, is_mispredicted) ||
                            std::ranges::any_of(stretches_, [&](const Stretch& stretch) {
                                return std::ranges::any_of(stretch.start().players, has_stirred_nearby);
                            });
    return was_misled ? MismatchCause::another_player : MismatchCause::different_rules;
}

}  // namespace breakwater::lab
