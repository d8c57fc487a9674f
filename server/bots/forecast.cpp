#include "server/bots/forecast.h"

#include "shared/brains/ball_path.h"
#include "shared/net/neighbour_coding.h"

namespace breakwater {
namespace {

/// A forecast restarts at least this often, as only then does it learn of doors that other players have moved.
constexpr Tick longest_forecast_life = 60;

constexpr float bumping_distance = 4;
constexpr std::size_t most_bumped_bodies = 16;

/// Whether a forecast is close enough to keep. Waves and other bodies stop it from being exact.
bool is_on_course(const PlayerState& foreseen, const PlayerState& actual) {
    constexpr float most_metres = 0.15F;
    constexpr float most_metres_per_second = 1;
    const auto outline = [](const PlayerState& player) {
        const Fighter& fighter = player.fighter;
        return std::tuple(player.medium, player.frozen, player.warp_count, player.yaw_offset, fighter.faces_left,
                          fighter.condition, fighter.health, fighter.move);
    };
    return outline(foreseen) == outline(actual) && length(foreseen.position - actual.position) < most_metres &&
           length(foreseen.velocity - actual.velocity) < most_metres_per_second;
}

void move_ball_on(const Simulation& simulation, Entity& ball, int ticks) {
    const Vec3 start = centre_of_ball(ball);
    BallMoment moment{start, ball.velocity};
    for (int tick = 0; tick < ticks; ++tick) {
        moment = drifted(simulation.level(), simulation.rules().tuning, moment);
    }
    ball.position += moment.centre - start;
    ball.velocity = moment.velocity;
}

}  // namespace

Tick bot_lead_ticks(const Tuning& tuning) {
    constexpr float lead_seconds = 0.12F;
    return std::min<Tick>(tuning.ticks(lead_seconds), max_relayed_inputs - used_inputs_relayed);
}

void foresee_bodies(const Simulation& simulation, std::vector<Entity>& bodies) {
    const Rules& rules = simulation.rules();
    const auto ticks = static_cast<int>(bot_lead_ticks(rules.tuning) - 1);
    const float seconds = static_cast<float>(ticks) * rules.tuning.dt();
    list_entities(simulation.state(), bodies);
    for (Entity& entity : bodies) {
        if (entity.id == ball_id) {
            move_ball_on(simulation, entity, entity.frozen ? 0 : ticks);
            continue;
        }
        entity.position += horizontal(entity.velocity) * seconds;
        if (const Move* move = kind_of(entity.id) == EntityKind::player ? rules.moves.find(entity.move) : nullptr) {
            entity.move_tick = static_cast<std::uint8_t>(std::min(entity.move_tick + ticks, move->duration()));
        }
    }
}

void Forecast::catch_up(const Simulation& simulation, const PlayerState& actual, std::span<const Entity> others) {
    const State& present = simulation.state();
    bool holds = false;
    for (; !foreseen_.empty() && foreseen_.front().tick <= present.tick; foreseen_.pop_front()) {
        holds = present.tick < fresh_until_ && is_on_course(foreseen_.front().player, actual);
    }

    const Vec3 place = holds ? state_.players.front().position : actual.position;
    near_.clear();
    for (const Entity& other : others) {
        if (other.id != actual.id && other.id != ball_id && near_.size() < most_bumped_bodies &&
            length_squared(other.position - place) < bumping_distance * bumping_distance) {
            near_.push_back(other);
        }
    }
    if (holds) {
        return;
    }
    fresh_until_ = present.tick + longest_forecast_life;
    state_.tick = present.tick;
    state_.seed = present.seed;
    state_.players = {actual};
    state_.devices = present.devices;
    inputs_.resize(actual.id + 1);
    for (Foreseen& foreseen : foreseen_) {
        step_through(simulation, foreseen);
    }
}

void Forecast::add(const Simulation& simulation, const Input& input) {
    step_through(simulation, foreseen_.emplace_back(Foreseen{.tick = state_.tick + 1, .input = input}));
}

void Forecast::step_through(const Simulation& simulation, Foreseen& foreseen) {
    inputs_.back() = foreseen.input;
    obstacles_.rebuild(simulation.rules().tuning, state_, near_);
    step({simulation.level(), simulation.rules(), simulation.water(), obstacles_}, state_, inputs_, {}, output_);
    foreseen.player = state_.players.front();
}

}  // namespace breakwater
