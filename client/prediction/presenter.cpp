#include "client/prediction/presenter.h"

#include "shared/sim/devices/device_motion.h"

namespace breakwater {
namespace {

/// A correction falls to a third in this long.
constexpr Seconds easing_time = 0.08;

/// A larger one snaps, as gliding there would pass through walls.
constexpr float longest_eased_correction = 4;

/// A mover's gap to the viewer, in m, up to which it is drawn in the viewer's time, and from which in the others'.
constexpr float mover_in_reach = 2;
constexpr float mover_out_of_reach = 10;

/// The viewer is drawn ahead of the others, and a mover cannot be under both. So one that the viewer could soon
/// touch is drawn as predicted, and one further off where it was when its riders were. `delay` is the ticks between
/// the two.
void delay_far_movers(const Predictor& predictor, double delay, WorldView& view) {
    const std::vector<Device>& devices = view.map->level.devices;
    const Entity* self = find_by_id(view.entities, view.self);
    view.device_delays.assign(devices.size(), 0);
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const Device& device = devices[index];
        if (!is_mover(device.kind)) {
            continue;
        }
        const Vec3 offset =
            device_offset(device, view.devices[index], view.rules->tuning, view.tick, view.fraction);
        const Box box = device.brushes.bounds().moved(offset);
        const float gap =
            self != nullptr ? length(self->position - box.nearest_to(self->position)) : mover_out_of_reach;
        const float share = std::clamp((gap - mover_in_reach) / (mover_out_of_reach - mover_in_reach), 0.0F, 1.0F);
        const float ticks = share * static_cast<float>(std::max(delay, 0.0));
        if (const State* then =
                predictor.state_at(view.tick + 1 + static_cast<Tick>(std::floor(view.fraction - ticks)))) {
            view.devices[index] = then->devices[index];
            view.device_delays[index] = ticks;
        }
    }
}

void place_viewer(const PlayerState& from, const PlayerState& to, float ticks_per_second, Vec3 easing,
                  WorldView& view) {
    const Vec3 eye_from = from.position + Vec3{0, 0, from.eye_height};
    const Vec3 eye_to = to.position + Vec3{0, 0, to.eye_height};
    find_by_id(view.entities, to.id)->position += easing;
    view.self = to.id;
    view.eye = lerp(eye_from, eye_to, view.fraction) + easing;
    view.eye_velocity = (eye_to - eye_from) * ticks_per_second - easing / static_cast<float>(easing_time);
    view.yaw_offset = turned_toward(from.yaw_offset, to.yaw_offset, view.fraction);
    view.predicted = to;
}

}  // namespace

void Presenter::on_correction(const PlayerState& before, const PlayerState& after, Seconds now) {
    easing_ = (before.warp_count == eased_warp_count_ ? easing_at(now) : Vec3{}) + before.position - after.position;
    if (before.warp_count != after.warp_count || length(easing_) > longest_eased_correction) {
        easing_ = {};
    }
    eased_from_ = now;
    eased_warp_count_ = after.warp_count;
}

Vec3 Presenter::easing_at(Seconds now) const {
    return easing_ * static_cast<float>(std::exp(std::min(eased_from_ - now, 0.0) / easing_time));
}

void Presenter::share_water(const Water& water) {
    if (!water_ || (!is_water_current_ && !(water.is_still() && water_->is_still()))) {
        water_ = std::make_shared<const Water>(water);
    }
    is_water_current_ = true;
}

void Presenter::fill(Predictor& predictor, const Pacing& pacing, bool shows_prediction, Seconds now,
                     WorldView& view) {
    const double drawn_tick = pacing.drawn_tick(now);
    const double own_tick = shows_prediction ? pacing.predicted_tick(now) - 1 : drawn_tick;
    const Tick newest = shows_prediction ? predictor.tick() : predictor.confirmed_tick();
    const Tick wanted = std::min(static_cast<Tick>(std::floor(own_tick)) + 1, newest);
    const State& later = *predictor.state_at(predictor.state_at(wanted) != nullptr ? wanted : newest);
    const State& earlier =
        predictor.state_at(later.tick - 1) != nullptr ? *predictor.state_at(later.tick - 1) : later;
    const double progress = own_tick - static_cast<double>(later.tick - 1);

    share_water(predictor.water().predicted());
    view.water = water_;
    view.tick = later.tick - 1;
    view.fraction = static_cast<float>(std::clamp(progress, 0.0, 1.0));
    view.devices = later.devices;

    predictor.remote().draw(drawn_tick, view.rules->tuning, view.entities);
    std::erase_if(view.entities, [&](const Entity& entity) {
        return predictor.simulates(entity.id) || find_by_id(later.crates, entity.id) != nullptr;
    });
    add_predicted_bodies(earlier, later, view);

    view.self = no_entity;
    view.predicted.reset();
    view.ghost.reset();
    if (!later.players.empty()) {
        const PlayerState& to = later.players.front();
        const Vec3 easing = shows_prediction && to.warp_count == eased_warp_count_ ? easing_at(now) : Vec3{};
        // A picture that is waiting for the server stands still.
        const auto speed = static_cast<float>(progress >= 0 && progress < 2 ? pacing.ticks_per_second() : 0);
        place_viewer(earlier.players.front().warp_count == to.warp_count ? earlier.players.front() : to, to, speed,
                     easing, view);
        view.ghost = entity_of(*predictor.player_at(predictor.confirmed_tick()));
    }
    delay_far_movers(predictor, static_cast<double>(view.tick) + view.fraction - drawn_tick, view);
}

void Presenter::add_predicted_bodies(const State& earlier, const State& later, WorldView& view) {
    list_entities(earlier, earlier_);
    list_entities(later, later_);
    for (Entity entity : later_) {
        if (const Entity* was = find_by_id(earlier_, entity.id);
            was != nullptr && was->warp_count == entity.warp_count) {
            entity.position = lerp(was->position, entity.position, view.fraction);
        }
        view.entities.insert(std::ranges::lower_bound(view.entities, entity.id, {}, &Entity::id), entity);
    }
}

}  // namespace breakwater
