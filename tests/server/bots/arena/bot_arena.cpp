#include "tests/server/bots/arena/bot_arena.h"

#include <cassert>
#include <cmath>

namespace breakwater::testing {

MatchSetup bundled_match(const std::string& map, const std::string& mode, const ModeOptions& options,
                         const std::vector<std::string>& overrides) {
    static std::map<std::string, std::shared_ptr<const GameMap>> loaded;
    if (!loaded.contains(map)) {
        loaded[map] = load_game_map(map);
    }
    return {loaded[map], load_rules({.overrides = overrides, .mode = mode}), make_mode(mode, options)};
}

BotArena::BotArena(MatchSetup match, BotOptions bots, std::uint64_t seed)
    : server_(network_.server(), {.seed = seed}, std::move(match)), crew_(bots) {}

EntityId BotArena::add_guest(const std::string& name, std::unique_ptr<Brain> brain) {
    const std::optional<PlayerReport> seat = server_.add_bot(name);
    if (!seat) {
        throw std::runtime_error("the server is full");
    }
    if (brain) {
        guests_.emplace_back(seat->id, std::move(brain));
    }
    return seat->id;
}

bool BotArena::run_until(const std::function<bool()>& done, Seconds limit) {
    const Simulation& simulation = server_.simulation();
    const int tick_rate = simulation.rules().tuning.tick_rate;
    for (auto ticks = std::lround(limit * tick_rate); ticks > 0; --ticks) {
        now_ += 1.0 / tick_rate;
        server_.tick(now_);
        crew_.play(server_);
        for (Pilot& guest : guests_) {
            foresee_bodies(simulation, outlook_);
            guest.play(server_, outlook_);
        }
        for (const Event& event : simulation.output().events) {
            if (event.kind != EventKind::footstep) {
                events_[event.kind].push_back(event);
            }
        }
        if (done()) {
            return true;
        }
    }
    return false;
}

void BotArena::run_for(Seconds seconds, const std::function<void()>& after_tick) {
    run_until(
        [&] {
            if (after_tick) {
                after_tick();
            }
            return false;
        },
        seconds);
}

const PlayerState& BotArena::player(EntityId id) const {
    const PlayerState* player = find_by_id(state().players, id);
    assert(player != nullptr);
    return *player;
}

int BotArena::uses_of(std::string_view move) {
    const MoveList& moves = server_.simulation().rules().moves;
    return static_cast<int>(std::ranges::count_if(events(EventKind::move_start), [&](const Event& event) {
        return moves.find(static_cast<int>(event.amount))->name == move;
    }));
}

}  // namespace breakwater::testing
