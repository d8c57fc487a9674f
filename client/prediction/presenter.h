#pragma once

#include "client/prediction/pacing.h"
#include "client/prediction/predictor.h"
#include "client/prediction/world_view.h"

namespace breakwater {

/// Turns a prediction into what is drawn: between its last two ticks, with corrections eased and teleports snapped.
class Presenter {
public:
    /// A rewind changed the newest tick from `before` to `after`.
    void on_correction(const PlayerState& before, const PlayerState& after, Seconds now);

    /// The predicted water is no longer what was last drawn.
    void on_water_change() { is_water_current_ = false; }

    /// The view has its map and rules already. This fills the rest.
    void fill(Predictor& predictor, const Pacing& pacing, bool shows_prediction, Seconds now, WorldView& view);

private:
    [[nodiscard]] Vec3 easing_at(Seconds now) const;
    void share_water(const Water& water);
    void add_predicted_bodies(const State& earlier, const State& later, WorldView& view);

    Vec3 easing_;
    Seconds eased_from_ = 0;
    std::uint8_t eased_warp_count_ = 0;
    std::shared_ptr<const Water> water_;
    bool is_water_current_ = false;
    std::vector<Entity> earlier_;
    std::vector<Entity> later_;
};

}  // namespace breakwater
