#pragma once

#include "client/prediction/body_easing.h"
#include "client/prediction/pacing.h"
#include "client/prediction/predictor.h"

namespace breakwater {

/// An instant between two of a prediction's ticks.
struct Instant {
    const State& earlier;
    const State& later;
    double progress;  ///< From 0 to 1, but beyond when the picture waits for a tick that is not there.

    static Instant at(const Predictor& predictor, double tick, Tick newest);

    [[nodiscard]] float fraction() const { return static_cast<float>(std::clamp(progress, 0.0, 1.0)); }
};

/// Places every body for the picture: those that the client simulates in the present, and the rest in the past. It
/// eases whatever would otherwise jump, which is a correction, or a body's passage from one time to the other.
class DrawnBodies {
public:
    DrawnBodies(const Predictor& predictor, const Pacing& clock) : predictor_(predictor), clock_(clock) {}

    /// Call these around each reconcile, the second only if it rewound.
    void before_reconcile(Seconds now);
    void after_rewind(Seconds now);

    /// Replaces `bodies` with all of them at `time`, in order of id.
    void draw(Seconds time, const Tuning& tuning, std::vector<Entity>& bodies);

    /// The same for any instant, with nothing eased.
    void place(const Instant& instant, double drawn_tick, const Tuning& tuning, std::vector<Entity>& bodies);

    [[nodiscard]] Instant present(Seconds time) const;
    [[nodiscard]] const BodyEasing& own_easing() const { return own_corrections_; }

private:
    void list_simulated(const Instant& instant, std::vector<Entity>& bodies);
    void show_confirmed_health(Tick tick, std::vector<Entity>& bodies) const;
    void keep_warps(double drawn_tick, std::vector<Entity>& strangers) const;
    void ease_passages(Seconds time, const std::vector<Entity>& bodies);
    [[nodiscard]] Vec3 correction_of(const Entity& body, Seconds time) const;

    const Predictor& predictor_;
    const Pacing& clock_;
    BodyEasing own_corrections_{0.08};
    /// For the other simulated bodies. It is shorter, as each snapshot corrects them again, and the offsets add up.
    BodyEasing corrections_{0.05};
    /// For a body that passes between the present and the past. It is longer, as those can be metres apart.
    BodyEasing passages_{0.2};

    // The last picture.
    Seconds drawn_at_ = 0;
    std::vector<Entity> drawn_;
    std::vector<Entity> drawn_simulated_;

    // Kept so that a frame allocates nothing.
    std::vector<Entity> before_rewind_;
    std::vector<Entity> simulated_;
    std::vector<Entity> earlier_;
};

}  // namespace breakwater
