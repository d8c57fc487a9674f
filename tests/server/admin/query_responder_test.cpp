#include "server/admin/monitoring/query_responder.h"

#include <gtest/gtest.h>

namespace breakwater {
namespace {

constexpr Endpoint stranger{0xC0000207, 4000};

class Queries : public ::testing::Test {
public:
    QueryResponder responder;
    Status status{.name = "Quay", .max_players = 64, .players = std::vector<PlayerReport>(3)};

    std::vector<std::string> ask(const Endpoint& from, const a2s::QueryRequest& request, Seconds now = 100) {
        return responder.answer(from, a2s::encode_request(request), status, now);
    }

    std::uint32_t challenge_of(const Endpoint& from) { return a2s::decode_challenge(ask(from, {}).at(0)).value(); }
};

TEST_F(Queries, AnUnprovenSenderGetsNoMoreThanItSent) {
    for (const a2s::Query query : {a2s::Query::info, a2s::Query::players, a2s::Query::rules}) {
        for (const std::uint32_t guess : {0U, a2s::no_challenge, challenge_of({stranger.address + 1, 4000})}) {
            const std::vector<std::string> replies = ask(stranger, {query, guess});
            ASSERT_EQ(replies.size(), 1U);
            EXPECT_LE(replies[0].size(), a2s::encode_request({query, guess}).size());
        }
    }
    EXPECT_TRUE(responder.answer(stranger, "\xFF\xFF\xFF\xFFU", status, 100).empty());
}

TEST_F(Queries, OneChallengeServesAllThreeUntilItLapses) {
    const std::uint32_t challenge = challenge_of(stranger);
    EXPECT_EQ(a2s::decode_info(ask(stranger, {a2s::Query::info, challenge}, 129).at(0))->players, 3);
    EXPECT_EQ(ask(stranger, {a2s::Query::players, challenge}, 129).at(0).substr(4, 2), "D\3");
    EXPECT_NE(ask(stranger, {a2s::Query::rules, challenge}, 129).at(0).find("max_players"), std::string::npos);
    EXPECT_TRUE(a2s::decode_challenge(ask(stranger, {a2s::Query::info, challenge}, 161).at(0)));
}

TEST_F(Queries, AnAddressHasItsShareAndLoopbackOnlyTheServers) {
    const auto answered = [this](const Endpoint& from, std::uint32_t challenge, Seconds now) {
        int count = 0;
        for (int attempt = 0; attempt < 2000; ++attempt) {
            count += ask(from, {.challenge = challenge}, now).empty() ? 0 : 1;
        }
        return count;
    };
    const Endpoint local{loopback_address, 4000};
    const std::uint32_t local_challenge = challenge_of(local);
    EXPECT_EQ(answered(stranger, challenge_of(stranger), 100), QueryResponder::max_replies_per_address);
    EXPECT_EQ(answered(local, local_challenge, 102), QueryResponder::max_replies_at_once);
    EXPECT_EQ(answered(stranger, 0, 104), QueryResponder::max_challenges);
}

}  // namespace
}  // namespace breakwater
