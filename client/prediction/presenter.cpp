#include "client/prediction/presenter.h"

#include "shared/sim/devices/device_motion.h"

namespace breakwater {
namespace {

/// A mover is drawn in the present within the first of these distances of a simulated player, in m, and in the past
/// beyond the second.
constexpr float mover_in_reach = 2;
constexpr float mover_out_of_reach = 10;

/// A mover takes at least this long to pass from one time to the other, so a new neighbour does not jolt it.
constexpr Seconds mover_passage_time = 0.3;

/// From 0, for a mover that a simulated body could soon touch, to 1 for one that none could.
float wanted_pastness(const State& simulated, int mover, const Box& box) {
    float gap = mover_out_of_reach;
    for (const PlayerState& player : simulated.players) {
        gap = std::min(gap, length(player.position - box.nearest_to(player.position)));
    }
    const bool carries_crate = std::ranges::any_of(simulated.crates, [=](const CrateState& crate) {
        return crate.grounded && crate.support == mover_id(mover);
    });
    return carries_crate ? 0 : std::max(gap - mover_in_reach, 0.0F) / (mover_out_of_reach - mover_in_reach);
}

}  // namespace

void Presenter::fill(bool shows_prediction, Seconds now, WorldView& view) {
    const double drawn_tick = clock_.drawn_tick(now);
    const Instant instant =
        shows_prediction ? bodies_.present(now) : Instant::at(predictor_, drawn_tick, predictor_.confirmed_tick());
    if (const Water& water = predictor_.water().predicted(); !water_ || *water_ != water) {
        water_ = std::make_shared<const Water>(water);
    }
    view.water = water_;
    view.tick = instant.later.tick - 1;
    view.fraction = instant.fraction();
    view.devices = instant.later.devices;
    view.simulated = instant.later.players;
    if (shows_prediction) {
        bodies_.draw(now, view.rules->tuning, view.entities);
    } else {
        bodies_.place(instant, drawn_tick, view.rules->tuning, view.entities);
    }
    place_viewer(instant, shows_prediction, now, view);
    delay_far_movers(instant.later, now, view);
}

void Presenter::place_viewer(const Instant& instant, bool is_eased, Seconds now, WorldView& view) const {
    view.self = no_entity;
    view.predicted.reset();
    view.ghost.reset();
    const PlayerState* to = find_by_id(instant.later.players, predictor_.player());
    if (to == nullptr) {
        return;
    }
    const PlayerState* earlier = find_by_id(instant.earlier.players, to->id);
    const PlayerState& from = earlier != nullptr && earlier->warp_count == to->warp_count ? *earlier : *to;
    const Entity& drawn = *find_by_id(view.entities, to->id);
    const Vec3 eye_step = to->position - from.position + Vec3{0, 0, to->eye_height - from.eye_height};
    // A picture that is waiting for the server stands still.
    const bool is_running = instant.progress >= 0 && instant.progress < 2;
    view.self = to->id;
    view.eye = drawn.position + Vec3{0, 0, std::lerp(from.eye_height, to->eye_height, view.fraction)};
    view.eye_velocity = eye_step * static_cast<float>(is_running ? clock_.ticks_per_second() : 0) +
                        (is_eased ? bodies_.own_easing().velocity(drawn, now) : Vec3{});
    view.yaw_offset = turned_toward(from.yaw_offset, to->yaw_offset, view.fraction);
    view.predicted = *to;
    view.ghost = entity_of(*predictor_.player_at(predictor_.confirmed_tick()));
}

/// Simulated bodies are drawn ahead of the rest, and a mover cannot be under both. So one that they could soon
/// touch is drawn as predicted, and one further off where it was when its riders were.
void Presenter::delay_far_movers(const State& simulated, Seconds now, WorldView& view) {
    const std::vector<Device>& devices = view.map->level.devices;
    const double delay = std::max(static_cast<double>(view.tick) + view.fraction - clock_.drawn_tick(now), 0.0);
    const auto most_change =
        static_cast<float>(mover_pastness_.empty() ? 1 : std::abs(now - filled_at_) / mover_passage_time);
    filled_at_ = now;
    mover_pastness_.resize(devices.size());
    view.device_delays.assign(devices.size(), 0);
    for (int index = 0; index < std::ssize(devices); ++index) {
        const Device& device = devices[index];
        if (!is_mover(device.kind)) {
            continue;
        }
        const Vec3 offset =
            device_offset(device, view.devices[index], view.rules->tuning, view.tick, view.fraction);
        float& pastness = mover_pastness_[index];
        pastness += std::clamp(wanted_pastness(simulated, index, device.brushes.bounds().moved(offset)) - pastness,
                               -most_change, most_change);
        const float ticks = pastness * static_cast<float>(delay);
        if (const State* then =
                predictor_.state_at(view.tick + 1 + static_cast<Tick>(std::floor(view.fraction - ticks)))) {
            view.devices[index] = then->devices[index];
            view.device_delays[index] = ticks;
        }
    }
}

}  // namespace breakwater
