#include "tests/lab/scenario/client_watch.h"

#include <cmath>

namespace breakwater::lab {
namespace {

constexpr int most_samples = 1200;

/// After this long without a mismatch a client has recovered, and the next mismatch counts as a new one.
constexpr Seconds recovered_after = 1;

}  // namespace

ClientWatch::ClientWatch(VirtualMatch& match, int client, Seconds seconds)
    : match_(&match), number_(client), sample_length_(seconds / most_samples) {}

void ClientWatch::after_tick() {
    const PlayerState* actual = match_->true_player(number_);
    if (actual == nullptr) {
        return;
    }
    if (!started_at_) {
        started_at_ = match_->now();
        traffic_at_start_ = match_->transport(number_).traffic();
        disturbed_until(*started_at_ + settling_seconds);
    }
    const Traffic traffic = match_->transport(number_).traffic();
    outcome_.traffic = {traffic.bytes_sent - traffic_at_start_.bytes_sent,
                        traffic.bytes_received - traffic_at_start_.bytes_received};
    outcome_.seconds = match_->now() - *started_at_;

    const std::int64_t corrections = match_->client(number_).stats().corrections;
    const bool corrected = corrections != corrections_;
    corrections_ = corrections;
    note_predictions();
    note_exactness(corrected);
    note_sample(*actual, corrected);
}

void ClientWatch::disturbed_until(Seconds time) {
    disturbed_until_ = std::max(disturbed_until_, time);
    last_inexact_ = disturbed_until_;
}

ClientOutcome ClientWatch::outcome() const {
    const Client& client = match_->client(number_);
    ClientOutcome outcome = outcome_;
    outcome.name = client.name();
    outcome.stats = client.stats();
    outcome.at_server = match_->report(number_).value_or(PlayerReport{});
    if (client.phase() == ClientPhase::ended) {
        outcome.problem = client.end_reason();
    } else if (!started_at_) {
        outcome.problem = "it was still joining at the end";
    }
    if (exact_since_) {
        outcome.exact_after = last_inexact_ - disturbed_until_;
    }
    return outcome;
}

void ClientWatch::note_predictions() {
    const Client& client = match_->client(number_);
    const Tick newest = client.stats().predicted_tick;
    const Tick oldest = std::max<Tick>(predicted_until_, newest - std::ssize(first_predictions_)) + 1;
    for (Tick tick = oldest; tick <= newest; ++tick) {
        if (const PlayerState* predicted = client.predicted_player(tick)) {
            first_predictions_[tick % first_predictions_.size()] = {tick, predicted->position,
                                                                    predicted->warp_count};
        }
    }
    predicted_until_ = newest;
}

void ClientWatch::note_exactness(bool corrected) {
    const Seconds now = match_->now();
    const auto& mismatch = match_->client(number_).stats().last_mismatch;
    const bool by_rules = corrected && mismatch && mismatch->cause == MismatchCause::different_rules;
    if (!corrected && match_->is_exact(number_)) {
        exact_since_ = true;
    } else if (now - last_inexact_ <= recovered_after || by_rules) {
        last_inexact_ = std::max(now, disturbed_until_);
        exact_since_ = false;
    }
}

void ClientWatch::note_sample(const PlayerState& actual, bool corrected) {
    const Tick tick = match_->server().simulation().state().tick;
    const Prediction& predicted = first_predictions_[tick % first_predictions_.size()];
    // Skip a respawn that the client could not foresee: its distance would dwarf every other error.
    if (predicted.tick != tick || predicted.warp_count != actual.warp_count) {
        return;
    }
    const TimelinePoint sample{.time = match_->now(),
                               .predicted = predicted.position,
                               .actual = actual.position,
                               .warp_count = actual.warp_count,
                               .corrected = corrected,
                               .buffer_ticks = match_->client(number_).stats().buffer_ticks};
    std::vector<TimelinePoint>& samples = outcome_.samples;
    if (samples.empty() ||
        std::floor(samples.back().time / sample_length_) < std::floor(sample.time / sample_length_)) {
        samples.push_back(sample);
        return;
    }
    const bool any_corrected = samples.back().corrected || corrected;
    if (sample.error() > samples.back().error()) {
        samples.back() = sample;
    }
    samples.back().corrected = any_corrected;
}

}  // namespace breakwater::lab
