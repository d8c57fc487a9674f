#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "server/admin/monitoring/status.h"
#include "server/core/allowance.h"
#include "shared/os/endpoint.h"
#include "shared/query/a2s.h"

namespace breakwater {

/// Answers A2S queries. To prevent amplification, a sender gets more bytes than it sent only after a challenge.
class QueryResponder {
public:
    // Rates per second. A second's worth may come at once.
    static constexpr int max_challenges = 1000;
    static constexpr int max_replies_per_address = 20;

    /// Replies to all addresses, per second and in one burst. They are made inside the tick, so a burst is small.
    static constexpr int max_replies = 200;
    static constexpr int max_replies_at_once = 40;

    QueryResponder();

    /// The datagrams to send back, if any.
    std::vector<std::string> answer(const Endpoint& from, std::string_view datagram, const Status& status,
                                    Seconds now);

private:
    [[nodiscard]] std::uint32_t keyed_hash(std::uint32_t address, std::int64_t period) const;
    [[nodiscard]] std::uint32_t challenge_for(std::uint32_t address, Seconds time) const;
    [[nodiscard]] std::string reply_to(a2s::Query query, const Status& status) const;

    std::array<unsigned char, 16> key_{};
    std::uint64_t instance_ = 0;
    std::uint16_t replies_sent_ = 0;
    Allowance challenges_{max_challenges, max_challenges};
    Allowance replies_{max_replies, max_replies_at_once};
    std::vector<Allowance> by_address_;  ///< Indexed by the address's hash, so that its size is fixed.
};

}  // namespace breakwater
