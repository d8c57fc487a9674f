#include "client/prediction/input_lead.h"

#include <algorithm>
#include <functional>

namespace breakwater {
namespace {

/// Added to the quantile. It is under a tick, so on a clean link an input waits for less than two.
constexpr double safety_ticks = 0.9;

/// The quantile leaves out one sample in this many.
constexpr std::size_t samples_per_outlier = 160;

constexpr Tick outage_ticks = 7;

/// After an outage this many reports are ignored, as they are of inputs from before it or during it.
constexpr int advances_after_outage = 3;

constexpr std::size_t first_samples = 8;
constexpr std::size_t samples_per_update = 64;

/// If all of the latest samples are this far under the quantile, the link has improved, and the older ones go.
constexpr float clear_improvement = 3;

constexpr double longest_lead = 120;

}  // namespace

void InputLead::observe(Tick snapshot_tick, Tick newest_input, double needed_lead) {
    if (snapshot_tick - advanced_at_ > outage_ticks) {
        pending_.clear();
        advances_to_await_ = advances_after_outage;
    }
    if (newest_input > newest_input_) {
        for (const float sample : pending_) {
            add(sample);
        }
        pending_.clear();
        newest_input_ = newest_input;
        advanced_at_ = snapshot_tick;
        advances_to_await_ = std::max(advances_to_await_ - 1, 0);
    }
    if (advances_to_await_ == 0) {
        pending_.push_back(static_cast<float>(needed_lead));
    }
}

void InputLead::add(float sample) {
    highest_lately_ = count_ % samples_per_update == 0 ? sample : std::max(highest_lately_, sample);
    samples_[count_++ % window] = sample;
    const bool is_update_due = count_ % samples_per_update == 0;
    if (is_update_due && highest_lately_ < quantile_ - clear_improvement) {
        samples_[0] = highest_lately_;
        count_ = 1;
    }
    if (is_update_due || count_ == first_samples || sample > quantile_) {
        update_quantile();
    }
}

void InputLead::update_quantile() {
    const std::size_t held = std::min(count_, window);
    std::array<float, window / samples_per_outlier + 1> highest{};
    std::partial_sort_copy(samples_.data(), samples_.data() + held, highest.begin(), highest.end(), std::greater());
    quantile_ = highest[held / samples_per_outlier];
}

double InputLead::ticks() const {
    return std::clamp(quantile_ + safety_ticks, safety_ticks, longest_lead);
}

}  // namespace breakwater
