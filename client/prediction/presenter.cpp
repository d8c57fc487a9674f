#include "client/prediction/presenter.h"

namespace breakwater {
namespace {

/// A correction falls to a third in this long.
constexpr Seconds easing_time = 0.08;

/// A larger one snaps, as gliding there would pass through walls.
constexpr float longest_eased_correction = 4;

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

void Presenter::fill(Predictor& predictor, const Pacing& pacing, const Tuning& tuning, bool shows_prediction,
                     Seconds now, WorldView& view) {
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

    predictor.remote().draw(drawn_tick, tuning, view.entities);
    std::erase_if(view.entities, [&](const Entity& entity) {
        return predictor.simulates(entity.id) || find_by_id(later.crates, entity.id) != nullptr;
    });
    list_entities(earlier, earlier_);
    list_entities(later, later_);
    for (Entity entity : later_) {
        if (const Entity* was = find_by_id(earlier_, entity.id);
            was != nullptr && was->warp_count == entity.warp_count) {
            entity.position = lerp(was->position, entity.position, view.fraction);
        }
        view.entities.insert(std::ranges::lower_bound(view.entities, entity.id, {}, &Entity::id), entity);
    }

    view.self = no_entity;
    view.predicted.reset();
    view.ghost.reset();
    if (later.players.empty()) {
        return;
    }
    const PlayerState& to = later.players.front();
    const PlayerState& from = earlier.players.front().warp_count == to.warp_count ? earlier.players.front() : to;
    const Vec3 easing = shows_prediction && to.warp_count == eased_warp_count_ ? easing_at(now) : Vec3{};
    const Vec3 eye_from = from.position + Vec3{0, 0, from.eye_height};
    const Vec3 eye_to = to.position + Vec3{0, 0, to.eye_height};
    // A picture that is waiting for the server stands still.
    const auto speed = static_cast<float>(progress >= 0 && progress < 2 ? pacing.ticks_per_second() : 0);
    find_by_id(view.entities, to.id)->position += easing;
    view.self = to.id;
    view.eye = lerp(eye_from, eye_to, view.fraction) + easing;
    view.eye_velocity = (eye_to - eye_from) * speed - easing / static_cast<float>(easing_time);
    view.yaw_offset = turned_toward(from.yaw_offset, to.yaw_offset, view.fraction);
    view.predicted = to;
    view.ghost = entity_of(*predictor.player_at(predictor.confirmed_tick()));
}

}  // namespace breakwater
