#include "server/bots/outlook.h"

#include "shared/net/neighbour_coding.h"

namespace breakwater {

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
        entity.position += horizontal(entity.velocity) * seconds;
        if (const Move* move = kind_of(entity.id) == EntityKind::player ? rules.moves.find(entity.move) : nullptr) {
            entity.move_tick = static_cast<std::uint8_t>(std::min(entity.move_tick + ticks, move->duration()));
        }
    }
}

}  // namespace breakwater
