#include "server/bots/outlook.h"

#include "shared/brains/ball_path.h"
#include "shared/net/neighbour_coding.h"

namespace breakwater {
namespace {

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

void Outlook::update(const Simulation& simulation) {
    const Rules& rules = simulation.rules();
    const auto ticks = static_cast<int>(bot_lead_ticks(rules.tuning) - 1);
    const float seconds = static_cast<float>(ticks) * rules.tuning.dt();
    list_entities(simulation.state(), entities_);
    for (Entity& entity : entities_) {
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

}  // namespace breakwater
