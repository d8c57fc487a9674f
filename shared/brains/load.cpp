// The fixed pattern of load tests: run forward in wavering circles, and jump every 1.5 s. It looks at nothing, so
// it is the same with and without prediction, and can be played against another game's server to compare the two.
#include <numbers>
#include <optional>

#include "shared/brains/brain.h"

namespace breakwater {
namespace {

class LoadBrain final : public Brain {
public:
    explicit LoadBrain(int index) : index_(index) {}

    Controls next(const Situation& situation) override {
        constexpr double pi = std::numbers::pi;
        start_ = start_.value_or(situation.time);
        const Seconds time = situation.time - *start_;
        const double turn_rate = index_ % 2 == 0 ? 60 : -60;
        return {.forward = 1,
                .up = std::fmod(time + 0.618 * index_, 1.5) < 0.1 ? 1.0F : 0.0F,
                .yaw = 137.5 * index_ + turn_rate * time + 25 * std::sin(2 * pi * time / 3 + index_),
                .pitch = 10 * std::sin(pi * time + index_)};
    }

private:
    int index_;
    std::optional<Seconds> start_;
};

}  // namespace

std::unique_ptr<Brain> make_load_brain(int index) {
    return std::make_unique<LoadBrain>(index);
}

}  // namespace breakwater
