#include "server/core/ballot.h"

#include <algorithm>
#include <cassert>

namespace breakwater {
namespace {

/// However quickly everyone votes, there is time to read the results, and to see which option won.
constexpr int least_open_seconds = 6;
constexpr int seconds_after_last_vote = 2;

}  // namespace

Ballot::Ballot(Membership& members, std::vector<PollOption> options)
    : members_(members), options_(std::move(options)) {
    assert(options_.size() <= max_poll_options);
}

void Ballot::open(Tick now) {
    opened_at_ = options_.empty() ? std::nullopt : std::optional(now);
    early_end_.reset();
    order_of_first_votes_.clear();
    for (const auto& member : members_.all()) {
        member->vote.reset();
    }
}

bool Ballot::cast(Member& member, std::uint8_t option) {
    if (!opened_at_ || option >= options_.size()) {
        return false;
    }
    member.vote = option;
    if (std::ranges::count(order_of_first_votes_, option) == 0) {
        order_of_first_votes_.push_back(option);
    }
    return true;
}

void Ballot::update(Tick now, int tick_rate) {
    if (!opened_at_ || early_end_ || order_of_first_votes_.empty()) {
        return;
    }
    const auto is_awaited = [](const auto& member) {
        return member->seat().is_connected() && member->seat().reads_status() && !member->vote;
    };
    if (std::ranges::none_of(members_.all(), is_awaited)) {
        early_end_ = std::max(*opened_at_ + Tick{least_open_seconds} * tick_rate,
                              now + Tick{seconds_after_last_vote} * tick_rate);
    }
}

Poll Ballot::poll() const {
    return opened_at_ ? Poll{"What next?", options_} : Poll{};
}

std::optional<std::size_t> Ballot::leader() const {
    const auto votes_for = [this](std::uint8_t option) {
        return std::ranges::count_if(members_.all(),
                                     [option](const auto& member) { return member->vote == option; });
    };
    const auto best = std::ranges::max_element(order_of_first_votes_, {}, votes_for);
    if (best == order_of_first_votes_.end() || votes_for(*best) == 0) {
        return std::nullopt;
    }
    return *best;
}

}  // namespace breakwater
