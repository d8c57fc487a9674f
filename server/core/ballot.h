#pragma once

#include <optional>
#include <vector>

#include "server/core/membership.h"

namespace breakwater {

/// The vote on what to play next. It is open while a match shows its results. People vote, spectators too.
class Ballot {
public:
    /// With no options it never opens.
    Ballot(Membership& members, std::vector<PollOption> options);

    /// Forgets the votes of any earlier result.
    void open(Tick now);
    void close() { opened_at_.reset(); }

    /// A member may change their vote. Returns false if the ballot is closed, or there is no such option.
    bool cast(Member& member, std::uint8_t option);

    /// Brings the end forward once everyone has voted.
    void update(Tick now, int tick_rate);

    /// The question and its options. Empty while the ballot is closed.
    [[nodiscard]] Poll poll() const;

    /// The tick on which the results end early. Nothing until everyone has voted.
    [[nodiscard]] std::optional<Tick> early_end() const { return opened_at_ ? early_end_ : std::nullopt; }

    /// The option with the most votes, and of equals the one that was voted for first. Nothing with no votes.
    [[nodiscard]] std::optional<std::size_t> leader() const;

private:
    Membership& members_;
    std::vector<PollOption> options_;
    std::vector<std::uint8_t> order_of_first_votes_;
    std::optional<Tick> opened_at_;
    std::optional<Tick> early_end_;
};

}  // namespace breakwater
