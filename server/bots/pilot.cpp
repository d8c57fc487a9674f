#include "server/bots/pilot.h"

namespace breakwater {

void Pilot::play(Server& server, std::span<const Entity> outlook, bool may_plan) {
    const Simulation& simulation = server.simulation();
    const PlayerState* actual = find_by_id(simulation.state().players, id_);
    if (actual == nullptr) {
        return;
    }
    const Tuning& tuning = simulation.rules().tuning;
    const Tick now = simulation.state().tick;
    forecast_.catch_up(simulation, *actual, outlook);
    const State& state = forecast_.state();
    while (state.tick + 1 < now + bot_lead_ticks(tuning)) {
        queue(server, {});
    }
    queue(server, brain_->next({.time = static_cast<Seconds>(state.tick + 1) / tuning.tick_rate,
                                .level = &simulation.level(),
                                .rules = &simulation.rules(),
                                .self = &state.players.front(),
                                .others = outlook,
                                .state = &state,
                                .water = &simulation.water(),
                                .may_plan = may_plan}));
    if (brain_->wants_restart() && !actual->frozen && now >= restarted_until_) {
        restarted_until_ = now + tuning.tick_rate;
        server.queue({CommandKind::respawn, id_});
    }
}

void Pilot::queue(Server& server, const Controls& controls) {
    last_input_ = next_input(last_input_, controls);
    forecast_.add(server.simulation(), last_input_);
    server.queue_bot_input(id_, forecast_.state().tick, last_input_);
}

}  // namespace breakwater
